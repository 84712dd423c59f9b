// Shops are rooms behind glass, in the coordinates of their building.
#include "scenes/builtin/lettering.hpp"
#include "scenes/builtin/noise.hpp"
#include "scenes/builtin/shapes.hpp"
#include "scenes/builtin/street/parts.hpp"

namespace woodward::street {
namespace {

constexpr float pillarWidth = 0.6f;
constexpr float openingHeight = 3.3f;
constexpr float roomDepth = 3.2f;

struct Trade {
    std::string_view name;  ///< Over the window.
    std::string_view sign;  ///< Down the sign that juts out.
    glm::vec3 neon;
    glm::vec3 lamp;
    std::optional<glm::vec3> awning;
};

constexpr glm::vec3 crimson(0.4f, 0.025f, 0.02f);
constexpr glm::vec3 teal(0.02f, 0.16f, 0.17f);

constexpr std::array<Trade, 16> trades{{
    {"LAUNDRY", "WASH", blue, coolWhite},
    {"NOODLES", "RAMEN", pink, warmWhite, crimson},
    {"ANDROIDS", "PARTS", cyan, coolWhite},
    {"DINER", "EAT", amber, warmWhite, teal},
    {"RECORDS", "VINYL", violet, warmWhite},
    {"PHARMACY", "CARE", green, coolWhite},
    {"BLUE NOTE", "JAZZ", blue, warmWhite, crimson},
    {"LIQUOR", "BAR", red, warmWhite},
    {"GRAND", "HOTEL", cyan, warmWhite, teal},
    {"COFFEE", "CAFE", amber, warmWhite},
    {"CINEMA", "FILMS", red, warmWhite},
    {"MARKET", "OPEN", green, warmWhite, teal},
    {"ARCADE", "PLAY", pink, coolWhite},
    {"BOOKS", "READ", amber, warmWhite, crimson},
    {"REPAIRS", "FIX", cyan, coolWhite},
    {"LOUNGE", "CLUB", pink, warmWhite},
}};

constexpr float neonRadiance = 7;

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
void addRoom(Model& model, const Palette& palette, float width, uint32_t walls) {
    const float left = pillarWidth - 0.1f;
    const glm::vec3 across(width - 2 * left, 0, 0);
    const glm::vec3 up(0, openingHeight + 0.1f, 0);
    const glm::vec3 in(0, 0, 0.2f - roomDepth);
    const glm::vec3 corner(left, 0, -0.2f);
    model.add(walls, shapes::quad(corner + in, across, up));
    model.add(walls, shapes::quad(corner, in, up));
    model.add(walls, shapes::quad(corner + in + across, -in, up));
    model.add(walls, shapes::quad(corner + in + up, across, -in));
    const Primitive counter = shapes::box({width * 0.25f, 0, -2}, {width * 0.7f, 1.1f, -1.4f});
    model.add(palette.gloss, shapes::tinted(counter, {0.12f, 0.06f, 0.03f}));
}

/// Shelves of goods that run from x = 0 to `length` against a wall at z = 0.
Primitive shelves(float length, Random& random) {
    constexpr std::array<glm::vec3, 6> wrappers{{{0.25f, 0.04f, 0.03f},
                                                 {0.35f, 0.22f, 0.06f},
                                                 {0.04f, 0.09f, 0.14f},
                                                 {0.5f, 0.48f, 0.42f},
                                                 {0.05f, 0.08f, 0.05f},
                                                 {0.04f, 0.04f, 0.05f}}};
    Primitive all;
    for (const float y : {1.0f, 1.55f, 2.1f}) {
        shapes::append(all, shapes::tinted(shapes::box({0, y - 0.05f, 0}, {length, y, 0.35f}), {0.1f, 0.06f, 0.04f}));
        float x = 0.1f;
        while (x < length - 0.4f) {
            const glm::vec2 size{random.between(0.07f, 0.26f), random.between(0.15f, 0.42f)};
            const Primitive packet = shapes::quad({x, y, 0.28f}, {size.x, 0, 0}, {0, size.y, 0});
            shapes::append(all, shapes::tinted(packet, random.oneOf(wrappers)));
            x += size.x + random.between(0.01f, 0.1f);
        }
    }
    return all;
}

void addStock(Model& model, const Palette& palette, float width, Random& random) {
    const float side = roomDepth - 0.6f;
    model.add(palette.matte, shapes::placed(shelves(width - 2, random), {1, 0, -roomDepth}));
    model.add(palette.matte, shapes::placed(shelves(side, random), {pillarWidth - 0.1f, 0, -0.4f}, quarterTurn));
    model.add(palette.matte,
              shapes::placed(shelves(side, random), {width - pillarWidth + 0.1f, 0, -0.4f - side}, -quarterTurn));
}

void addAwning(Model& model, const Palette& palette, float width, const glm::vec3& color) {
    constexpr int stripes = 21;
    constexpr glm::vec3 rise(0, 0.55f, -1.4f);
    constexpr glm::vec3 hem(0, 0.2f, 0);
    const glm::vec3 across((width - 2 * pillarWidth) / stripes, 0, 0);
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const glm::vec3 edge = glm::vec3(pillarWidth, openingHeight + 0.1f, 0.1f) - rise + float(stripe) * across;
        for (const auto& [corner, up] : {std::pair(edge, rise), {edge - hem, hem}}) {
            const glm::vec3 dye = stripe % 2 == 0 ? color : glm::vec3(0.4f, 0.37f, 0.3f);
            model.add(palette.matte, shapes::tinted(shapes::quad(corner, across, up), dye));
            model.add(palette.matte, shapes::tinted(shapes::quad(corner + across, -across, up), dye));
        }
    }
}

void addPendant(Stage& stage, const Palette& palette, uint32_t building, float width, const Trade& trade) {
    constexpr glm::vec3 bulb(0, -0.9f, 0);
    Model model;
    model.add(palette.iron, shapes::tube({bulb + glm::vec3(0, 0.14f, 0), {0, 0, 0}}, 0.012f, 3));
    model.add(stage.glow(trade.lamp * 20.0f), shapes::sphere(bulb, 0.15f, 8));
    const uint32_t node =
        stage.place(stage.addMesh("pendant", std::move(model)), at({width / 2, openingHeight + 0.1f, -1}), building);
    stage.addLight({.name = "shop lamp", .color = trade.lamp, .intensity = 85, .range = 8}, node, bulb);
    stage.sway(node, {0.05f, 0.08f}, 14);
}

/// A sign that hangs from a bracket at right angles to the wall, and reads from both sides.
void addHangingSign(Stage& stage, const Palette& palette, uint32_t building, const glm::vec3& hook,
                    const Trade& trade) {
    constexpr float letterHeight = 0.6f;
    constexpr float halfWidth = 0.5f;
    const float half = letterHeight * letterPitch(Writing::Down) * float(trade.sign.size()) / 2 + 0.2f;
    const glm::vec3 centre(0, -half - 0.15f, 0);
    Primitive neon = lettering(trade.sign, letterHeight, Writing::Down);
    for (const float side : {-1.0f, 1.0f}) {
        const glm::vec3 corner(side * (halfWidth - 0.05f), side * (half - 0.05f), 0);
        shapes::append(neon, shapes::tube({corner, corner * glm::vec3(-1, 1, 0)}, 0.016f, 3));
        shapes::append(neon, shapes::tube({corner, corner * glm::vec3(1, -1, 0)}, 0.016f, 3));
    }
    neon = shapes::placed(neon, {0, 0, 0.11f});

    Model model;
    const glm::vec3 halfSize(0.07f, half, halfWidth);
    model.add(stage.glow(trade.neon * 0.12f), shapes::box(centre - halfSize, centre + halfSize));
    model.add(palette.iron, shapes::tube({{0, 0, -hook.z}, {0, 0, halfWidth}}, 0.04f));
    for (const float side : {-1.0f, 1.0f}) {
        model.add(palette.iron, shapes::tube({{0, -0.15f, side * 0.35f}, {0, 0, side * 0.35f}}, 0.02f));
        model.add(stage.glow(trade.neon * neonRadiance), shapes::placed(neon, centre, side * quarterTurn));
    }
    const uint32_t node = stage.place(stage.addMesh("hanging sign", std::move(model)), at(hook), building);
    stage.addLight({.name = "neon", .color = trade.neon, .intensity = 110, .range = 32, .castsShadows = false}, node,
                   centre);
    stage.sway(node, {0, 0.04f}, 10);
}

}  // namespace

