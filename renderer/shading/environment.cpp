#include "renderer/shading/environment.hpp"

#include <tbb/parallel_for.h>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/packing.hpp>
#include <glm/gtx/component_wise.hpp>

#include "scenes/error.hpp"

namespace woodward {
namespace {

constexpr int reflectionSide = 256;
constexpr int irradianceSide = 16;

gl::TextureShape cubeShape(int side, int levels = 1) {
    return {glm::ivec2(side), GL_RGBA16F, levels, GL_TEXTURE_CUBE_MAP};
}

glm::vec3 radianceAt(const FloatImage& image, int x, int y) {
    return {image.at(x, y, 0), image.at(x, y, 1), image.at(x, y, 2)};
}

struct Brightness {
    double mean = 0;
    float peak = 0;
};

Brightness brightnessOf(const FloatImage& panorama) {
    Brightness brightness;
    for (int y = 0; y < panorama.height; ++y) {
        double row = 0;
        for (int x = 0; x < panorama.width; ++x) {
            const float value = glm::compMax(radianceAt(panorama, x, y));
            row += value;
            brightness.peak = std::max(brightness.peak, value);
        }
        const double step = glm::pi<double>() / panorama.height;
        brightness.mean += row / panorama.width * (std::cos(y * step) - std::cos((y + 1) * step)) / 2;
    }
    return brightness;
}

void fillCube(FrameGraph& graph, std::string_view shader, TextureHandle source, TextureHandle cube, int level,
              const gpu::Prefilter& parameters) {
    const gl::TextureShape& shape = graph.shape(cube);
    graph.addCompute(
        {.name = "blur",
         .description = "Fills one level of a cube with a blur of another.",
         .accesses = {graph.constants(gpu::parametersSlot, parameters), sample(gpu::environmentSourceSlot, source),
                      writeImage(gpu::resultSlot, cube, level)}},
        {.compute = shader, .defines = gl::define("CUBE_ARRAY", int(shape.target == GL_TEXTURE_CUBE_MAP_ARRAY))},
        glm::ivec3(shape.size >> level, 6));
}

}  // namespace

void blurForRoughness(FrameGraph& graph, TextureHandle sharp, TextureHandle blurred, int cube) {
    graph.addPass({.name = "mipmaps",
                   .description = "Halves a cube again and again.",
                   .accesses = {sample(0, sharp), copyTo(sharp), copyTo(blurred)}},
                  [&graph, sharp, blurred, cube] {
                      glMemoryBarrier(GL_ALL_BARRIER_BITS);  // GL does not say how the driver will read it.
                      glGenerateTextureMipmap(graph[sharp].name());
                      const gl::TextureShape& shape = graph.shape(blurred);
                      glCopyImageSubData(graph[sharp].name(), GL_TEXTURE_CUBE_MAP, 0, 0, 0, 0, graph[blurred].name(),
                                         shape.target, 0, 0, 0, 6 * cube, shape.size.x, shape.size.y, 6);
                  });
    for (int level = 1; level < gpu::reflectionLevels; ++level) {
        const float roughness = std::pow(float(level) / (gpu::reflectionLevels - 1), gpu::roughnessCurve);
        // Each level has a quarter of the texels, and a wider lobe to cover. A small cube has less detail to miss.
        const int samples = std::min(4 << (2 * level), graph.shape(sharp).size.x < reflectionSide ? 96 : 1024);
        fillCube(graph, "shading/reflection_cube.comp", sharp, blurred, level, {roughness, samples, 6 * cube});
    }
}

Environment::Environment(gl::Device& device, const FloatImage& panorama) {
    const glm::ivec2 size(panorama.width, panorama.height);
    if (glm::compMax(size) > device.info().maxTextureSize) {
        throw InputError("the environment is {}x{}, and this device takes at most {} a side", size.x, size.y,
                         device.info().maxTextureSize);
    }
    const Brightness brightness = brightnessOf(panorama);
    meanRadiance_ = float(brightness.mean);
    if (meanRadiance_ > 0) scale_ = std::max(meanRadiance_, brightness.peak / 60000);

    std::vector<uint64_t> texels(size_t(size.x) * size.y);
    tbb::parallel_for(0, size.y, [&](int y) {
        for (int x = 0; x < size.x; ++x) {
            texels[size_t(y) * size.x + x] = glm::packHalf4x16(glm::vec4(radianceAt(panorama, x, y) / scale_, 1));
        }
    });
    panorama_ = gl::Texture({size});
    panorama_.write(texels.data(), GL_HALF_FLOAT);
    glTextureParameteri(panorama_.name(), GL_TEXTURE_WRAP_S, GL_REPEAT);

    if (texels.size() > 1) {
        prefilter(device);
        return;
    }
    uniformRadiance_ = radianceAt(panorama, 0, 0);
    for (gl::Texture* cube : {&reflection_, &irradiance_}) {
        *cube = gl::Texture(cubeShape(1));
        glClearTexImage(cube->name(), 0, GL_RGBA, GL_HALF_FLOAT, texels.data());
    }
}

void Environment::prefilter(gl::Device& device) {
    reflection_ = gl::Texture(cubeShape(reflectionSide, gpu::reflectionLevels));
    irradiance_ = gl::Texture(cubeShape(irradianceSide));

    FrameGraph graph(device);
    const TextureHandle reflection = graph.import(reflection_, "reflection");
    const TextureHandle sharp =
        graph.createTexture("sharp", cubeShape(reflectionSide, gl::fullLevelCount(glm::ivec2(reflectionSide))));
    const int panoramaTexelsPerTexel = panorama_.shape().size.x / (4 * reflectionSide);
    fillCube(graph, "shading/cube_from_panorama.comp", graph.import(panorama_), sharp, 0,
             {.samples = panoramaTexelsPerTexel + 1});
    blurForRoughness(graph, sharp, reflection);
    fillCube(graph, "shading/irradiance_cube.comp", sharp, graph.import(irradiance_, "irradiance"), 0, {.samples = 32});
    graph.execute(std::array<std::string, 2>{"reflection", "irradiance"});
}

FrameEnvironment Environment::import(FrameGraph& graph, const EnvironmentSettings& settings, float gain,
                                     const Background& background) const {
    const float angle = glm::radians(settings.rotation);
    const float strength = gain * settings.intensity;
    const glm::vec4 everywhere(uniformRadiance_.value_or(glm::vec3(0)) * strength, 1);
    const Access block = graph.constants(
        gpu::environmentSlot,
        gpu::Environment{
            background.value_or(everywhere), everywhere, {std::cos(angle), std::sin(angle)}, scale_ * strength, gain});
    return {.light = {block, sample(gpu::reflectionCubeSlot, graph.import(reflection_)),
                      sample(gpu::irradianceCubeSlot, graph.import(irradiance_))},
            .sky = {block, sample(gpu::environmentSourceSlot, graph.import(panorama_))},
            .plainSky = background || uniformRadiance_};
}

void drawSky(const Frame& frame, const FrameEnvironment& environment, TextureHandle depth, TextureHandle color) {
    frame.addScreenPass(
        {.name = "sky",
         .description = "Fills the pixels that hit nothing.",
         .accesses = {environment.sky, sample(gpu::depthSlot, depth), writeImage(gpu::resultSlot, color)}},
        {.compute = "shading/sky.comp", .defines = gl::define("PANORAMA", int(!environment.plainSky))});
}

}  // namespace woodward
