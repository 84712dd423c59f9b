// Depth of field in layers: see shaders/post/dof/level.glsl.
#include "post/dof/dof.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

#include "post/dof/circle.hpp"
#include "post/dof/gpu.hpp"
#include "post/lens.hpp"

namespace woodward {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

/// One tap for each texel of area, in order of distance: the offset, the distance, and the angle clockwise from the
/// top.
using Taps = std::array<glm::vec4, gpu::dofTapCount>;

glm::vec4 tapAt(glm::vec2 offset) {
    return {offset, glm::length(offset), std::atan2(offset.x, -offset.y)};
}

/// Rings of whole texels, which need no filtering.
Taps ringTaps() {
    constexpr int reach = 16;
    std::vector<glm::vec4> square;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) square.push_back(tapAt({x, y}));
    }
    Taps taps;
    std::ranges::partial_sort_copy(square, taps,
                                   [](glm::vec4 a, glm::vec4 b) { return std::pair(a.z, a.w) < std::pair(b.z, b.w); });
    return taps;
}

/// Vogel's spiral, whose first tap is moved to the centre.
Taps spiralTaps() {
    const float goldenAngle = pi * (3 - std::sqrt(5.0f));
    Taps taps{};
    for (int i = 1; i < gpu::dofTapCount; ++i) {
        const float angle = goldenAngle * float(i);
        taps.at(i) = tapAt(std::sqrt((float(i) + 0.5f) / pi) * glm::vec2(std::cos(angle), std::sin(angle)));
    }
    return taps;
}

/// Two array textures with a layer for each field.
struct FieldStack {
    TextureHandle light;
    TextureHandle mask;

    [[nodiscard]] Accesses reads(unsigned lightSlot = gpu::dofLightSlot, unsigned maskSlot = gpu::dofMaskSlot) const {
        return {sample(lightSlot, light), sample(maskSlot, mask)};
    }
    [[nodiscard]] Accesses fetches() const { return {fetch(gpu::dofLightSlot, light), fetch(gpu::dofMaskSlot, mask)}; }
    [[nodiscard]] Accesses writes() const {
        return {writeImage(gpu::resultSlot, light), writeImage(gpu::dofMaskImageSlot, mask)};
    }
};

struct Level {
    int number;  // Its texels are 2 to this power pixels wide.
    glm::ivec2 size;
    Access parameters;
    FieldStack sources;
    TextureHandle tiles;
};

glm::ivec2 dividedUp(glm::ivec2 size, int by) {
    return (size + by - 1) / by;
}

class DofPasses {
public:
    DofPasses(const Frame& frame, const DofSettings& settings)
        : frame_(frame), settings_(settings), largestRadius_(largestRadius(frame.view, settings)) {
        if (isGaussian()) settings_.aperture = {};
        if (isGaussian()) settings_.pattern = DofPattern::Rings;
        settings_.sprites = settings.sprites && !isGaussian();
    }

    TextureHandle add(TextureHandle color, const ShotBuffers& buffers, std::optional<TextureHandle> focus) {
        largestSprite_ = frame_.graph.createBuffer(sizeof(uint32_t));
        const TextureHandle circles = circlesOfConfusion(frame_, buffers, settings_, focus, largestSprite_);
        std::vector<Level> levels{split(color, circles, settings_.erode && buffers.antiAliased)};
        while (!isLast(levels.back().number)) levels.push_back(reduce(levels.back()));

        static const Taps rings = ringTaps();
        static const Taps spiral = spiralTaps();
        const Access taps = frame_.graph.constants(gpu::dofTapsSlot, isSpiral() ? spiral : rings);
        FieldStack blurred = blur(levels.back(), taps, std::nullopt);
        for (auto level = levels.rbegin() + 1; level != levels.rend(); ++level) blurred = blur(*level, taps, blurred);
        return resolve(levels.front(), blurred);
    }

private:
    [[nodiscard]] bool isGaussian() const { return settings_.mode == DofMode::Gaussian; }
    [[nodiscard]] bool isSpiral() const { return settings_.pattern == DofPattern::Spiral; }

