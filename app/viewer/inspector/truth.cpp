#include "app/viewer/inspector/truth.hpp"

#include <chrono>
#include <future>

#include "renderer/gl/headless.hpp"

namespace woodward {
namespace {

std::unique_ptr<gl::Headless> contextPreferring(const std::string& device) {
    try {
        return std::make_unique<gl::Headless>(false, device);
    } catch (const gl::DeviceError&) {
        return std::make_unique<gl::Headless>();
    }
}

/// A scene on the device, which outlasts the jobs that only move the camera or change settings.
struct TruthStage {
    TruthStage(gl::Device& device, std::shared_ptr<const Scene> source)
        : scene(std::move(source)), pipeline(device, *scene) {}

    std::shared_ptr<const Scene> scene;
    Pipeline pipeline;
    std::string environment = "auto";
};

}  // namespace

TruthRenderer::TruthRenderer(const std::string& device, std::function<void()> wake) : wake_(std::move(wake)) {
    std::promise<void> started;
    std::future<void> result = started.get_future();
    thread_ = std::jthread([this, device, started = std::move(started)](const std::stop_token& stop) mutable {
        std::unique_ptr<gl::Headless> context;
        try {
            context = contextPreferring(device);
        } catch (const gl::DeviceError&) {
            return started.set_exception(std::current_exception());
        }
        started.set_value();
        serve(stop, context->device());
    });
    result.get();  // A new context loads GL's entry points again, which all threads share.
}

bool TruthRenderer::setJob(std::optional<TruthJob> job) {
    const std::scoped_lock lock(mutex_);
    if (job == job_) return false;
    job_ = std::move(job);
    keepsScene_ = true;
    ++jobNumber_;
    progress_.reset();
    jobChanged_.notify_one();
    return true;
}

void TruthRenderer::release() {
    setJob(std::nullopt);
    const std::scoped_lock lock(mutex_);
    keepsScene_ = false;
    ++jobNumber_;
    jobChanged_.notify_one();
}

std::optional<TruthProgress> TruthRenderer::takeProgress() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(progress_, std::nullopt);
}

void TruthRenderer::serve(const std::stop_token& stop, gl::Device& device) {
    std::optional<TruthStage> stage;
    for (uint64_t number = 0;;) {
        std::unique_lock lock(mutex_);
        jobChanged_.wait(lock, stop, [&] { return jobNumber_ != number; });
        if (stop.stop_requested()) return;
        number = jobNumber_;
        const std::optional<TruthJob> job = job_;
        const bool keepsScene = keepsScene_;
        lock.unlock();

        if (!keepsScene) stage.reset();
        if (!job) continue;
        try {
            if (!stage || stage->scene != job->scene) stage.emplace(device, job->scene);
            stage->pipeline.setClip(job->clip);
            if (std::exchange(stage->environment, job->environment) != job->environment)
                stage->pipeline.setEnvironment(job->environment);
            accumulate(stop, stage->pipeline, *job, number);
        } catch (const std::exception& error) {
            stage.reset();
            report(number, {.error = error.what()});
        }
    }
}

void TruthRenderer::accumulate(const std::stop_token& stop, Pipeline& pipeline, const TruthJob& job, uint64_t number) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds betweenReports(250);
    FrameInput input{.size = job.size,
                     .camera = job.camera,
                     .verticalFov = job.verticalFov,
                     .background = job.background,
                     .time = job.time};
    Clock::time_point nextReport;
    for (int done = 0; done < job.samples && !stop.stop_requested() && !abandoned(number);) {
        input.cut = done == 0;
        input.reference = {done, job.samples};
        input.index = ++done - job.samples;
        pipeline.render(input, job.settings);
        glFinish();  // A long queue would keep the device from the viewer, and this thread from its next job.
        if (done < job.samples && Clock::now() < nextReport) continue;
        report(number, {done, pipeline.readDisplay()});
        nextReport = Clock::now() + betweenReports;
    }
}

void TruthRenderer::report(uint64_t number, TruthProgress progress) {
    {
        const std::scoped_lock lock(mutex_);
        if (number != jobNumber_) return;
        progress_ = std::move(progress);
    }
    wake_();
}

bool TruthRenderer::abandoned(uint64_t number) {
    const std::scoped_lock lock(mutex_);
    return number != jobNumber_;
}

}  // namespace woodward
