#include "post/blur/blur.hpp"

#include <random>

#include "post/bloom.hpp"
#include "post/blur/screen_blur.hpp"
#include "renderer/gl/read_back.hpp"
#include "renderer/sampling/blue_noise.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/rendering.hpp"

namespace woodward::test {
namespace {

using Effect = std::function<TextureHandle(const Frame&, TextureHandle)>;

/// A picture to run an effect on.
struct BlurBench {
    explicit BlurBench(glm::ivec2 pixels, const glm::vec4& color = {0, 0, 0, 1})
        : size(pixels), texels(size_t(size.x) * size.y, color) {}

    glm::vec4& at(glm::ivec2 pixel) { return texels[(pixel.y * size.x) + pixel.x]; }

    BlurBench after(Gpu& gpu, const Effect& effect) const {
        const gl::Texture texture({size, GL_RGBA32F});
        texture.write(texels.data(), GL_FLOAT);
        const gl::Texture noise = makeBlueNoiseTexture();
        FrameGraph graph(gpu.device());
        graph.beginFrame(true);
        const TextureHandle result = effect(Frame(graph, {.size = size}, graph.import(noise)), graph.import(texture));
        graph.alias("result", result);
        graph.execute(std::array{std::string("result")});
        const std::vector<float> values = gl::readFloats(graph[result], 4).values;
        BlurBench canvas(size);
        for (size_t i = 0; i < values.size(); ++i) canvas.texels[i / 4][int(i % 4)] = values[i];
        return canvas;
    }

    [[nodiscard]] float furthestFrom(const glm::vec4& color) const {
        float furthest = 0;
        for (const glm::vec4& texel : texels) furthest = std::max(furthest, glm::distance(texel, color));
        return furthest;
    }

    glm::ivec2 size;
    std::vector<glm::vec4> texels;
};

/// Of the red channel, about a pixel.
struct KernelMoments {
    float sum = 0;
    glm::vec2 mean{0};
    glm::vec2 variance{0};