    /// The radius in pixels at which a level hands over to the next. Coarse levels have few texels, and afford more
    /// rings.
    [[nodiscard]] float border(int level) const {
        if (isGaussian()) return 2.5f * float(1 << level);
        constexpr int mostRings = 13;  // That the taps hold.
        return level == 0 ? 3.5f : float(std::min(settings_.quality + std::min(2 * level - 1, 4), mostRings) << level);
    }
    [[nodiscard]] bool isLast(int level) const { return largestRadius_ <= border(level) * (1 + gpu::dofHandOver); }

    /// A disc's squared radius is four times its variance. Each halving and each doubling adds to that.
    [[nodiscard]] float softening(int level) const {
        const float resampling = 0.5f - std::exp2(-2 * float(level));
        const float rim = isGaussian() ? 0 : 0.3f;
        return 4 * (resampling + (isSpiral() ? 1 / 6.0f : 0)) + rim;
    }

    [[nodiscard]] gpu::DofLevelParameters parametersOf(int level) const {
        const ApertureSettings& aperture = settings_.aperture;
        const auto texelSide = float(1 << level);
        const float radius = std::min(border(level) * (1 + gpu::dofHandOver), largestRadius_) / texelSide;
        return {.sharpBorder = border(0),
                .border = isLast(level) ? 1e9f : border(level),
                .texelSide = texelSide,
                .softening = softening(level),
                .reach = (isGaussian() ? 1.6f : 1) * radius + 1.5f,
                .neighbourCount = 9,
                .bladeAngle = 2 * pi / float(aperture.blades),
                .rotation = glm::radians(aperture.rotation),
                .obstruction = aperture.obstruction,
                .area = float(apertureArea(aperture)),
                .spread = float(apertureSpread(aperture))};
    }

    [[nodiscard]] TextureHandle makeArray(glm::ivec2 size, GLenum format, int layers) const {
        return frame_.graph.createTexture(
            "", {.size = size, .format = format, .target = GL_TEXTURE_2D_ARRAY, .layers = layers});
    }

    [[nodiscard]] Level makeLevel(int number) const {
        const glm::ivec2 size = dividedUp(frame_.view.size, 1 << number);
        return {.number = number,
                .size = size,
                .parameters = frame_.parameters(parametersOf(number)),
                .sources = {makeArray(size, GL_RGBA16F, gpu::dofSourceFields),
                            makeArray(size, GL_RG16F, gpu::dofSourceFields)},
                .tiles = frame_.graph.createTexture("", {dividedUp(size, gpu::dofTileSide), GL_RGBA32F})};
    }

    void addLevelPass(const Level& level, Pass pass, gl::ProgramSource program) const {
        pass.name = fmt::format("dof: {} 1/{}", pass.name, 1 << level.number);
        pass.accesses = {pass.accesses, frame_.viewBlock, level.parameters};
        frame_.graph.addCompute(std::move(pass), std::move(program), level.size);
    }

    Level split(TextureHandle color, TextureHandle circles, bool erodes) {
        const Level level = makeLevel(1);
        sprites_ = makeArray(dividedUp(frame_.view.size, gpu::dofSpriteCellSide), GL_RGBA32F, 2);
        sharp_ = frame_.graph.createBuffer(sizeof(glm::uvec4) * frame_.view.size.x * frame_.view.size.y, GL_RGBA32UI);
        addLevelPass(
            level,
            {.name = "split",
             .description = "Sorts the picture into sharp, near and far layers, and turns highlights into sprites.",
             .accesses = {fetch(gpu::colorSlot, color), fetch(gpu::dofCircleSlot, circles),
                          writeImage(gpu::dofSharpImageSlot, sharp_), level.sources.writes(),
                          writeImage(gpu::dofTilesImageSlot, level.tiles),
                          writeImage(gpu::dofSpritesImageSlot, sprites_),
                          writeStorage(gpu::dofLargestSpriteSlot, largestSprite_)}},
            {.compute = "post/dof/split.comp",
             .defines = gl::define("ERODES", int(erodes)) + gl::define("SPRITES", int(settings_.sprites))});
        return level;
    }

