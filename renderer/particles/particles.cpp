#include "renderer/particles/particles.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <bit>

#include "renderer/gl/raster_state.hpp"

namespace woodward {

namespace gpu {
#include "shaders/shared/particles.h"
}

namespace {

static_assert(uint32_t(ParticleKind::Smoke) == gpu::smokeParticle && uint32_t(ParticleKind::Snow) == gpu::snowParticle);

/// The emitters that one pass draws.
struct Swarm {
    bool smoke;
    std::vector<gpu::Emitter> emitters;
    uint32_t count = 0;

    /// The sort takes a power of two, and whole workgroups.
    [[nodiscard]] uint32_t sortedCount() const { return std::max(std::bit_ceil(count), 2 * gpu::sortGroupSize); }
};

gpu::Emitter recordOf(const Emitter& emitter, const glm::dmat4& worldFromNode, double seconds) {
    const double lives = seconds / emitter.lifetime;
    constexpr double cycles = 4294967296.0;
    const double cycle = std::floor(lives) - cycles * std::floor(lives / cycles);
    glm::dvec3 velocity(0);
    for (int axis = 0; axis < 3; ++axis) {
        const glm::dvec3 direction(worldFromNode[axis]);
        velocity += direction * (emitter.velocity[axis] / std::max(glm::length(direction), 1e-30));
    }
    return {.worldFromBox = affineRows(glm::scale(worldFromNode, glm::dvec3(emitter.box.halfSize))),
            .color = emitter.color,
            .velocity = velocity,
            .spread = emitter.spread,
            .acceleration = emitter.acceleration,
            .lifetime = emitter.lifetime,
            .emission = emitter.emission,
            .kind = uint32_t(emitter.kind),
            .radius = emitter.radius,
            .count = emitter.count,
            .cycle = uint32_t(std::clamp(cycle, 0.0, cycles - 1)),
            .phase = float(lives - std::floor(lives))};
}

Swarm swarmOf(const Pose& pose, const WorldScale& world, double seconds, bool smoke) {
    Swarm swarm{smoke};
    for (uint32_t seed = 0; const Emitter& emitter : pose.scene().emitters) {
        ++seed;
        const bool emits = pose.visible(emitter.box.node) && emitter.count > 0 && emitter.lifetime > 0;
        if (!emits || (emitter.kind == ParticleKind::Smoke) != smoke) continue;
        gpu::Emitter& record = swarm.emitters.emplace_back(
            recordOf(emitter, world.shifted(pose.worldFromNode(emitter.box.node)), seconds));
        record.seed = seed;
        record.first = std::exchange(swarm.count, swarm.count + emitter.count);
    }
    return swarm;
}

/// Returns what particles/particle.glsl declares. For smoke, `order` takes each puff's depth.
Access light(const Frame& frame, const Swarm& swarm, const Lighting& lighting, const Accesses& order) {
    FrameGraph& graph = frame.graph;
    const std::string name = swarm.smoke ? "smoke" : "streaks";
    const BufferHandle emitters = graph.createBuffer(swarm.emitters.size() * sizeof(gpu::Emitter));
    const BufferHandle records =
        graph.createBuffer(size_t(swarm.count) * gpu::particleTexels * sizeof(glm::vec4), GL_RGBA32F);
    graph.addPass(
        {.name = name + ": emitters", .description = "Uploads the posed emitters.", .accesses = copyTo(emitters)},
        [&graph, emitters, list = swarm.emitters] { graph[emitters].write(list); });
    graph.addCompute(
        {.name = name + ": light",
         .description = "Places each particle, and lights it once from its cluster.",
         .accesses = {frame.viewBlock, lighting.reads, order,
                      frame.parameters(gpu::ParticleCounts{uint32_t(swarm.emitters.size()), swarm.count}),
                      readStorage(gpu::emittersSlot, emitters), writeImage(gpu::particleImageSlot, records)}},
        {.compute = "particles/light.comp", .defines = lighting.defines + gl::define("SMOKE", int(swarm.smoke))},
        size_t(swarm.smoke ? swarm.sortedCount() : swarm.count));
    return sample(gpu::particlesSlot, records);
}

/// The dispatches of particles/sort.comp.
std::vector<glm::uvec3> sortSteps(uint32_t count) {
    std::vector<glm::uvec3> dispatches;
    bool wasLocal = false;
    for (uint32_t span = 2; span <= count; span *= 2) {
        for (uint32_t stride = span / 2; stride > 0; stride /= 2) {
            const bool local = stride <= gpu::sortGroupSize;
            if (!local || !wasLocal) dispatches.emplace_back(span, stride, 0);
            ++dispatches.back().z;
            wasLocal = local;
        }
    }
    return dispatches;
}

void sortBackToFront(FrameGraph& graph, const Access& order, uint32_t count) {
    graph.addPass({.name = "smoke: sort", .description = "Sorts the puffs from back to front.", .accesses = order},
                  [&graph, count] {
                      graph.use({.compute = "particles/sort.comp"});
                      for (const glm::uvec3& steps : sortSteps(count)) {
                          glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
                          glUniform3ui(gpu::sortStepsLocation, steps.x, steps.y, steps.z);
                          glDispatchCompute(count / (2 * gpu::sortGroupSize), 1, 1);
                      }
                  });
}

/// Returns what particles/enlarge.comp reads.
Accesses drawPuffs(const Frame& frame, const Accesses& puffs, uint32_t count, const Occluders& occluders, int scale) {
    FrameGraph& graph = frame.graph;
    const glm::ivec2 size = (frame.view.size + scale - 1) / scale;
    const TextureHandle range = graph.createTexture("", {size, GL_RG32F});
    const TextureHandle near = graph.createTexture("", {size, GL_RGBA16F});
    const TextureHandle far = graph.createTexture("smoke", {size, GL_RGBA16F});
    const Accesses view{frame.viewBlock, frame.parameters(gpu::SmokeParameters{scale}),
                        sample(gpu::depthSlot, occluders.depth)};
    graph.addCompute({.name = "smoke: depth",
                      .description = "Finds the nearest and farthest depth under each texel.",
                      .accesses = {view, writeImage(gpu::resultSlot, range)}},
                     {.compute = "particles/depth_range.comp"}, size);
    graph.addPass(
        {.name = "smoke: draw",
         .description = "Blends the puffs as they show before each of those depths.",
         .accesses = {view, puffs, occluders.veil.reads, frame.blueNoise, sample(gpu::depthRangeSlot, range),
                      colorTarget(0, near), colorTarget(1, far)}},
        [&graph, count, defines = occluders.veil.defines] {
            gl::apply({.blendPremultiplied = true});
            glClearColor(0, 0, 0, 0);
            glClear(GL_COLOR_BUFFER_BIT);
            graph.use({.vertex = "particles/smoke.vert", .fragment = "particles/smoke.frag", .defines = defines});
            glDrawArrays(GL_TRIANGLES, 0, GLsizei(6 * count));
        });
    return {view, sample(gpu::depthRangeSlot, range), sample(gpu::nearSmokeSlot, near), sample(gpu::farSmokeSlot, far)};
}

}  // namespace

void Particles::drawSmoke(const Frame& frame, const Lighting& lighting, const Occluders& occluders, TextureHandle color,
                          std::optional<TextureHandle> responsive) const {
    const Swarm swarm = swarmOf(pose_, world_, seconds_, true);
    if (!settings_.enabled || swarm.count == 0) return;
    const BufferHandle order = frame.graph.createBuffer(swarm.sortedCount() * sizeof(glm::uvec2));
    const Access records = light(frame, swarm, lighting, writeStorage(gpu::particleOrderSlot, order));
    sortBackToFront(frame.graph, writeStorage(gpu::particleOrderSlot, order), swarm.sortedCount());
    const Accesses smoke = drawPuffs(frame, {records, readStorage(gpu::particleOrderSlot, order)}, swarm.count,
                                     occluders, settings_.halfResolution ? 2 : 1);
    frame.addScreenPass({.name = "smoke: enlarge",
                         .description = "Lays the smoke over the picture, by each pixel's depth.",
                         .accesses = {smoke, writeImage(gpu::resultSlot, color)}},
                        {.compute = "particles/enlarge.comp"});
    if (!responsive) return;
    frame.addScreenPass({.name = "smoke: responsive",
                         .description = "Tells TAA to keep less history under smoke.",
                         .accesses = {smoke, writeImage(gpu::resultSlot, *responsive)}},
                        {.compute = "particles/enlarge.comp", .defines = gl::define("RESPONSIVE", 1)});
}

void Particles::drawStreaks(const Frame& frame, const Lighting& lighting, const Occluders& occluders,
                            TextureHandle color) const {
    const Swarm swarm = swarmOf(pose_, world_, seconds_, false);
    if (!settings_.enabled || swarm.count == 0) return;
    frame.graph.addPass(
        {.name = "streaks: draw",
         .description = "Draws rain, snow and sparks through the pixel filter.",
         .accesses = {frame.viewBlock, light(frame, swarm, lighting, {}), occluders.veil.reads,
                      depthTest(occluders.depth), colorTarget(0, color)}},
        [&graph = frame.graph, count = swarm.count, defines = occluders.veil.defines] {
            gl::apply({.depthTest = GL_GREATER, .blendPremultiplied = true});
            graph.use({.vertex = "particles/streak.vert", .fragment = "particles/streak.frag", .defines = defines});
            glDrawArrays(GL_TRIANGLES, 0, GLsizei(6 * count));
        });
}

TextureHandle Particles::withStreaks(const Frame& frame, const Lighting& lighting, const Occluders& occluders,
                                     TextureHandle resolved) const {
    if (!settings_.enabled || swarmOf(pose_, world_, seconds_, false).count == 0) return resolved;
    const TextureHandle copy = frame.screenTexture("streaked", GL_RGBA16F);
    frame.addScreenPass({.name = "streaks: copy",
                         .description = "Keeps the streaks out of TAA's history.",
                         .accesses = {sample(gpu::resolvedSlot, resolved), writeImage(gpu::resultSlot, copy)}},
                        {.compute = "particles/copy.comp"});
    gpu::View steady = frame.view;
    steady.clipFromWorld = steady.steadyClipFromWorld;
    drawStreaks(frame.withView(steady), lighting, occluders, copy);
    return copy;
}

}  // namespace woodward
