#include "scenes/image/compare.hpp"

#include <cmath>
#include <random>

#include "scenes/image/flip.hpp"
#include "scenes/image/golden.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace woodward;
namespace fs = std::filesystem;

namespace {

template <class Value>
Raster<Value> painted(Raster<Value> image, glm::ivec2 corner, glm::ivec2 size, const glm::vec4& color) {
    for (int y = corner.y; y < corner.y + size.y; ++y) {
        for (int x = corner.x; x < corner.x + size.x; ++x) {
            for (int c = 0; c < image.channels; ++c) image.at(x, y, c) = Value(color[c]);
        }
    }
    return image;
}

ByteImage plain(const glm::vec4& color, glm::ivec2 size = {32, 24}) {
    return painted(ByteImage(size.x, size.y), {0, 0}, size, color);
}

FloatImage plainFloats(const glm::vec4& color, int channels) {
    return painted(FloatImage(32, 24, channels), {0, 0}, {32, 24}, color);
}

ByteImage noise(unsigned seed, int amplitude, glm::ivec2 size) {
    std::mt19937 random(seed);
    ByteImage image = plain({0, 0, 0, 255}, size);
    for (size_t i = 0; i < image.values.size(); ++i) {
        if (i % 4 != 3) image.values[i] = uint8_t(128 + random() % amplitude);
    }
    return image;
}

constexpr glm::vec4 grey{128, 128, 128, 255};

}  // namespace

TEST_CASE("FLIP of plain colours follows the paper's formula") {
    const auto flip = [](const glm::vec4& a, const glm::vec4& b) { return compare({plain(a)}, {plain(b)}).flip; };
    CHECK(flip({0, 255, 0, 255}, {0, 0, 255, 255}) == Approx(1).margin(1e-3));
    // Greys differ in lightness alone: 53.585 for byte 128, and 57.478 for 138. Green against blue is 41.276.
    CHECK(flip(grey, {138, 138, 138, 255}) ==
          Approx(std::pow(57.478 - 53.585, 0.7) / 41.276 / 0.4 * 0.95).margin(1e-3));
    CHECK(flip({0, 0, 0, 255}, glm::vec4(255)) ==
          Approx(0.95 + 0.05 * (std::pow(100, 0.7) / 41.276 - 0.4) / 0.6).margin(1e-3));
}

TEST_CASE("FLIP is the same whichever picture comes first, and whichever way they lie") {
    const auto transposed = [](const ByteImage& image) {
        ByteImage result(image.height, image.width);
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x) std::copy_n(&image.at(x, y), 4, &result.at(y, x));
        }
        return result;
    };
    const glm::ivec2 size = GENERATE(glm::ivec2(7, 130), glm::ivec2(1, 1));  // Several bands of rows, and then one.
    const ByteImage a = noise(1, 127, size);
    const ByteImage b = noise(2, 127, size);
    const double flip = compare({a}, {b}).flip;
    CHECK(flip > 0.05);
    CHECK(compare({b}, {a}).flip == flip);
    CHECK(compare({transposed(a)}, {transposed(b)}).flip == Approx(flip).margin(1e-4));
}

TEST_CASE("an edge counts for more in FLIP than its colours alone") {
    const ByteImage edge = painted(plain(grey, {64, 4}), {32, 0}, {32, 4}, {160, 160, 160, 255});
    const FloatImage errors = compare({plain(grey, {64, 4})}, {edge}).errors;
    CHECK(errors.at(10, 2) == 0);
    CHECK(errors.at(34, 2) > errors.at(60, 2) + 0.05);
}

TEST_CASE("the default verdict forgives noise, and finds one small object or one faint pool of light") {
    constexpr glm::ivec2 size{300, 200};
    CHECK(compare({noise(1, 8, size)}, {noise(2, 8, size)}).passed());

    const auto [side, color] = GENERATE(table<int, glm::vec4>({{3, {220, 40, 40, 255}}, {48, {138, 138, 138, 255}}}));
    const Picture reference{painted(plain(grey, size), {201, 77}, glm::ivec2(side), color)};
    const Comparison result = compare(reference, {plain(grey, size)});
    CHECK(result.flip < 0.01);
    CHECK_FALSE(result.passed());
    CHECK(glm::distance(glm::vec2(result.local.corner + result.local.side / 2), glm::vec2(201, 77) + float(side) / 2) <=
          float(side) / 2 + 1);
    CHECK(compare(reference, {plain(grey, size)}, {.flip = 0.01}).passed());
}

TEST_CASE("a speck that fails an otherwise equal picture is forgiven amid differences everywhere") {
    const ByteImage ground = noise(1, 24, {96, 96});
    const auto speckled = [](const ByteImage& image) { return painted(image, {40, 40}, {4, 4}, {200, 200, 200, 255}); };
    CHECK_FALSE(compare({ground}, {speckled(ground)}, {.local = 1}).passed());
    CHECK(compare({ground}, {speckled(noise(2, 24, {96, 96}))}, {.local = 1}).passed());
}

