#include "app/cli/capture.hpp"

#include <unistd.h>

#include "app/cli/capture_command.hpp"
#include "app/cli/progress.hpp"
#include "app/cli/startup.hpp"
#include "app/pipeline/record.hpp"
#include "scenes/error.hpp"
#include "scenes/import/files.hpp"

namespace woodward {
namespace {

int countOf(const Invocation& capture, const Scene& scene) {
    return capture.isSequence ? pictureCount(scene, capture.request.shot, capture.sequence) : 1;
}

/// With no folders, which say more of the machine than of the picture.
std::string recordedCommand(const Invocation& capture, int count) {
    Request request = capture.request;
    request.source = std::filesystem::path(request.source).filename();
    request.shot.environment = std::filesystem::path(request.shot.environment).filename();
    std::string command = captureCommand(request, capture.isSequence ? "frame_%04d.png" : "capture.png");
    if (capture.isSequence) command += fmt::format(" --count {}", count);
    if (capture.sequence.turntable) command += fmt::format(" --turntable {}", *capture.sequence.turntable);
    return capture.sequence.continuous ? command + " --continuous" : command;
}

Overlap::Work collect(const std::shared_ptr<Delivery>& delivery, const Digest& digest) {
    try {
        delivery->finishReading();
    } catch (const std::exception&) {
        return [digest, error = std::current_exception()] { return digest({.error = error}); };
    }
    return [delivery, digest] { return digest(delivery->deliver()); };
}

}  // namespace

std::vector<int> picturesOf(const Invocation& capture, const Scene& scene) {
    std::vector<int> pictures;
    for (int picture = 0, count = countOf(capture, scene); picture < count; ++picture) {
        if (capture.shard.holds(picture)) pictures.push_back(picture);
    }
    return pictures;
}

void queuePictures(const Invocation& capture, Pipeline& pipeline, const Settings& settings, Overlap& overlap,
                   const Digest& digest) {
    const Scene& scene = pipeline.pose().scene();
    const Shot& shot = capture.request.shot;
    const int count = countOf(capture, scene);
    const std::string record = pictureRecord(pipeline.device().info(), settings, recordedCommand(capture, count));
    std::optional<Sequence> sequence;
    for (const int picture : picturesOf(capture, scene)) {
        const auto delivery = std::make_shared<Delivery>(capture, picture);
        if (!sequence) sequence.emplace(pipeline, shot, settings, capture.sequence, count, delivery->textureNames());
        sequence->render(picture);
        delivery->startReading(pipeline, record);
        overlap.add([delivery, digest] { return collect(delivery, digest); }, size_t(shot.size.x) * shot.size.y);
    }
}

std::string verdictLine(const GoldenResult& result) {
    constexpr std::array words{"passed", "updated", "FAILED"};
    return fmt::format("{} {}", words[size_t(result.verdict)], result.message);
}

void runCapture(const Invocation& capture) {
    if (capture.writesRawFrames() && isatty(STDOUT_FILENO) != 0) {
        throw InputError("'-o -' writes raw RGBA frames; pipe them to a program such as ffmpeg");
    }
    const Delivery trial(capture, capture.shard.index);
    HeadlessScene headless(capture.request, capture.device);
    headless.pipeline.setEnvironment(capture.request.shot.environment);

    int failures = 0;
    {
        ProgressBar progress(picturesOf(capture, *headless.loaded.scene).size(), "pictures");
        const auto report = [&](const Delivered& delivered) {
            for (const GoldenCheck& check : delivered.checks) {
                printMessage(verdictLine(check.result));
                failures += int(check.result.verdict == Verdict::Failed);
            }
            if (delivered.error) std::rethrow_exception(delivered.error);
            printResult(asText(delivered.raw.values));
            progress.advance();
        };
        Overlap overlap;
        queuePictures(capture, headless.pipeline, headless.loaded.settings, overlap, [report](Delivered delivered) {
            return [report, delivered = std::move(delivered)] { report(delivered); };
        });
        overlap.finish();
    }
    printWarnings(headless.loaded);
    if (failures > 0) printMessage("if what was rendered is right, run the same command with --update");
    exitWithoutTeardown(failures > 0 ? picturesDiffer : EXIT_SUCCESS);
}

}  // namespace woodward
