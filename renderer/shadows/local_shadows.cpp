#include "renderer/shadows/local_shadows.hpp"

#include <glm/gtx/component_wise.hpp>

#include <algorithm>

namespace woodward {
namespace {

constexpr int smallestSide = 64;
constexpr float fadeStep = 1.0f / 16;

uint32_t firstMapOf(size_t slot) {
    return gpu::mostSuns * gpu::cascadeCount + uint32_t(slot) * gpu::cubeFaces;
}

int roundedSide(double side) {
    return std::max(int(std::exp2(std::round(std::log2(side)))), smallestSide);
}

/// A ball in which a light matters.
struct Influence {
    glm::dvec3 centre;
    double radius;
};

Influence influenceOf(const Light& light, const gpu::Light& record, const Box& extent) {
    if (light.type == LightType::Directional) return {extent.centre(), extent.radius()};
    const double range = std::min<double>(
        light.range.value_or(INFINITY), glm::distance(glm::dvec3(record.position), extent.centre()) + extent.radius());
    if (light.type != LightType::Projector) return {record.position, range};
    return {glm::dvec3(record.position) + glm::dvec3(record.axis) * range / 2.0,
            glm::length(glm::dvec3(light.halfSize, range / 2))};
}

/// About the illuminance that a light brings near the camera, times the share of the picture that gets it.
double importanceOf(const Light& light, const Influence& influence, double distance, double sceneRadius) {
    const double strength = glm::compMax(light.color) * light.intensity;
    if (light.type == LightType::Directional) return strength;
    const double nearness = std::min(influence.radius, sceneRadius) / 4;
    const double beam = light.type == LightType::Projector ? 4 * glm::compMul(light.halfSize)
                        : light.type == LightType::Spot    ? std::sin(light.outerConeAngle)
                                                           : 1;
    return strength * beam / (distance * distance + nearness * nearness);
}

/// The side at which a texel is about as large as a pixel, where the light is brightest.
double idealSide(const Light& light, const Influence& influence, double distance, const gpu::View& view) {
    const bool parallel = light.type == LightType::Directional || light.type == LightType::Projector;
    const double bright =
        parallel ? influence.radius : std::min(influence.radius / 2, std::max(distance, influence.radius / 100));
    const double width = light.type == LightType::Projector ? glm::compMax(light.halfSize) : bright;
    const double pixel =
        std::abs(view.rayScale.y) * (view.orthographic != 0 ? 1 : std::max(distance - bright / 2, bright / 4));
    return 4 * width / pixel;
}

bool overlap(const Box& a, const Box& b) {
    return glm::all(glm::lessThanEqual(a.min, b.max)) && glm::all(glm::lessThanEqual(b.min, a.max));
}

}  // namespace

LocalShadows::LocalShadows(const std::vector<AtlasTile>& pages, size_t slots, float guard)
    : tiles_(pages), slots_(slots), pageSide_(pages.empty() ? 0 : pages[0].side), guard_(guard) {
    texels_ = double(pages.size()) * pageSide_ * pageSide_;
}

std::optional<size_t> LocalShadows::slotOf(std::optional<uint32_t> light) const {
    const auto found = std::ranges::find(slots_, light, &Slot::light);
    return found == slots_.end() ? std::nullopt : std::optional<size_t>(found - slots_.begin());
}

std::vector<LocalShadows::Wish> LocalShadows::rank(const gpu::View& view, const ShadowScene& scene,
                                                   std::span<const uint32_t> candidates) const {
    const glm::dvec3 eye(view.worldFromView[3]);
    const glm::dmat4 clipFromWorld = view.steadyClipFromWorld;
    const Box& extent = scene.geometry.extent;
    std::vector<Wish> wishes;
    for (const uint32_t index : candidates) {
        const gpu::Light& record = scene.lights.lights()[index];
        if (record.zones == 0) continue;
        const Light& light = scene.pose.lights()[index];
        const Influence influence = influenceOf(light, record, extent);
        const double distance = glm::distance(eye, influence.centre);
        double importance = importanceOf(light, influence, distance, extent.radius());
        const Box ball{influence.centre - influence.radius, influence.centre + influence.radius};
        // Those out of sight take what is left over, and so need not fade in when they appear.
        if ((record.zones & scene.visibleZones) == 0 || !mayBeInView(ball, clipFromWorld)) importance /= 16;
        // Two lights of about equal rank must not take turns.
        if (record.shadow != gpu::none && scene.pace != Pace::Restart) importance *= 1.5;
        wishes.push_back({index, importance, idealSide(light, influence, distance, view)});
    }
    const auto end = wishes.begin() + ptrdiff_t(std::min(wishes.size(), slots_.size()));
    std::ranges::partial_sort(wishes, end, {},
                              [](const Wish& wish) { return std::pair(-wish.importance, wish.light); });
    wishes.erase(end, wishes.end());
    for (Wish& wish : wishes) {
        wish.mapCount = viewsOf(scene.pose.lights()[wish.light], glm::dmat4(1), extent).size();
        wish.side = std::clamp<double>(wish.side, smallestSide, wish.mapCount == 1 ? pageSide_ : pageSide_ / 2);
    }
    shrinkToFit(wishes);
    return wishes;
}

void LocalShadows::shrinkToFit(std::vector<Wish>& wishes) const {
    const auto texelsOf = [](const Wish& wish) { return double(wish.mapCount) * std::pow(roundedSide(wish.side), 2); };
    const auto waste = [&](const Wish& wish) {
        return roundedSide(wish.side) > smallestSide ? wish.side * wish.side / std::sqrt(wish.importance) : 0;
    };
    double total = 0;
    for (const Wish& wish : wishes) total += texelsOf(wish);
    // Some room stays free, for lights that fade out or change size.
    while (total > 0.8 * texels_) {
        Wish& largest = *std::ranges::max_element(wishes, {}, waste);
        if (waste(largest) == 0) {
            total -= texelsOf(wishes.back());
            wishes.pop_back();
            continue;
        }
        total -= texelsOf(largest);
        largest.side /= 2;
        total += texelsOf(largest);
    }
}

void LocalShadows::fade(std::span<const Wish> wishes, const ShadowScene& scene) {
    const float step = scene.pace == Pace::Moving ? fadeStep : 1;
    for (Slot& slot : slots_) {
        if (!slot.light) continue;
        const bool wanted = std::ranges::find(wishes, *slot.light, &Wish::light) != wishes.end();
        slot.strength = std::clamp(slot.strength + (wanted ? step : -step), 0.0f, 1.0f);
        if (slot.strength > 0 && scene.lights.lights()[*slot.light].zones != 0) continue;
        scene.lights.setShadow(*slot.light, gpu::none);
        tiles_.release(slot.tiles);
        slot = {};
    }
}

bool LocalShadows::resize(Slot& slot, const Wish& wish) {
    const int had = slot.tiles.size() == wish.mapCount ? slot.tiles[0].side : 0;
    if (wish.side > 0.55 * had && wish.side < 1.8 * had) return false;
    const int wanted = roundedSide(wish.side);
    if (had == 0 || wanted < had) tiles_.release(std::exchange(slot.tiles, {}));
    for (int side = wanted; side >= smallestSide && (slot.tiles.empty() || side > had); side /= 2) {
        std::vector<AtlasTile> tiles = tiles_.take(side, wish.mapCount);
        if (tiles.empty()) continue;
        tiles_.release(std::exchange(slot.tiles, std::move(tiles)));
        return true;
    }
    return slot.tiles.empty();
}

void LocalShadows::refresh(size_t index, const Wish& wish, const gpu::View& view, const ShadowScene& scene, int& budget,
                           std::vector<MapUpdate>& updates) {
    Slot& slot = slots_[index];
    if (budget > 0) {
        const Light& light = scene.pose.lights()[wish.light];
        std::vector<LightView> views =
            viewsOf(light, worldFromLamp(light, scene.pose, scene.world), scene.geometry.extent);
        // The faces of a cube must agree, so a light that has moved loses them all at once.
        if (resize(slot, wish) || views != slot.views) slot.content.fill(Content::Missing);
        slot.views = std::move(views);
    }
    const bool mayImprove = budget > 0;
    for (uint32_t face = 0; face < slot.tiles.size(); ++face) {
        if (slot.content[face] == Content::Fresh) continue;
        const bool inView = mayBeInView(slot.views[face].bounds(), view.steadyClipFromWorld);
        const bool missed = slot.content[face] == Content::Missing && (inView || scene.seenFromElsewhere);
        const bool due = inView || (scene.seenFromElsewhere && (scene.pace != Pace::Moving || slot.waited > 0));
        if (!missed && !(mayImprove && due)) continue;
        updates.push_back({firstMapOf(index) + face, slot.tiles[face]});
        slot.content[face] = Content::Fresh;
        --budget;
    }
    slot.waited = mayImprove ? 0 : slot.waited + 1;
}

std::vector<MapUpdate> LocalShadows::update(const gpu::View& view, const ShadowScene& scene,
                                            std::span<const uint32_t> candidates, int budget,
                                            std::span<gpu::ShadowMap> records) {
    if (slots_.empty()) return {};
    wasDark_.resize(scene.lights.lights().size());
    std::vector<Wish> wishes = rank(view, scene, candidates);
    fade(wishes, scene);
    for (Slot& slot : slots_) {
        for (size_t face = 0; face < slot.tiles.size(); ++face) {
            if (slot.content[face] != Content::Fresh) continue;
            const Box bounds = slot.views[face].bounds();
            if (std::ranges::any_of(scene.geometry.disturbed, [&](const Box& box) { return overlap(box, bounds); })) {
                slot.content[face] = Content::Stale;
            }
        }
    }

    if (scene.pace != Pace::Moving) budget = std::numeric_limits<int>::max();
    // Every light's turn comes, however faint it is.
    for (Wish& wish : wishes) {
        if (const auto index = slotOf(wish.light)) wish.importance *= std::exp2(std::min(slots_[*index].waited, 200));
    }
    std::ranges::stable_sort(wishes, std::greater(), &Wish::importance);
    std::vector<MapUpdate> updates;
    for (const Wish& wish : wishes) {
        std::optional<size_t> index = slotOf(wish.light);
        // A light that has just come on brings its shadow with it.
        const bool atOnce = scene.pace != Pace::Moving || wasDark_[wish.light];
        if (atOnce) budget = std::max(budget, 1);
        if (!index && budget > 0) {
            index = slotOf(std::nullopt);
            if (!index) continue;
            slots_[*index] = {.light = wish.light, .strength = atOnce ? 1 : fadeStep};
            scene.lights.setShadow(wish.light, firstMapOf(*index));
        }
        if (index) refresh(*index, wish, view, scene, budget, updates);
    }
    for (const uint32_t light : candidates) wasDark_[light] = scene.lights.lights()[light].zones == 0;

    for (size_t index = 0; index < slots_.size(); ++index) {
        const Slot& slot = slots_[index];
        for (uint32_t face = 0; face < slot.tiles.size(); ++face) {
            gpu::ShadowMap& record = records[firstMapOf(index) + face] = slot.views[face].in(slot.tiles[face], guard_);
            record.strength = slot.strength;
            if (slot.content[face] == Content::Missing) record.kind = gpu::unusedMap;
        }
    }
    return updates;
}

}  // namespace woodward