    [[nodiscard]] Level reduce(const Level& finer) const {
        const Level level = makeLevel(finer.number + 1);
        addLevelPass(level,
                     {.name = "reduce",
                      .description = "Passes what is too blurred for one level on to the next.",
                      .accesses = {finer.sources.reads(), level.sources.writes(),
                                   writeImage(gpu::dofTilesImageSlot, level.tiles)}},
                     {.compute = "post/dof/reduce.comp"});
        return level;
    }

    [[nodiscard]] std::string kernelDefines() const {
        return gl::define("GAUSSIAN", int(isGaussian())) + gl::define("SPIRAL", int(isSpiral())) +
               gl::define("BLADES", int(settings_.aperture.shape == ApertureShape::Blades)) +
               gl::define("RING", int(settings_.aperture.shape == ApertureShape::Ring));
    }

    [[nodiscard]] FieldStack blur(const Level& level, Access taps, std::optional<FieldStack> coarser) const {
        const bool first = level.number == 1;
        const FieldStack blurred{
            makeArray(level.size, GL_RGBA16F, gpu::dofBlurredFields),
            first ? makeArray(level.size, GL_R16F, 1) : makeArray(level.size, GL_RGBA16F, gpu::dofBlurredFields)};
        Accesses reads{taps, isSpiral() ? level.sources.reads() : level.sources.fetches(),
                       sample(gpu::dofTilesSlot, level.tiles)};
        if (coarser) reads = {reads, coarser->reads(gpu::dofCoarserLightSlot, gpu::dofCoarserMaskSlot)};
        if (first)
            reads = {reads, sample(gpu::dofSpritesSlot, sprites_),
                     readStorage(gpu::dofLargestSpriteSlot, largestSprite_)};
        addLevelPass(level,
                     {.name = "blur",
                      .description = "Gathers one level's near and far layer, and fills the holes behind the near one.",
                      .accesses = {reads, blurred.writes()}},
                     {.compute = "post/dof/blur.comp",
                      .defines = kernelDefines() + gl::define("HAS_COARSER", int(coarser.has_value())) +
                                 gl::define("FIRST_LEVEL", int(first)) +
                                 gl::define("SPRITES", int(first && settings_.sprites))});
        return blurred;
    }

    [[nodiscard]] TextureHandle resolve(const Level& first, const FieldStack& blurred) const {
        const TextureHandle result = frame_.screenTexture("dof", GL_RGBA16F);
        frame_.graph.addCompute(
            {.name = "dof: resolve",
             .description = "Blurs what is nearly in focus, and lays it between the far and near layers.",
             .accesses = {frame_.viewBlock, first.parameters, sample(gpu::dofSharpSlot, sharp_), blurred.reads(),
                          sample(gpu::dofTilesSlot, first.tiles), writeImage(gpu::resultSlot, result)}},
            {.compute = "post/dof/resolve.comp"}, frame_.view.size + gpu::dofResolveSide / 2);
        return result;
    }

    const Frame& frame_;
    DofSettings settings_;
    float largestRadius_;
    BufferHandle sharp_;
    TextureHandle sprites_;
    BufferHandle largestSprite_;
};

}  // namespace

TextureHandle depthOfField(const Frame& frame, TextureHandle color, const ShotBuffers& buffers,
                           const DofSettings& settings) {
    if (settings.mode == DofMode::Off) return color;
    const std::optional<TextureHandle> focus = autoFocus(frame, buffers, settings);
    return largestRadius(frame.view, settings) > 0 ? DofPasses(frame, settings).add(color, buffers, focus) : color;
}

}  // namespace woodward