void addShop(Stage& stage, const Palette& palette, uint32_t building, float width, int number, bool lit) {
    const Trade& trade = trades.at(number % trades.size());
    Random random(100 + number);
    // The walls' own glow stands in for the light that would bounce around the room.
    const uint32_t walls = stage.addMaterial({.name = "shop walls",
                                              .baseColor = {glm::mix(trade.lamp, trade.neon, 0.45f) * 0.4f, 1},
                                              .metallic = 0,
                                              .emissive = trade.lamp,
                                              .emissiveStrength = lit ? 0.08f : 0.9f});
    Model model;
    addFront(model, palette, width);
    addRoom(model, palette, width, walls);
    if (lit) addStock(model, palette, width, random);
    if (trade.awning) addAwning(model, palette, width, *trade.awning);
    model.add(stage.glow(trade.neon * neonRadiance),
              shapes::placed(lettering(trade.name, 0.62f), {width / 2, 3.95f, 0.17f}));
    stage.place(stage.addMesh("shop", std::move(model)), {}, building);
    if (!lit) return;

    encloseRoom(stage, palette, building, width);
    addPendant(stage, palette, building, width, trade);
    addHangingSign(stage, palette, building, {width - 0.4f, random.between(8.2f, 9.6f), 1.3f}, trade);
}

}  // namespace woodward::street
