#pragma once

#include <future>
#include <list>

#include "app/cli/request.hpp"

namespace woodward {

/// The last few scenes of a batch, on the CPU and on the device. Requests that edit a scene differently share nothing.
class SceneCache {
public:
    /// Starts loading on another thread.
    void prefetch(const Request& request);
    /// Throws InputError.
    const Scene& scene(const Request& request);
    /// With the request's environment. It lasts until the next call.
    Pipeline& pipeline(const Request& request, gl::Device& device);
    /// Frees all that the device holds, after it has failed.
    void dropPipelines();

private:
    struct Entry {
        std::string key;
        std::shared_future<Scene> scene;
        std::unique_ptr<Pipeline> pipeline;
        std::optional<std::string> environment;
    };

    Entry& entryFor(const Request& request);

    std::list<Entry> entries_;  // The latest first.
};

}  // namespace woodward
