#include "app/cli/batch/batch.hpp"
#include "app/cli/capture.hpp"
#include "app/cli/compare_files.hpp"
#include "app/cli/post_command.hpp"
#include "app/cli/reports.hpp"
#include "app/cli/signals.hpp"
#include "app/cli/startup.hpp"
#include "app/viewer/viewer.hpp"

namespace woodward {
namespace {

void runBench(const Invocation& invocation) {
    const bool printJson = invocation.json == standardOutput;
    std::optional<OutputFile> file;
    if (invocation.json && !printJson) file.emplace(*invocation.json);

    const Request& request = invocation.request;
    HeadlessScene headless(request, invocation.device);
    const BenchResult result = bench(headless.pipeline, request.shot, headless.loaded.settings);
    const gl::DeviceInfo& device = headless.context->device().info();
    printWarnings(headless.loaded);
    printResult(printJson ? benchJson(result, request, device) : benchTable(result, request, device));
    if (file) commitText(*file, benchJson(result, request, device));
    exitWithoutTeardown();
}

/// The scene comes first, so that it is still described on a machine without GL.
void runInfo(const Invocation& invocation) {
    const Request& request = invocation.request;
    if (isPictureFile(request.source)) return printResult(pictureReport(request.source));
    if (invocation.sceneGiven) printResult(sceneReport(request.source, loadRequest(request)) + "\n");
    printResult(deviceReport(gl::Headless(false, invocation.device).device().info()));
    printResult(deviceList(gl::deviceNames()));
}

/// Returns the exit status.
int run(const Invocation& invocation) {
    constexpr std::array writeNoFiles{Command::View, Command::Info, Command::Settings, Command::Print};
    if (std::ranges::count(writeNoFiles, invocation.command) == 0) guardOutputs();
    switch (invocation.command) {
        case Command::View: runViewer(invocation.request); break;
        case Command::Capture: runCapture(invocation); break;
        case Command::Post: runPost(invocation); break;
        case Command::Compare: return runCompare(invocation);
        case Command::Batch: runBatch(invocation); break;
        case Command::Bench: runBench(invocation); break;
        case Command::Info: runInfo(invocation); break;
        case Command::Settings: printResult(invocation.markdown ? settingsMarkdown() : settingsTable()); break;
        case Command::Print: printResult(invocation.text); break;
    }
    return EXIT_SUCCESS;
}

}  // namespace
}  // namespace woodward

int main(int argc, char** argv) {
    try {
        return woodward::run(woodward::parseCommandLine({argv + 1, argv + argc}));
    } catch (const std::exception&) {
        const auto [message, exitStatus] = woodward::currentFailure();
        woodward::printMessage(message);
        return exitStatus;
    }
}
