#include "app/cli/compare_files.hpp"

#include <nlohmann/json.hpp>

#include "app/cli/text.hpp"
#include "scenes/error.hpp"

namespace woodward {
namespace {

std::string jsonOf(const Comparison& result) {
    const LocalError& local = result.local;
    const nlohmann::ordered_json report{
        {"passed", result.passed()},
        {"flip", result.flip},
        {"local_error", local.error},
        {"psnr", result.psnr},
        {"max_error", result.maxError},
        {"worst_patch", {{"x", local.corner.x}, {"y", local.corner.y}, {"side", local.side}}},
        {"summary", result.summary()}};
    return report.dump(4) + "\n";
}

std::string tableOf(const Comparison& result) {
    return tableText({{"mean FLIP", fmt::format("{:.6f}", result.flip)},
                      {"local error", fmt::format("{:.3f}", result.local.error)},
                      {"PSNR", fmt::format("{:.2f} dB", result.psnr)},
                      {"largest error", fmt::format("{:.6g}", result.maxError)},
                      {"verdict", result.passed() ? "passed" : "FAILED: " + result.summary()}});
}

}  // namespace

GoldenCheck compareFiles(const Invocation& comparison) {
    const CompareOptions& files = comparison.compare;
    GoldenCheck check{.result = {.golden = readPicture(files.reference)}};
    check.picture = readPicture(files.test);
    GoldenResult& result = check.result;
    result.comparison = compare(*result.golden, check.picture, comparison.golden.tolerance);
    result.verdict = result.comparison.passed() ? Verdict::Passed : Verdict::Failed;
    result.message = fmt::format("'{}' against '{}': {}", files.test, files.reference, result.comparison.summary());
    if (const std::optional<std::string>& file = files.difference) {
        if (placeOf(*file) == placeOf(files.reference) || placeOf(*file) == placeOf(files.test)) {
            throw InputError("--diff would overwrite '{}', which is being compared", *file);
        }
        writePicture(differencePicture(*result.golden, result.comparison, imageFormatOf(*file)), *file);
    }
    return check;
}

int runCompare(const Invocation& comparison) {
    const Comparison result = compareFiles(comparison).result.comparison;
    printResult(comparison.json ? jsonOf(result) : tableOf(result));
    return result.passed() ? EXIT_SUCCESS : picturesDiffer;
}

}  // namespace woodward
