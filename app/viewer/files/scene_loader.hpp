#pragma once

#include <future>
#include <list>
#include <memory>

#include "scenes/load_progress.hpp"

namespace woodward {

/// Reads one scene at a time on another thread.
class SceneLoader {
public:
    SceneLoader() = default;
    ~SceneLoader() { cancel(); }
    SceneLoader(const SceneLoader&) = delete;
    SceneLoader& operator=(const SceneLoader&) = delete;

    /// Gives up any load that is under way, without waiting for it.
    void start(const std::string& source, const LoadOptions& options);
    void cancel();

    [[nodiscard]] bool busy() const { return wanted_; }
    /// Whether take() would return without waiting. It also frees what loads that were given up have left.
    bool ready();
    /// The scene, or the exception that its load threw.
    std::unique_ptr<Scene> take();

    /// While it is busy, and just after take().
    [[nodiscard]] const LoadProgress& progress() const { return loads_.back().progress; }

private:
    struct Load {
        LoadProgress progress;
        std::future<Scene> scene;  // Waits for its thread when it is destroyed, and so comes last.
    };
    std::list<Load> loads_;
    bool wanted_ = false;
};

}  // namespace woodward