TEST_CASE("PSNR and the largest error follow their formulas, and a limit of 0 asks for equality") {
    const Picture changed{painted(plain(grey), {0, 0}, {16, 24}, {128, 129, 128, 255})};
    const Comparison result = compare({plain(grey)}, changed);
    CHECK(result.maxError == Approx(1.0 / 255));
    CHECK(result.psnr == Approx(10 * std::log10(6.0 * 255 * 255)));
    CHECK(result.passed());
    CHECK_FALSE(compare({plain(grey)}, changed, {.flip = 0}).passed());
    CHECK_FALSE(compare({plain(grey)}, changed, {.maxError = 0.003}).passed());
    CHECK(compare(changed, changed, {.flip = 0}).summary() == "identical");
}

TEST_CASE("alpha counts, and a colour under no alpha does not") {
    CHECK_FALSE(compare({plain({0, 0, 0, 255})}, {plain({0, 0, 0, 0})}).passed());
    CHECK_FALSE(compare({plain(glm::vec4(255))}, {plain({255, 255, 255, 0})}).passed());
    CHECK(compare({plain({9, 200, 0, 0})}, {plain({255, 0, 0, 0})}, {.flip = 0}).passed());
    CHECK_FALSE(compare({plainFloats({0, 0, 0, 1}, 4)}, {plainFloats({0, 0, 0, 0}, 4)}).passed());
    CHECK(compare({plainFloats({1, 2, 3, 1}, 4)}, {plainFloats({1, 2, 3, 0}, 3)}).passed());
}

TEST_CASE("floats are judged at any scale, with their signs, and ids by identity") {
    const float scale = GENERATE(1e-6f, 1e5f);
    const auto passes = [](const glm::vec4& ground, const glm::vec4& spot, int channels) {
        const FloatImage image = plainFloats(ground, channels);
        return compare({image}, {painted(image, {8, 8}, {8, 8}, spot)}).passed();
    };
    CHECK(passes(glm::vec4(scale), glm::vec4(1.01f * scale), 3));
    CHECK_FALSE(passes(glm::vec4(scale), glm::vec4(3 * scale), 3));
    CHECK_FALSE(passes({-1, 0, 0, 0}, {0, -1, 0, 0}, 3));
    CHECK_FALSE(passes({1000, 7, 0, 0}, {1001, 7, 0, 0}, 2));
    CHECK(passes(glm::vec4(0), glm::vec4(1e-4f), 2));
}

TEST_CASE("another shape or one NaN fails under any tolerance") {
    const FloatImage ones = plainFloats(glm::vec4(1), 1);
    const Picture broken{painted(ones, {3, 3}, {1, 1}, glm::vec4(NAN))};
    CHECK_THAT(compare({ones}, broken, {.flip = 1}).summary(), ContainsSubstring("NaN"));
    CHECK(compare(broken, broken).passed());
    CHECK_FALSE(compare({ones}, {plainFloats(glm::vec4(1), 3)}, {.flip = 1}).passed());
    CHECK_THAT(compare({plain(grey)}, {plain(grey, {24, 32})}, {.flip = 1}).summary(), ContainsSubstring("24x32"));
    CHECK_THROWS_WITH(compare({ones}, {plain(grey)}), ContainsSubstring(".exr"));
}

TEST_CASE("a golden is missing, accepted, passed and then failed") {
    const test::ScratchFolder folder;
    const std::string ending = GENERATE(".png", ".jpg");
    const fs::path golden = folder / ("new/a" + ending);
    const fs::path actual = folder / ("new/a.actual" + ending);
    const Picture good{noise(1, 127, {16, 16})};
    const Picture bad{plain({0, 0, 0, 255}, {16, 16})};

    CHECK(checkGolden(good, golden).verdict == Verdict::Failed);
    CHECK((fs::exists(actual) && !fs::exists(golden)));
    CHECK(checkGolden(good, golden, {.update = true}).verdict == Verdict::Updated);
    CHECK_FALSE(fs::exists(actual));
    CHECK(checkGolden(good, golden, {.tolerance = {.flip = 0}, .update = true}).verdict == Verdict::Passed);

    CHECK(checkGolden(bad, golden).verdict == Verdict::Failed);
    CHECK(readPicture(actual).bytes().values == bad.bytes().values);
    CHECK(readPicture(folder / (ending == ".png" ? "new/a.diff.png" : "new/a.jpg.diff.png")).bytes().at(0, 0) > 200);
    CHECK(checkGolden(good, golden).verdict == Verdict::Passed);

    const GoldenResult blocked = checkGolden(bad, golden, {.failureFolder = golden / "inside"});
    CHECK(blocked.verdict == Verdict::Failed);
    CHECK_THAT(blocked.message, ContainsSubstring("cannot make"));
}

TEST_CASE("a damaged golden is an error, unless it is being replaced") {
    const test::ScratchFolder folder;
    const fs::path golden = folder.write("a.png", "version https://git-lfs");
    CHECK_THROWS_WITH(checkGolden({plain(grey)}, golden), ContainsSubstring("git lfs pull"));
    CHECK(checkGolden({plain(grey)}, golden, {.update = true}).verdict == Verdict::Updated);
}
