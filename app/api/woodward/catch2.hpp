// CHECK_THAT(picture, woodward::matchesGolden("golden/a.png")), for Catch2 version 2 or 3.
#pragma once

#if __has_include(<catch2/matchers/catch_matchers.hpp>)
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers.hpp>
#elif !defined(CATCH_VERSION_MAJOR) && !defined(TEST_CASE)
#include <catch2/catch.hpp>
#endif

#include <cstdlib>

#include "woodward/woodward.hpp"

namespace woodward {

#if __has_include(<catch2/matchers/catch_matchers.hpp>)
using PictureMatcher = Catch::Matchers::MatcherBase<Picture>;
#else
using PictureMatcher = Catch::MatcherBase<Picture>;
#endif

class GoldenMatcher : public PictureMatcher {
public:
    GoldenMatcher(std::filesystem::path golden, GoldenOptions options)
        : golden_(std::move(golden)), options_(std::move(options)) {}

    bool match(const Picture& picture) const override {
        const GoldenResult result = checkGolden(picture, golden_, options_);
        message_ = result.message;
        return result.verdict != Verdict::Failed;
    }
    std::string describe() const override { return "matches " + message_; }

private:
    std::filesystem::path golden_;
    GoldenOptions options_;
    mutable std::string message_;
};

/// As `capture --expect`. With WOODWARD_UPDATE=1 in the environment, as `--update` too.
inline GoldenMatcher matchesGolden(std::filesystem::path golden, const Tolerance& tolerance = {}) {
    const char* update = std::getenv("WOODWARD_UPDATE");
    return {std::move(golden),
            {.tolerance = tolerance, .update = update != nullptr && std::string_view(update) == "1"}};
}

}  // namespace woodward

template <>
struct Catch::StringMaker<woodward::Picture> {
    static std::string convert(const woodward::Picture& picture) {
        return "a picture of " + std::to_string(picture.width()) + "x" + std::to_string(picture.height());
    }
};
