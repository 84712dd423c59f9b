#include "app/pipeline/post_process.hpp"

#include <algorithm>
#include <numeric>

#include "app/pipeline/frame.hpp"
#include "post/ao/ao.hpp"
#include "post/gpu.hpp"
#include "renderer/gl/read_back.hpp"
#include "renderer/sampling/blue_noise.hpp"
#include "renderer/view.hpp"
#include "scenes/error.hpp"

namespace woodward {
namespace gpu {
#include "shaders/shared/darken.h"
}  // namespace gpu

namespace {

glm::ivec2 sizeOf(const FloatImage& image) {
    return {image.width, image.height};
}

void checkBuffer(const FloatImage& buffer, std::string_view name, int channels, const FloatImage& color) {
    if (buffer.channels != channels) throw InputError("{} has {} channels, not {}", name, buffer.channels, channels);
    if (sizeOf(buffer) == sizeOf(color)) return;
    throw InputError("{} is {}x{} pixels, but colour is {}x{}", name, buffer.width, buffer.height, color.width,
                     color.height);
}

void check(const PostInput& input, const Settings& settings) {
    checkBuffer(input.color, "colour", 4, input.color);
    if (input.depth) checkBuffer(*input.depth, "depth", 1, input.color);
    if (input.velocity) checkBuffer(*input.velocity, "velocity", 2, input.color);
    const auto require = [](bool on, std::string_view effect, bool present, std::string_view buffer) {
        if (on && !present) throw InputError("{0} needs a {1} buffer (--{1} FILE)", effect, buffer);
    };
    const bool dof = settings.dof.mode != DofMode::Off;
    require(dof, "depth of field", input.depth.has_value(), "depth");
    require(settings.ao.enabled, "ambient occlusion", input.depth.has_value(), "depth");
    require(settings.motionBlur.enabled, "motion blur", input.velocity.has_value(), "velocity");
    require(settings.motionBlur.enabled, "motion blur", input.depth.has_value(), "depth");
    if (dof && !settings.dof.autoFocus.node.empty())
        throw InputError("dof.focus_node needs a scene; use dof.auto_focus");
}

/// A camera at the origin, in a scene that is the box of what it sees.
gpu::View viewOf(const FloatImage& depth, double verticalFov) {
    const double pixelSide = 2 * std::tan(verticalFov / 2) / depth.height;
    Box seen;
    for (int y = 0; y < depth.height; ++y) {
        for (int x = 0; x < depth.width; ++x) {
            const glm::dvec2 ray = (glm::dvec2(x, y) - glm::dvec2(sizeOf(depth)) / 2.0) * pixelSide;
            if (depth.at(x, y) > 0) seen.grow(glm::dvec3(ray.x, -ray.y, -1) * double(depth.at(x, y)));
        }
    }
    const Viewpoint viewpoint{.verticalFov = verticalFov, .near = seen.empty() ? 1 : -seen.max.z};
    return makeView(viewpoint, viewpoint, {}, sizeOf(depth), WorldScale(seen));
}

/// A power of two that puts the mean well within a half float's range, and the brightest pixel inside it.
float preExposureOf(const FloatImage& color) {
    double sum = 0;
    double brightest = 0;
    for (size_t i = 0; i < color.values.size(); ++i) {
        if (i % 4 == 3) continue;
        sum += color.values[i];
        brightest = std::max<double>(brightest, color.values[i]);
    }
    const double ideal = sum > 0 ? std::min(16 * double(color.values.size()) / sum, 32768 / brightest) : 1;
    return float(std::exp2(std::clamp(std::floor(std::log2(ideal)), -100.0, 100.0)));
}

void scaleLight(FloatImage& color, float factor) {
    for (size_t i = 0; i < color.values.size(); ++i) color.values[i] *= i % 4 == 3 ? 1 : factor;
}

gl::Texture uploaded(const FloatImage& image, GLenum format) {
    gl::Texture texture({sizeOf(image), format});
    texture.write(image.values.data(), GL_FLOAT);
    return texture;
}

TextureHandle occluded(const Frame& frame, TextureHandle color, TextureHandle depth, const AoSettings& settings) {
    if (!settings.enabled) return color;
    const TextureHandle occlusion = ambientOcclusion(frame, depth, settings, Averaging::None);
    const TextureHandle result = frame.screenTexture("occluded", GL_RGBA16F);
    frame.addScreenPass({.name = "occlude",
                         .description = "Darkens a finished picture by its ambient occlusion.",
                         .accesses = {sample(gpu::colorSlot, color), sample(gpu::darkeningSlot, occlusion),
                                      writeImage(gpu::resultSlot, result)}},
                        {.compute = "post/darken.comp"});
    return result;
}

}  // namespace

PostResult postProcess(gl::Device& device, PostInput input, const Settings& settings) {
    checkPictureSize(sizeOf(input.color), device.info());
    check(input, settings);
    FloatImage depth = std::move(input.depth).value_or(FloatImage(input.color.width, input.color.height, 1));
    gpu::View view = viewOf(depth, input.verticalFov);
    view.preExposure = preExposureOf(input.color);
    scaleLight(input.color, view.preExposure);
    for (float& value : depth.values) value = value > 0 ? view.depthTerms.x / value : 0;

    const gl::Texture colorTexture = uploaded(input.color, GL_RGBA32F);
    const gl::Texture depthTexture = uploaded(depth, GL_R32F);
    const gl::Texture velocityTexture = input.velocity ? uploaded(*input.velocity, GL_RG32F) : gl::Texture();
    const gl::Texture noise = makeBlueNoiseTexture();

    FrameGraph graph(device);
    graph.beginFrame(true);
    const Frame frame(graph, view, graph.import(noise));
    ShotBuffers buffers{.depth = graph.import(depthTexture), .antiAliased = input.antiAliased};
    if (input.velocity) buffers.velocity = graph.import(velocityTexture);
    const TextureHandle color = occluded(frame, graph.import(colorTexture), buffers.depth, settings.ao);
    const TextureHandle display = listPostStack(frame, color, buffers, {.hasBackground = true}, settings);
    graph.execute(std::array<std::string, 2>{"color", "display"});

    PostResult result{gl::readFloats(graph[graph.find("color")], 4), gl::readBytes(graph[display])};
    device.check();
    scaleLight(result.color, 1 / view.preExposure);
    return result;
}

}  // namespace woodward
