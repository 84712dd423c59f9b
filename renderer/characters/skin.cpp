#include "renderer/characters/skin.hpp"

#include <algorithm>

namespace woodward {

SkinScattering::SkinScattering(const Frame& frame, const FrameGeometry& geometry, const SssSettings& settings,
                               bool averaged) {
    const auto isSkin = [](const Batch& batch) {
        return (batch.state.material.variant.features & gpu::featureSkin) != 0;
    };
    if (std::ranges::none_of(geometry.batches.opaque(), isSkin)) return;
    // These do not follow what is on screen, or a face that came into view would compile every shader again.
    targets_.defines = gl::define("SKIN_APART", int(settings.enabled)) +
                       gl::define("SKIN_BLOCKS_LIGHT", int(!settings.enabled || !settings.transmission));
    const std::optional<gpu::Region> region = regionOf(gpu::featureSkin, geometry, frame.view);
    if (!settings.enabled || !region) return;

    const int lines = averaged ? 1 : 4;
    parameters_ = {*region, (settings.taps - 1) / 2, lines};
    light_ = frame.screenTexture("skin_light", GL_RGBA16F);
    albedo_ = frame.screenTexture("skin_albedo", GL_RGBA16F);
    targets_.textures = {{gpu::skinLightTargetSlot, light_}, {gpu::skinAlbedoTargetSlot, albedo_}};
    addClear(frame, "skin: clear", *region, {light_});
}

void SkinScattering::scatter(const Frame& frame, const Prepass& prepass, TextureHandle color) const {
    if (!parameters_) return;
    const TextureHandle halfway = frame.screenTexture("skin_halfway", GL_RGBA16F);
    const Accesses reads{frame.viewBlock, frame.blueNoise, frame.parameters(*parameters_), prepass.reads};
    const glm::ivec2 threads = parameters_->region.end - parameters_->region.first;
    frame.graph.addCompute(
        {.name = "skin: scatter",
         .description = "Blurs the diffuse light of skin along a random line.",
         .accesses = {reads, sample(gpu::skinLightSlot, light_), writeImage(gpu::resultSlot, halfway)}},
        {.compute = "characters/scatter.comp"}, threads);
    frame.graph.addCompute({.name = "skin: scatter across",
                            .description = "Blurs it across that line, colours it and adds it to the highlights.",
                            .accesses = {reads, sample(gpu::skinLightSlot, halfway),
                                         sample(gpu::skinAlbedoSlot, albedo_), writeImage(gpu::resultSlot, color)}},
                           {.compute = "characters/scatter.comp", .defines = gl::define("SECOND_PASS", 1)}, threads);
}

}  // namespace woodward
