#include "scenes/image/compare.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "scenes/error.hpp"
#include "scenes/image/appearance.hpp"
#include "scenes/image/flip.hpp"

namespace woodward {
namespace {

/// RGB counts as opaque RGBA.
std::string shapeOf(const Picture& picture) {
    const int channels = picture.holdsFloats() ? picture.floats().channels : 4;
    return fmt::format("{}x{}{}", picture.width(), picture.height(),
                       channels == 1   ? " with one channel"
                       : channels == 2 ? " with two channels"
                                       : "");
}

/// Bytes are premultiplied here, since a colour that cannot be seen is no error.
double valueAt(const Picture& picture, size_t pixel, int channel) {
    if (const auto* image = std::get_if<FloatImage>(&picture.pixels)) {
        return channel < image->channels ? image->values[pixel * image->channels + channel] : 1;
    }
    const uint8_t* rgba = &picture.bytes().values[4 * pixel];
    return rgba[channel] * (channel == 3 ? 255 : rgba[3]) / (255.0 * 255);
}

void measureValues(const Picture& reference, const Picture& test, int channels, Comparison& result) {
    const size_t pixels = result.errors.values.size();
    double squares = 0;
    double peak = reference.holdsFloats() ? 0 : 1;
    size_t notFinite = 0;
    for (size_t pixel = 0; pixel < pixels; ++pixel) {
        for (int c = 0; c < channels; ++c) {
            const double wanted = valueAt(reference, pixel, c);
            const double found = valueAt(test, pixel, c);
            const double error = std::abs(wanted - found);
            if (std::isfinite(error)) {
                squares += error * error;
                peak = std::max(peak, std::abs(wanted));
                result.maxError = std::max(result.maxError, error);
            } else if (wanted != found && !(std::isnan(wanted) && std::isnan(found))) {
                ++notFinite;
            }
        }
    }
    if (notFinite > 0) result.mismatch = fmt::format("{} values are infinite or NaN in only one picture", notFinite);
    const double rms = std::sqrt(squares / double(pixels * channels));
    result.psnr = std::min(20 * std::log10((peak > 0 ? peak : 1) / rms), highestPsnr);
}

/// Pictures that differ a little all over come from different devices, whose worst patch is then worse too. Where
/// most pixels agree, a patch that does not has no such excuse.
float leniencyFor(std::vector<float> errors) {
    const auto upperQuartile = errors.begin() + std::ssize(errors) * 3 / 4;
    std::ranges::nth_element(errors, upperQuartile);
    return std::min(0.4f + 25 * *upperQuartile, 2.0f);
}

/// Whatever is translucent is judged over black and over white, and the worse counts.
void measureAppearance(const Picture& reference, const Picture& test, const Appearance& look, Comparison& result) {
    std::vector<float>& errors = result.errors.values;
    for (int backdrop = 0; backdrop <= int(look.translucent()); ++backdrop) {
        const FloatImage wanted = look.over(float(backdrop), reference);
        const FloatImage found = look.over(float(backdrop), test);
        std::ranges::transform(errors, flipErrors(wanted, found).values, errors.begin(), std::ranges::max);
        result.local = std::ranges::max(result.local, worstPatch(wanted, found), {}, &LocalError::error);
    }
    result.local.error /= leniencyFor(errors);
    result.flip = std::accumulate(errors.begin(), errors.end(), 0.0) / double(errors.size());
}

std::string excessOf(const Comparison& result, const Tolerance& limits) {
    std::string text;
    const auto check = [&](std::string_view name, double value, std::optional<double> limit, std::string_view place) {
        // A limit of 0 asks for equality, though the measure may round a difference away.
        if (!limit || (*limit == 0 ? result.maxError == 0 : value <= *limit)) return;
        text += fmt::format("{}{} {:.3g} is over {:g}{}", text.empty() ? "" : ", ", name, value, *limit, place);
    };
    const glm::ivec2 centre = glm::min(result.local.corner + result.local.side / 2,
                                       glm::ivec2(result.errors.width, result.errors.height) - 1);
    check("mean FLIP", result.flip, limits.flip, "");
    check("local error", result.local.error, limits.local, fmt::format(" around pixel {},{}", centre.x, centre.y));
    check("largest error", result.maxError, limits.maxError, "");
    return text;
}

glm::vec3 heatColor(float error) {
    constexpr std::array<glm::vec3, 5> ramp{
        {{0, 0, 0}, {0.35f, 0.05f, 0.5f}, {0.8f, 0.15f, 0.35f}, {1, 0.55f, 0.15f}, {1, 1, 0.7f}}};
    const float place = std::clamp(error, 0.0f, 0.9999f) * float(ramp.size() - 1);
    return glm::mix(ramp[size_t(place)], ramp[size_t(place) + 1], glm::fract(place));
}

bool onOutline(const LocalError& patch, glm::ivec2 pixel) {
    constexpr int gap = 3;
    const glm::ivec2 outside = glm::max(patch.corner - pixel, pixel - (patch.corner + patch.side - 1));
    return std::max(outside.x, outside.y) == gap;
}

}  // namespace

std::string Comparison::summary() const {
    if (!passed()) return mismatch.empty() ? excess : mismatch;
    return maxError == 0 ? "identical" : fmt::format("mean FLIP {:.3g}, local error {:.3g}", flip, local.error);
}

Comparison compare(const Picture& reference, const Picture& test, const Tolerance& tolerance) {
    if (reference.holdsFloats() != test.holdsFloats()) {
        throw InputError("floats (.exr, .npy) cannot be compared with displayed colours (.png, .jpg)");
    }
    Comparison result{.errors = {reference.width(), reference.height(), 1}};
    if (shapeOf(reference) != shapeOf(test)) {
        std::ranges::fill(result.errors.values, 1.0f);
        result.flip = result.maxError = 1;
        result.psnr = 0;
        result.mismatch = fmt::format("the reference is {}, and the picture {}", shapeOf(reference), shapeOf(test));
        return result;
    }
    const Appearance look(reference, test);
    const int colors = reference.holdsFloats() ? std::min(reference.floats().channels, 3) : 3;
    measureValues(reference, test, colors + int(look.translucent()), result);
    if (result.maxError > 0 || !result.mismatch.empty()) measureAppearance(reference, test, look, result);
    result.excess = excessOf(result, tolerance == Tolerance() ? defaultTolerance : tolerance);
    return result;
}

ByteImage heatMap(const Picture& reference, const Comparison& comparison) {
    const bool outlined = !comparison.passed() && comparison.local.error > *defaultTolerance.local;
    ByteImage map = Appearance(reference, reference).displayed(reference);
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            uint8_t* rgba = &map.at(x, y);
            const float dim = 0.2f * float((rgba[0] + rgba[1] + rgba[2]) * rgba[3]) / (3 * 255 * 255);
            glm::vec3 color = glm::mix(heatColor(comparison.errors.at(x, y)), glm::vec3(1), dim);
            if (outlined && onOutline(comparison.local, {x, y})) color = {0, 1, 1};
            for (int c = 0; c < 4; ++c) rgba[c] = uint8_t(std::lround(255 * glm::vec4(color, 1)[c]));
        }
    }
    return map;
}

Picture differencePicture(const Picture& reference, const Comparison& comparison, ImageFormat format) {
    return holdsFloats(format) ? Picture{comparison.errors} : Picture{heatMap(reference, comparison)};
}

}  // namespace woodward