    /// Adds `share` of what an effect makes of one unit of light.
    void addPoint(Gpu& gpu, const Effect& effect, glm::ivec2 size, glm::ivec2 point, float share = 1) {
        BlurBench canvas(size);
        canvas.at(point).r = share;
        canvas = canvas.after(gpu, effect);
        for (int i = 0; i < size.x * size.y; ++i) {
            const glm::vec2 offset = glm::ivec2(i % size.x, i / size.x) - point;
            const float light = canvas.texels[i].r;
            sum += light;
            mean += light * offset;
            variance += light * offset * offset;
        }
    }
};

Effect screen(const BlurSettings& settings) {
    return [settings](const Frame& frame, TextureHandle color) { return screenBlur(frame, color, settings); };
}

Effect glow(const BloomSettings& settings) {
    return [settings](const Frame& frame, TextureHandle color) { return bloom(frame, color, settings); };
}

TEST_CASE("a point keeps its light and its place, and spreads by sigma") {
    const auto [mode, sigma] = GENERATE(table<BlurMode, float>({{BlurMode::Gaussian5x5, 0.8f},
                                                                {BlurMode::Gaussian, 1.5f},
                                                                {BlurMode::Gaussian, 9},
                                                                {BlurMode::Kawase, 0.4f},
                                                                {BlurMode::Kawase, 8},
                                                                {BlurMode::Dual, 1},
                                                                {BlurMode::Dual, 6},
                                                                {BlurMode::Mip, 6}}));
    CAPTURE(mode, sigma);
    Gpu gpu;
    const glm::ivec2 size(101, 90);
    std::mt19937 random(7);
    for (int trial = 0; trial < 3; ++trial) {
        KernelMoments moments;
        const glm::ivec2 point(46 + (random() % 8), 41 + (random() % 8));
        moments.addPoint(gpu, screen({.mode = mode, .radius = sigma / float(size.y)}), size, point);
        CHECK(moments.sum == Approx(1).epsilon(0.003));
        CHECK(glm::length(moments.mean) < 0.03f);
        CHECK(std::sqrt(moments.variance.x) == Approx(sigma).epsilon(0.08));
        CHECK(std::sqrt(moments.variance.y) == Approx(sigma).epsilon(0.08));
    }
}

TEST_CASE("the grainy blur does the same on average") {
    Gpu gpu;
    constexpr int frames = 32;
    KernelMoments moments;
    for (int index = 0; index < frames; ++index) {
        const auto effect = [index](const Frame& frame, TextureHandle color) {
            return grainyBlur(frame, "test", color, 3, {.frame = index});
        };
        moments.addPoint(gpu, effect, {21, 21}, {10, 10}, 1.0f / frames);
    }
    CHECK(moments.sum == Approx(1).epsilon(0.06));
    CHECK(glm::length(moments.mean) < 0.3f);
    CHECK(std::sqrt(moments.variance.x / moments.sum) == Approx(3).epsilon(0.08));
}

TEST_CASE("the radial blur streaks along the line to its centre, by the distance from it") {
    Gpu gpu;
    const glm::ivec2 size(80, 40);
    const Effect effect =
        screen({.mode = BlurMode::Radial, .radius = 0.025f, .centreX = 10.5f / 80, .centreY = 10.5f / 40});
    KernelMoments centre;
    centre.addPoint(gpu, effect, size, {10, 10});
    CHECK(glm::length(centre.variance) < 0.1f);
    KernelMoments beside;
    beside.addPoint(gpu, effect, size, {50, 10});
    CHECK(beside.sum == Approx(1).epsilon(0.06));
    CHECK(std::abs(beside.mean.x) < 0.35f);
    CHECK(std::sqrt(beside.variance.x) == Approx(2).epsilon(0.1));
    CHECK(beside.variance.y < 0.1f);
}

TEST_CASE("no blur changes a flat picture of any size") {
    Gpu gpu;
    const glm::vec4 color(0.4f, 0.2f, 0.1f, 0.5f);
    for (const glm::ivec2 size : {glm::ivec2(1, 1), glm::ivec2(3, 70), glm::ivec2(37, 21)}) {
        const BlurBench flat(size, color);
        for (auto mode = uint8_t(BlurMode::Gaussian5x5); mode <= uint8_t(BlurMode::Grainy); ++mode) {
            CAPTURE(size.x, mode);
            CHECK(flat.after(gpu, screen({.mode = BlurMode(mode), .radius = 0.25f})).furthestFrom(color) < 1e-5f);
        }
        CHECK(flat.after(gpu, glow({.strength = 1, .radius = 0.5f})).furthestFrom(color) < 1e-5f);
    }
}

TEST_CASE("presets darken by their amount, and keys override them") {
    Gpu gpu;
    const BlurBench white({16, 16}, glm::vec4(1));
    const auto gives = [&](const BlurSettings& settings, float grey) {
        return white.after(gpu, screen(settings)).furthestFrom({grey, grey, grey, 1}) < 1e-5f;
    };
    CHECK(gives({.preset = BlurPreset::Menu}, 0.5f));
    CHECK(gives({.preset = BlurPreset::Dash}, 1));
    CHECK(gives({.preset = BlurPreset::Fade}, 0));
    CHECK(gives({.preset = BlurPreset::Fade, .amount = 0.25f}, 0.75f));
    CHECK(gives({.preset = BlurPreset::Fade, .darken = 0.1f}, 0.9f));
    CHECK(gives({.preset = BlurPreset::Fade, .mode = BlurMode::Off}, 1));
}

TEST_CASE("a point's bloom has the same light and width wherever it moves") {
    Gpu gpu;
    const glm::ivec2 size(128, 96);
    const Effect effect = glow({.strength = 0.5f, .radius = 0.1f});
    KernelMoments first;
    first.addPoint(gpu, effect, size, {60, 44});
    CHECK(first.variance.x > 4);
    for (int step = 1; step < 8; ++step) {
        KernelMoments moved;
        moved.addPoint(gpu, effect, size, {60 + step, 44 + step});
        CHECK(moved.sum == Approx(1).epsilon(0.002));
        CHECK(glm::length(moved.mean) < 0.02f);
        CHECK(moved.variance.x == Approx(first.variance.x).epsilon(0.1));
    }
    for (const glm::ivec2 pictureSize : {size, size + 1}) {
        KernelMoments corner;
        corner.addPoint(gpu, effect, pictureSize, pictureSize - 1);
        CHECK(corner.sum == Approx(1).epsilon(pictureSize == size ? 0.002 : 0.3));
    }
}

TEST_CASE("bloom is as wide a share of the picture at any resolution") {
    Gpu gpu;
    const auto width = [&](int side) {
        KernelMoments moments;
        moments.addPoint(gpu, glow({.strength = 1, .radius = 0.1f}), glm::ivec2(side), glm::ivec2(side / 2));
        return std::sqrt(moments.variance.x) / float(side);
    };
    CHECK(width(150) == Approx(width(256)).epsilon(0.12));
}

TEST_CASE("bloom keeps a cut-out's alpha and light, and leaves what is empty so") {
    Gpu gpu;
    BlurBench canvas({32, 32}, glm::vec4(0));
    for (int i = 0; i < 100; ++i) canvas.at({8 + (i % 10), 8 + (i / 10)}) = {0, 0, 0, i % 10 == 0 ? 0.5f : 1};
    canvas.at({17, 12}).r = 100;
    BlurBench bloomed = canvas.after(gpu, glow({.strength = 0.5f, .radius = 0.2f}));
    float sum = 0;
    for (size_t i = 0; i < canvas.texels.size(); ++i) {
        REQUIRE(bloomed.texels[i].a == canvas.texels[i].a);
        if (canvas.texels[i].a == 0) REQUIRE(bloomed.texels[i].r == 0);
        sum += bloomed.texels[i].r;
    }
    CHECK(bloomed.at({14, 12}).r > 0.1f);
    CHECK(sum == Approx(100).epsilon(0.02));
}

}  // namespace
}  // namespace woodward::test
