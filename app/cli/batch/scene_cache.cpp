#include "app/cli/batch/scene_cache.hpp"

#include <algorithm>

#include "app/cli/capture_command.hpp"

namespace woodward {
namespace {

constexpr size_t mostScenes = 8;
constexpr size_t mostIdleBytes = size_t(768) << 20;

}  // namespace

SceneCache::Entry& SceneCache::entryFor(const Request& request) {
    const std::string key = captureCommand({.source = request.source, .load = request.load});
    if (const auto found = std::ranges::find(entries_, key, &Entry::key); found != entries_.end()) {
        entries_.splice(entries_.begin(), entries_, found);
    } else {
        entries_.push_front({key, std::async(std::launch::async, loadScene, request.source, request.load).share()});
    }
    // The first two are the scene in use and the one that is loading.
    while (entries_.size() > mostScenes || (entries_.size() > 2 && gl::allocatedBytes() > mostIdleBytes)) {
        entries_.pop_back();
    }
    return entries_.front();
}

void SceneCache::prefetch(const Request& request) {
    entryFor(request);
}

const Scene& SceneCache::scene(const Request& request) {
    return entryFor(request).scene.get();
}

Pipeline& SceneCache::pipeline(const Request& request, gl::Device& device) {
    Entry& entry = entryFor(request);
    if (!entry.pipeline) {
        entry.environment.reset();
        entry.pipeline = std::make_unique<Pipeline>(device, entry.scene.get());
    }
    if (entry.environment != request.shot.environment) entry.pipeline->setEnvironment(request.shot.environment);
    entry.environment = request.shot.environment;
    return *entry.pipeline;
}

void SceneCache::dropPipelines() {
    for (Entry& entry : entries_) entry.pipeline.reset();
}

}  // namespace woodward
