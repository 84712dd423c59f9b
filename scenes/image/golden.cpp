#include "scenes/image/golden.hpp"

#include "scenes/error.hpp"
#include "scenes/image/decode.hpp"
#include "scenes/output_file.hpp"

namespace woodward {
namespace {

namespace fs = std::filesystem;

struct Evidence {
    Evidence(const fs::path& golden, const GoldenOptions& options) {
        const fs::path folder = options.failureFolder.empty() ? golden.parent_path() : options.failureFolder;
        const std::string stem = golden.stem().string() + options.failureTag;
        actual = folder / (stem + ".actual" + golden.extension().string());
        difference = folder / (stem + (golden.extension() == ".png" ? "" : golden.extension().string()) + ".diff.png");
    }

    void remove() const {
        std::error_code absent;
        fs::remove(actual, absent);
        fs::remove(difference, absent);
    }

    /// Returns the end of the message. The verdict stands even if the files cannot be written.
    [[nodiscard]] std::string leave(const Picture& picture, const GoldenResult& result) const {
        try {
            makeFoldersAbove(actual);
            writePicture(picture, actual);
            if (!result.golden) return fmt::format("see '{}'", actual.string());
            writePicture({heatMap(*result.golden, result.comparison)}, difference);
            return fmt::format("see '{}' and '{}'", actual.string(), difference.string());
        } catch (const InputError& error) {
            return error.what();
        }
    }

    fs::path actual;
    fs::path difference;
};

void compareWithFile(const Picture& picture, const fs::path& file, const Tolerance& tolerance, GoldenResult& result) {
    Picture golden = readPicture(file);
    // A JPEG golden is held against what a JPEG keeps of the picture.
    result.comparison = imageFormatOf(file) == ImageFormat::Jpeg
                            ? compare(golden, {decodeImage(encodePicture(picture, file))}, tolerance)
                            : compare(golden, picture, tolerance);
    result.golden = std::move(golden);
}

}  // namespace

GoldenResult checkGolden(const Picture& picture, const fs::path& golden, const GoldenOptions& options) {
    GoldenResult result;
    std::error_code error;
    try {
        if (fs::status(golden, error).type() != fs::file_type::not_found) {
            compareWithFile(picture, golden, options.tolerance, result);
        }
    } catch (const InputError&) {
        if (!options.update) throw;
    }
    const std::string finding = result.golden ? result.comparison.summary() : "there was no such golden picture";
    result.message = fmt::format("'{}': {}", golden.string(), finding);

    const Evidence evidence(golden, options);
    if (result.golden && result.comparison.passed()) {
        result.verdict = Verdict::Passed;
    } else if (options.update) {
        makeFoldersAbove(golden);
        writePicture(picture, golden);
        result.verdict = Verdict::Updated;
    } else {
        result.message += "; " + evidence.leave(picture, result);
        return result;
    }
    evidence.remove();
    return result;
}

}  // namespace woodward
