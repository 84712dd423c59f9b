#include "renderer/shadows/shadows.hpp"

#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <random>

#include "renderer/sampling/blue_noise.hpp"
#include "renderer/shadows/wanted_tiles.hpp"

namespace woodward {
namespace {

constexpr uint32_t sunMaps = gpu::mostSuns * gpu::cascadeCount;

float guardFor(const ShadowSettings& settings) {
    return 1.3f * settings.filterRadius + 2;  // The filter, and the lift along the normal.
}

GLenum formatFor(const ShadowScene& scene) {
    return scene.geometry.computeShadows ? GL_R32F : GL_DEPTH_COMPONENT32F;
}

/// Cascades that serve one frame, and in it only the camera's opaque surfaces, need hold no more than those look up.
bool mayBeSparse(const ShadowScene& scene) {
    const FrameGeometry& geometry = scene.geometry;
    return geometry.computeShadows && scene.pace == Pace::Moving && !scene.seenFromElsewhere && !scene.surrounds &&
           !geometry.hasLayers && geometry.batches.characterInstances().empty();
}

/// A fit builds on the last one, so a frame that is replayed must not run it again.
void addFit(FrameGraph& graph, const Accesses& accesses) {
    const gl::ProgramSource program{.compute = "shadows/fit_cascades.comp"};
    graph.addPass({.name = "cascades fit",
                   .description = "Fits a sun's cascades around what the camera sees.",
                   .accesses = accesses,
                   .prepare = [program](gl::ProgramLibrary& library) { library.prepare(program); }},
                  [&graph, program, done = false]() mutable {
                      graph.use(program);
                      if (!std::exchange(done, true)) glDispatchCompute(1, 1, 1);
                  });
}

std::vector<float> noiseTile(ShadowNoise kind) {
    std::vector<float> turns;
    std::minstd_rand random(1);
    for (const uint16_t rank : smallBlueNoiseRanks()) {
        const auto white = uint8_t(random() >> 8);
        turns.push_back(kind == ShadowNoise::None ? 0 : float(kind == ShadowNoise::Blue ? rank : white) / 256);
    }
    return turns;
}

/// Three eighths of a turn a frame come round in eight frames, as TAA's jitter does. A still view fills the gaps.
float turnOfFrame(int index, int stillFrames, ShadowNoise kind) {
    const int rounds = stillFrames / 8;
    return kind == ShadowNoise::None ? 0 : float(index * 3 & 7) / 8 + glm::fract(float(rounds) * 0.618034f) / 8;
}

}  // namespace

void Shadows::restart(const ShadowScene& scene, const ShadowSettings& settings, const gl::DeviceInfo& device) {
    settings_ = settings;
    suns_.clear();
    others_.clear();
    const std::span lights = scene.pose.lights();
    for (uint32_t index = 0; index < lights.size(); ++index) {
        scene.lights.setShadow(index, gpu::none);
        if (!settings.enabled || !lights[index].castsShadows) continue;
        (lights[index].type == LightType::Directional ? suns_ : others_).push_back(index);
    }
    std::ranges::stable_sort(suns_, std::greater(), [&](uint32_t index) {
        return glm::compMax(lights[index].color) * lights[index].intensity;
    });
    for (; suns_.size() > gpu::mostSuns; suns_.pop_back()) others_.push_back(suns_.back());
    for (uint32_t sun = 0; sun < suns_.size(); ++sun) scene.lights.setShadow(suns_[sun], sun * gpu::cascadeCount);

    const size_t slots = std::min<size_t>(others_.size(), settings.localLights);
    const int sunPages = int(suns_.size() * gpu::cascadeCount);
    const int pageCount = sunPages + std::min(2 * int(slots), settings.atlasPages);
    const int columns = std::max(int(std::ceil(std::sqrt(pageCount))), 1);
    constexpr int longestSide = 16384;
    const int side = int(std::bit_floor(
        unsigned(std::min(settings.resolution, std::min(device.maxTextureSize, longestSide) / columns))));
    pages_.clear();
    for (int i = 0; i < pageCount; ++i) pages_.push_back({glm::ivec2(i % columns, i / columns) * side, side});
    locals_ = LocalShadows({pages_.begin() + sunPages, pages_.end()}, slots, guardFor(settings));
    wholeViews_.assign(suns_.size(), {});
    records_.resize(sunMaps + slots * gpu::cubeFaces);

    const gl::TextureShape shape{glm::max(glm::ivec2(columns, (pageCount + columns - 1) / columns) * side, 1),
                                 formatFor(scene)};
    if (pages_.empty() || atlas_.shape() != shape) atlas_ = {};
    if (pages_.empty()) return;
    if (atlas_.name() == 0) atlas_ = gl::Texture(shape);
    maps_ = gl::Buffer(records_.size() * sizeof(gpu::ShadowMap));
    maps_.fillWithZeros();
    fits_ = gl::Buffer(gpu::mostSuns * sizeof(gpu::CascadeFit));
    noise_ = gl::Buffer::of(noiseTile(settings.noise));
}

std::vector<MapUpdate> Shadows::updateCascades(const Frame& frame, const ShadowScene& scene, const Accesses& inputs,
                                               BufferHandle maps) {
    std::vector<MapUpdate> updates;
    const uint32_t wereSparse = std::exchange(sparseMaps_, 0);
    for (uint32_t sun = 0; sun < suns_.size(); ++sun) {
        const bool continues = wholeViews_[sun].kind != gpu::unusedMap;
        const bool rests = scene.stillFrames > 0 && continues;
        if (rests && wereSparse == 0) continue;
        const Light& light = scene.pose.lights()[suns_[sun]];
        const LightView whole = viewsOf(light, worldFromLamp(light, scene.pose, scene.world), scene.geometry.extent)[0];
        const uint32_t first = sun * gpu::cascadeCount;
        const uint32_t last = first + gpu::cascadeCount - 1;
        // The last cascade does not follow the camera.
        const bool wholeChanged = std::exchange(wholeViews_[sun], whole) != whole || !scene.geometry.disturbed.empty();
        if (mayBeSparse(scene)) sparseMaps_ |= (1u << (wholeChanged ? last + 1 : last)) - (1u << first);
        if (wholeChanged || (wereSparse >> last & 1) != 0) {
            maps_.write(std::array{whole.in(pages_[last], guardFor(settings_))}, last);
            updates.push_back({last, pages_[last]});
        }
        gpu::CascadeParameters parameters{.sun = sun, .continues = continues, .surrounds = scene.surrounds};
        for (uint32_t map = first; map < last; ++map) {
            parameters.centres[map - first] = {pages_[map].centre(), 0, 0};
            updates.push_back({map, pages_[map]});
        }
        if (rests) continue;  // A new fit would shift the shadows.
        addFit(frame.graph,
               {frame.viewBlock, inputs, frame.parameters(parameters), writeStorage(gpu::shadowMapsSlot, maps),
                writeStorage(gpu::cascadeFitsSlot, frame.graph.import(fits_))});
    }
    return updates;
}

Lighting Shadows::update(const Frame& frame, const Lighting& lighting, ShadowScene scene, TextureHandle depth,
                         const ShadowSettings& settings) {
    FrameGraph& graph = frame.graph;
    if (std::exchange(stale_, false) || settings != settings_ ||
        (!pages_.empty() && atlas_.shape().format != formatFor(scene)))
        scene.pace = Pace::Restart;
    if (scene.pace == Pace::Restart) restart(scene, settings, graph.device().info());
    if (pages_.empty()) return lighting;

    const TextureHandle atlas = graph.import(atlas_, "shadow_atlas");
    const BufferHandle maps = graph.import(maps_);
    const Access filter =
        graph.constants(gpu::shadowFilterSlot,
                        gpu::ShadowFilter{.radius = settings.filterRadius,
                                          .guard = guardFor(settings),
                                          .turn = turnOfFrame(frame.view.frameIndex, scene.stillFrames, settings.noise),
                                          .slack = float(1e-6 * scene.geometry.extent.radius()),
                                          .mapCount = uint32_t(records_.size())});
    const Accesses reads{filter, readStorage(gpu::shadowMapsSlot, maps),
                         readUniforms(gpu::cascadesSlot, maps, sunMaps * sizeof(gpu::ShadowMap)),
                         readStorage(gpu::shadowNoiseSlot, graph.import(noise_))};
    const std::vector<MapUpdate> cascades = updateCascades(frame, scene, {filter, sample(gpu::depthSlot, depth)}, maps);
    std::optional<Access> wantedTiles;
    if (sparseMaps_ != 0) wantedTiles = findWantedTiles(frame, reads, depth, suns_.size(), sparseMaps_);
    drawCasters(frame, scene.geometry, "cascades", cascades, maps, atlas, wantedTiles);

    if (scene.stillFrames <= 1 || scene.pace == Pace::Restart) {
        std::ranges::fill(records_, gpu::ShadowMap{});
        drawCasters(frame, scene.geometry, "local shadows",
                    locals_.update(frame.view, scene, others_, settings.updates, records_), maps, atlas);
        maps_.write(std::span(records_).subspan(sunMaps), sunMaps);
    }
    scene.lights.upload();
    return lighting.with({reads, sample(gpu::shadowAtlasSlot, atlas)},
                         gl::define("SHADOWS", 1) + gl::define("SUN_SHADOWS", int(suns_.size())) +
                             gl::define("LOCAL_SHADOWS", int(records_.size() > sunMaps)));
}

}  // namespace woodward
