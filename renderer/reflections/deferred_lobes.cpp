#include "renderer/reflections/deferred_lobes.hpp"

namespace woodward {

DeferredLobes::DeferredLobes(const Frame& frame, bool gloss, bool ambient)
    : defines_(gl::define("DEFER_GLOSS", int(gloss || ambient)) + gl::define("DEFER_AMBIENT", int(ambient))) {
    const auto add = [&](const char* name, GLenum format, unsigned target, unsigned sampler) {
        targets_.emplace_back(target, frame.screenTexture(name, format));
        reads_ = {reads_, sample(sampler, targets_.back().second)};
    };
    if (gloss || ambient) {
        add("lobe", GL_RGBA16, gpu::lobeTargetSlot, gpu::lobeSlot);
        add("gloss_weight", GL_RGBA16F, gpu::glossWeightTargetSlot, gpu::glossWeightSlot);
    }
    if (ambient) add("ambient_weight", GL_RGBA16F, gpu::ambientWeightTargetSlot, gpu::ambientWeightSlot);
}

Lighting DeferredLobes::reader(const Lighting& lighting, TextureHandle depth) const {
    return lighting.with({reads_, sample(gpu::depthSlot, depth)}, defines_);
}

void applyReflections(const Frame& frame, const DeferredLobes& lobes, const Lighting& lighting, TextureHandle depth,
                      const SharpReflections& sharp, TextureHandle color, TextureHandle responsive) {
    if (lobes.targets().empty()) return;
    Lighting inputs = lobes.reader(lighting, depth);
    if (sharp.traced) inputs = inputs.with(sample(gpu::tracedSlot, *sharp.traced), gl::define("TRACED", 1));
    if (sharp.mirrored) inputs = inputs.with(sample(gpu::mirroredSlot, *sharp.mirrored), gl::define("MIRRORED", 1));
    if (sharp.traced || sharp.mirrored)
        inputs = inputs.with(writeImage(gpu::reflectionResponsiveImageSlot, responsive));
    frame.addScreenPass(
        {.name = "reflections",
         .description = "Adds the light of probes, mirrors, screen-space reflections and the environment.",
         .accesses = {inputs.reads, writeImage(gpu::resultSlot, color)}},
        {.compute = "reflections/apply.comp", .defines = inputs.defines});
}

}  // namespace woodward
