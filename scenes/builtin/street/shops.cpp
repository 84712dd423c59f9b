// Shops are rooms behind glass, in the coordinates of their building.
#include "scenes/builtin/lettering.hpp"
#include "scenes/builtin/noise.hpp"
#include "scenes/builtin/shapes.hpp"
#include "scenes/builtin/street/parts.hpp"
#include "scenes/builtin/street/trade.hpp"

namespace woodward::street {
namespace {

constexpr glm::vec3 oxblood(0.1f, 0.012f, 0.01f);
constexpr glm::vec3 slate(0.015f, 0.03f, 0.035f);
constexpr glm::vec3 dimWarm = warmWhite * 0.35f;
constexpr glm::vec3 dimCool = coolWhite * 0.3f;

using enum Interior;
using enum SignStyle;

constexpr std::array<Trade, 16> trades{{
    {"LAUNDRY", "WASH", Lightbox, coolWhite, Shelves, dimCool},
    {"NOODLES", "RAMEN", Neon, red, Counter, warmWhite, oxblood},
    {"ANDROIDS", "PARTS", Neon, cyan, Showroom, coolWhite * 0.6f},
    {"DINER", "EAT", Marquee, amber, Counter, warmWhite, slate},
    {"RECORDS", "VINYL", Lightbox, warmWhite, Shelves, dimWarm},
    {"PHARMACY", "CARE", Lightbox, coolWhite, Shelves, dimCool},
    {"BLUE NOTE", "JAZZ", Neon, cyan, Counter, dimWarm, slate},
    {"GRAND", "HOTEL", Marquee, red, Counter, warmWhite, oxblood},
    {"LIQUOR", "BAR", Lightbox, amber, Shelves, dimWarm},
    {"COFFEE", "CAFE", Neon, amber, Counter, warmWhite, slate},
    {"CINEMA", "FILMS", Marquee, red, Shelves, warmWhite},
    {"MARKET", "OPEN", Lightbox, coolWhite, Shelves, dimWarm, slate},
    {"ARCADE", "PLAY", Neon, cyan, Shelves, dimCool},
    {"BOOKS", "READ", Lightbox, warmWhite, Shelves, dimWarm, oxblood},
    {"REPAIRS", "FIX", Neon, cyan, Shelves, dimCool},
    {"LOUNGE", "CLUB", Neon, amber, Counter, dimWarm},
}};

constexpr int panes = 5;  // The last is the door, which stands open.
constexpr float windowSill = 0.75f;
constexpr float glassZ = -0.16f;

float mullionX(float width, int number) {
    return glm::mix(pillarWidth, width - pillarWidth, float(number) / panes);
}

void addFront(Model& model, const Palette& palette, float width) {
    const float right = width - pillarWidth;
    for (const float x : {0.0f, right}) {
        model.add(palette.stone, shapes::box({x, 0, -0.28f}, {x + pillarWidth, shopHeight - 0.1f, 0.06f}));
    }
    model.add(palette.iron, shapes::box({pillarWidth, openingHeight, -0.28f}, {right, shopHeight - 0.1f, 0.1f}));
    model.add(palette.iron, shapes::box({pillarWidth, 2.6f, -0.2f}, {right, 2.68f, -0.12f}));
    for (int i = 0; i <= panes; ++i) {
        const float x = mullionX(width, i);
        model.add(palette.iron, shapes::box({x - 0.05f, 0, -0.22f}, {x + 0.05f, openingHeight, -0.1f}));
    }
    model.add(palette.iron, shapes::box({pillarWidth, 0, -0.26f}, {mullionX(width, panes - 1), windowSill, -0.06f}));
}

/// The room as a zone with a probe, behind the portals of its window and door.
void encloseRoom(Stage& stage, const Palette& palette, uint32_t building, float width) {
    constexpr float back = -roomDepth - 0.05f;
    const NodeBox room =
        stage.addBox("shop room", {width / 2, openingHeight / 2 + 0.1f, (glassZ + back) / 2},
                     {width / 2 - pillarWidth + 0.15f, openingHeight / 2 + 0.05f, (glassZ - back) / 2}, building);
    stage.scene().zones.push_back({room});
    stage.scene().probes.push_back({room, 0.1f});
    const auto open = [&](const char* name, const glm::vec2& low, const glm::vec2& high) {
        const uint32_t node =
            stage.addNode({.name = name, .parent = building, .transform = at({(low + high) / 2.0f, glassZ})});
        stage.scene().portals.push_back({node, (high - low) / 2.0f});
    };
    const float doorX = mullionX(width, panes - 1);
    open("shop window", {pillarWidth, windowSill}, {doorX, openingHeight});
    open("shop door", {doorX, kerbHeight}, {width - pillarWidth, openingHeight});

    Model glass;
    glass.add(palette.shopGlass, shapes::quad({pillarWidth, windowSill, glassZ}, {doorX - pillarWidth, 0, 0},
                                              {0, openingHeight - windowSill, 0}));
    stage.place(stage.addMesh("shop glass", std::move(glass)), {}, building);
}

/// The floor is the pavement, which runs on under the buildings.
void addRoom(Model& model, float width, uint32_t walls) {
    const float left = pillarWidth - 0.1f;
    const glm::vec3 across(width - 2 * left, 0, 0);
    const glm::vec3 up(0, openingHeight + 0.1f, 0);
    const glm::vec3 in(0, 0, 0.2f - roomDepth);
    const glm::vec3 corner(left, 0, -0.2f);
    model.add(walls, shapes::quad(corner + in, across, up));
    model.add(walls, shapes::quad(corner, in, up));
    model.add(walls, shapes::quad(corner + in + across, -in, up));
    model.add(walls, shapes::quad(corner + in + up, across, -in));
}

void addAwning(Model& model, const Palette& palette, float width, const glm::vec3& color) {
    constexpr int stripes = 15;
    constexpr glm::vec3 rise(0, 0.55f, -1.4f);
    constexpr glm::vec3 hem(0, 0.2f, 0);
    const glm::vec3 across((width - 2 * pillarWidth) / stripes, 0, 0);
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const glm::vec3 edge = glm::vec3(pillarWidth, openingHeight + 0.1f, 0.1f) - rise + float(stripe) * across;
        for (const auto& [corner, up] : {std::pair(edge, rise), {edge - hem, hem}}) {
            const glm::vec3 dye = stripe % 2 == 0 ? color : color * 0.7f;
            model.add(palette.matte, shapes::tinted(shapes::quad(corner, across, up), dye));
            model.add(palette.matte, shapes::tinted(shapes::quad(corner + across, -across, up), dye));
        }
    }
}

void addPendant(Stage& stage, const Palette& palette, uint32_t building, float width, const Trade& trade) {
    constexpr glm::vec3 bulb(0, -0.9f, 0);
    Model model;
    model.add(palette.iron, shapes::tube({bulb + glm::vec3(0, 0.14f, 0), {0, 0, 0}}, 0.012f, 3));
    model.add(stage.glow(trade.lamp * 30.0f), shapes::sphere(bulb, 0.11f, 8));
    const uint32_t node =
        stage.place(stage.addMesh("pendant", std::move(model)), at({width / 2, openingHeight + 0.1f, -1}), building);
    stage.addLight({.name = "shop lamp", .color = trade.lamp, .intensity = 80, .range = 7}, node, bulb);
    stage.sway(node, {0.05f, 0.08f}, 14);
}

}  // namespace

