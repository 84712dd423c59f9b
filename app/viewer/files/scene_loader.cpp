#include "app/viewer/files/scene_loader.hpp"

#include <chrono>

namespace woodward {

void SceneLoader::start(const std::string& source, const LoadOptions& options) {
    cancel();
    Load& load = loads_.emplace_back();
    load.scene =
        std::async(std::launch::async, [source, options, &load] { return loadScene(source, options, load.progress); });
    wanted_ = true;
}

void SceneLoader::cancel() {
    if (wanted_) loads_.back().progress.cancel();
    wanted_ = false;
}

bool SceneLoader::ready() {
    const auto ended = [](const Load& load) {
        return !load.scene.valid() || load.scene.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    };
    const Load* kept = wanted_ ? &loads_.back() : nullptr;
    loads_.remove_if([&](const Load& load) { return &load != kept && ended(load); });
    return wanted_ && ended(*kept);
}

std::unique_ptr<Scene> SceneLoader::take() {
    wanted_ = false;
    return std::make_unique<Scene>(loads_.back().scene.get());
}

}  // namespace woodward
