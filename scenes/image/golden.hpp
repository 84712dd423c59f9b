// Checking a picture against a stored one. The command line, job lists and the Catch2 matcher all use this.
#pragma once

#include "scenes/image/compare.hpp"

namespace woodward {

struct GoldenOptions {
    Tolerance tolerance;
    bool update = false;  ///< A golden that is missing or fails is replaced, along with the folders above it.
    /// Where a failure leaves NAME.actual.* and NAME.diff.png. Empty: beside the golden.
    std::filesystem::path failureFolder;
    std::string failureTag;  ///< Goes after NAME, to tell apart the checks that share a golden.
};

enum class Verdict : uint8_t { Passed, Updated, Failed };

struct GoldenResult {
    Verdict verdict = Verdict::Failed;
    std::string message;            ///< One line, which names the files.
    std::optional<Picture> golden;  ///< As it was before any update. Empty if there was none.
    Comparison comparison;          ///< With that golden.
};

/// A missing golden fails. A check that does not fail removes what an earlier failure left.
/// Throws InputError for a golden that cannot be read, or cannot be replaced.
GoldenResult checkGolden(const Picture& picture, const std::filesystem::path& golden,
                         const GoldenOptions& options = {});

}  // namespace woodward
