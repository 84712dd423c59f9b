#pragma once

#include "renderer/lights/scene_lights.hpp"
#include "renderer/pace.hpp"
#include "renderer/shadows/casters.hpp"
#include "renderer/shadows/light_views.hpp"
#include "renderer/shadows/settings.hpp"

namespace woodward {

/// What the shadows of a frame are for.
struct ShadowScene {
    const Pose& pose;
    const WorldScale& world;
    const FrameGeometry& geometry;
    SceneLights& lights;
    uint32_t visibleZones;
    bool seenFromElsewhere;  ///< Mirrors or probes show what the camera does not.
    bool surrounds;          ///< Mirrors or fog need fine cascades all around the camera.
    Pace pace;
    int stillFrames;
};

/// The shadow maps of points, spots and projectors: which lights have them, how large, and which are out of date.
class LocalShadows {
public:
    LocalShadows() = default;
    /// Each of `slots` lights can have six maps, after those of the suns.
    LocalShadows(const std::vector<AtlasTile>& pages, size_t slots, float guard);

    /// Chooses among `candidates`, writes the records of all maps, and returns those that must be drawn.
    std::vector<MapUpdate> update(const gpu::View& view, const ShadowScene& scene, std::span<const uint32_t> candidates,
                                  int budget, std::span<gpu::ShadowMap> records);

private:
    /// A light that deserves a shadow.
    struct Wish {
        uint32_t light;
        double importance;
        double side;  // Of its maps, if that could be any number.
        size_t mapCount;
    };

    enum class Content : uint8_t { Missing, Stale, Fresh };

    struct Slot {
        std::optional<uint32_t> light;
        std::vector<AtlasTile> tiles;
        std::vector<LightView> views;  // As they were drawn.
        std::array<Content, gpu::cubeFaces> content{};
        float strength = 0;
        int waited = 0;  // Frames since it fell out of date.
    };

    [[nodiscard]] std::vector<Wish> rank(const gpu::View& view, const ShadowScene& scene,
                                         std::span<const uint32_t> candidates) const;
    void shrinkToFit(std::vector<Wish>& wishes) const;
    void fade(std::span<const Wish> wishes, const ShadowScene& scene);
    /// Returns whether the slot has new tiles.
    bool resize(Slot& slot, const Wish& wish);
    /// Brings one light up to date if `budget` allows, and takes the cost from it.
    void refresh(size_t index, const Wish& wish, const gpu::View& view, const ShadowScene& scene, int& budget,
                 std::vector<MapUpdate>& updates);
    [[nodiscard]] std::optional<size_t> slotOf(std::optional<uint32_t> light) const;

    TileAllocator tiles_;
    std::vector<Slot> slots_;
    std::vector<bool> wasDark_;  // By light, in the last frame.
    double texels_ = 0;
    int pageSide_ = 0;
    float guard_ = 0;
};

}  // namespace woodward
