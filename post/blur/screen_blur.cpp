#include "post/blur/screen_blur.hpp"

#include "post/blur/blur.hpp"
#include "post/blur/filter.hpp"

namespace woodward {
namespace {

struct Look {
    BlurMode mode;
    float radius;
    float darken;
};

Look lookOf(BlurPreset preset) {
    switch (preset) {
        case BlurPreset::Menu: return {BlurMode::Dual, 0.015f, 0.5f};
        case BlurPreset::Dash: return {BlurMode::Radial, 0.015f, 0};
        case BlurPreset::Fade: return {BlurMode::Gaussian, 0.04f, 1};
        case BlurPreset::None: break;
    }
    return {BlurMode::Off, 0.005f, 0};
}

TextureHandle blurred(const Frame& frame, TextureHandle color, BlurMode mode, float radius, glm::vec2 centre) {
    const glm::vec2 size(frame.view.size);
    const float sigma = radius * size.y;
    const std::string name = "blur";
    switch (mode) {
        case BlurMode::Gaussian5x5: return gaussian5x5Blur(frame, name, color, sigma);
        case BlurMode::Gaussian: return gaussianBlur(frame, name, color, sigma);
        case BlurMode::Kawase: return kawaseBlur(frame, name, color, sigma);
        case BlurMode::Dual: return dualBlur(frame, name, color, sigma);
        case BlurMode::Radial: return radialBlur(frame, name, color, centre * size, 2 * radius);
        case BlurMode::Mip: return mipBlur(frame, name, color, sigma);
        case BlurMode::Grainy: return grainyBlur(frame, name, color, sigma);  // After TAA, so its grain stands still.
        default: return color;
    }
}

}  // namespace

TextureHandle screenBlur(const Frame& frame, TextureHandle color, const BlurSettings& settings) {
    const Look look = lookOf(settings.preset);
    const BlurMode mode = settings.mode == BlurMode::Auto ? look.mode : settings.mode;
    if (mode == BlurMode::Off) return color;
    const float radius = settings.radius.value_or(look.radius) * settings.amount;
    if (radius > 0) color = blurred(frame, color, mode, radius, {settings.centreX, settings.centreY});
    const float darken = settings.darken.value_or(look.darken) * settings.amount;
    blur::Passes passes(frame, "darken");
    return darken > 0 ? passes.scale(passes.whole(color), 1 - darken).texture : color;
}

}  // namespace woodward