void addShop(Stage& stage, const Palette& palette, uint32_t building, float width, int number, bool lit) {
    const Trade& trade = trades.at(number % trades.size());
    Random random(100 + number);
    // The walls' own glow stands in for the light that would bounce around the room.
    const uint32_t walls = stage.addMaterial(
        {.name = "shop walls",
         .baseColor = {trade.interior == Counter ? glm::vec3(0.42f, 0.24f, 0.11f) : glm::vec3(0.2f), 1},
         .metallic = 0,
         .emissive = trade.lamp,
         .emissiveStrength = lit ? 0.1f : 0.9f});
    Model model;
    addFront(model, palette, width);
    addRoom(model, width, walls);
    if (lit && trade.awning) addAwning(model, palette, width, *trade.awning);
    if (lit) {
        const glm::vec3 tubes = trade.style == Marquee ? warmWhite : trade.neon;
        model.add(stage.glow(tubes * (neonRadiance / 2)),
                  shapes::placed(lettering(trade.name, 0.52f), {width / 2, 3.98f, 0.17f}));
    }
    stage.place(stage.addMesh("shop", std::move(model)), {}, building);
    if (!lit) return;

    encloseRoom(stage, palette, building, width);
    addInterior(stage, palette, building, width, trade.interior, random);
    addPendant(stage, palette, building, width, trade);
    constexpr std::array hookHeights{8.8f, 7.0f, 9.6f};  // By style.
    const float hook = hookHeights.at(size_t(trade.style)) + random.between(0, 0.8f);
    addHangingSign(stage, palette, building, {width - 0.4f, hook, 1.3f}, trade);
}

}  // namespace woodward::street
