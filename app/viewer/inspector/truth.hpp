#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "app/pipeline/pipeline.hpp"

namespace woodward {

/// All that decides a reference picture.
struct TruthJob {
    std::shared_ptr<const Scene> scene;
    std::optional<size_t> clip;
    std::string environment;
    glm::ivec2 size{1};
    CameraChoice camera;
    std::optional<double> verticalFov;
    Background background;
    double time = 0;
    Settings settings;
    int samples = 1;

    bool operator==(const TruthJob&) const = default;
};

struct TruthProgress {
    int samples = 0;  ///< Averaged so far.
    ByteImage picture;
    std::string error;  ///< The job has ended without a picture.
};

/// Renders what `--reference` would, on a thread and a GL context of its own, so that no sample holds up the viewer.
class TruthRenderer {
public:
    /// Prefers the device of that name. `wake` is called from its thread when there is progress to take.
    /// Throws DeviceError if no device renders without a window.
    TruthRenderer(const std::string& device, std::function<void()> wake);

    /// Abandons the last job, unless this is the same. With none, it rests. Returns whether the job is another.
    bool setJob(std::optional<TruthJob> job);
    [[nodiscard]] bool hasJob(const TruthJob& job) const { return job_ == job; }
    /// Lets go of the scene on the device too.
    void release();
    /// The latest of the present job, once.
    std::optional<TruthProgress> takeProgress();

private:
    void serve(const std::stop_token& stop, gl::Device& device);
    void accumulate(const std::stop_token& stop, Pipeline& pipeline, const TruthJob& job, uint64_t number);
    /// Does nothing if the job has been abandoned.
    void report(uint64_t number, TruthProgress progress);
    bool abandoned(uint64_t number);

    std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable_any jobChanged_;
    std::optional<TruthJob> job_;  // The thread only reads it.
    uint64_t jobNumber_ = 0;
    bool keepsScene_ = true;
    std::optional<TruthProgress> progress_;
    std::jthread thread_;
};

}  // namespace woodward
