// Each building is modelled with its facade in the plane z = 0, facing +Z, from x = 0 to its width.
#include "scenes/builtin/noise.hpp"
#include "scenes/builtin/shapes.hpp"
#include "scenes/builtin/street/parts.hpp"
#include "scenes/builtin/street/textures.hpp"

namespace woodward::street {
namespace {

constexpr float storeyHeight = 3.1f;
constexpr float sillHeight = 0.85f;
constexpr float lintelHeight = 2.65f;
constexpr float recess = 0.16f;  // From the face of the wall to the glass.

/// Tenements have stone lintels and fire escapes, lofts wide windows of many panes, and mansions oriels.
enum class Style : uint8_t { Tenement, Mansion, Loft };

struct Building {
    Style style;
    float width;
    int bays;
    int storeys;  ///< Above the shop.
    float pierWidth;
    uint32_t brick;
    bool near;  ///< It is worth its small parts.

    [[nodiscard]] float bayWidth() const { return (width - pierWidth) / float(bays); }
    [[nodiscard]] float windowWidth() const { return bayWidth() - pierWidth; }
    [[nodiscard]] float windowLeft(int bay) const { return pierWidth + float(bay) * bayWidth(); }
    [[nodiscard]] float height() const { return floorLevel(storeys) + sillHeight; }
    static float floorLevel(int storey) { return shopHeight + float(storey) * storeyHeight; }
};

/// Piers between the windows, and bands of wall that lie a little behind them.
void addWalls(Model& model, const Palette& palette, const Building& building) {
    const float width = building.width;
    const float top = building.height();
    const auto brick = [&](const glm::vec3& corner, const glm::vec3& opposite) {
        model.add(building.brick, shapes::tiled(shapes::box(corner, opposite)));
    };
    brick({0, shopHeight, -buildingDepth}, {width, top, -recess - 0.02f});
    for (const float x : {0.0f, width - 0.3f}) brick({x, 0, -buildingDepth}, {x + 0.3f, shopHeight, -recess});
    brick({0.3f, 0, -buildingDepth}, {width - 0.3f, shopHeight, 0.3f - buildingDepth});
    for (int pier = 0; pier <= building.bays; ++pier) {
        const float right = building.windowLeft(pier);
        brick({right - building.pierWidth, shopHeight, -recess - 0.02f}, {right, top, 0});
    }
    for (int storey = 0; storey <= building.storeys; ++storey) {
        const float from = std::max(shopHeight, Building::floorLevel(storey - 1) + lintelHeight);
        brick({0.1f, from, -recess}, {width - 0.1f, Building::floorLevel(storey) + sillHeight, -0.08f});
    }
    model.add(palette.stone, shapes::box({0, shopHeight - 0.1f, -recess}, {width, shopHeight + 0.15f, 0.22f}));
    model.add(palette.stone, shapes::box({0.02f, top - 0.3f, 0}, {width - 0.02f, top, 0.18f}));
    model.add(palette.stone, shapes::box({0, top, -buildingDepth}, {width, top + 0.22f, 0.7f}));
}

/// Brackets under the cornice, and courses of stone between the storeys.
void addTrim(Model& model, const Palette& palette, const Building& building) {
    const float top = building.height();
    for (int pier = 0; pier <= building.bays; ++pier) {
        const float x = building.windowLeft(pier) - building.pierWidth / 2;
        model.add(palette.stone, shapes::box({x - 0.14f, top - 0.75f, 0}, {x + 0.14f, top, 0.5f}));
    }
    for (int storey = 1; storey < building.storeys && building.style != Style::Tenement; ++storey) {
        const float level = Building::floorLevel(storey) + 0.1f;
        model.add(palette.stone, shapes::box({0.02f, level, -0.1f}, {building.width - 0.02f, level + 0.25f, 0.14f}));
    }
}

/// Glass that shows one of the rooms, from its bottom left corner, behind the bars between its panes.
void addGlazing(Model& model, const Palette& palette, const glm::vec3& corner, const glm::vec3& across,
                const glm::ivec2& panes, int room) {
    constexpr glm::vec3 up(0, lintelHeight - sillHeight, 0);
    constexpr float bar = 0.06f;
    Primitive glass = shapes::quad(corner, across, up);
    const glm::vec2 cell(room % roomsPerSide, room / roomsPerSide);
    for (glm::vec2& uv : glass.uvSets[0]) uv = (cell + 0.04f + 0.92f * uv) / float(roomsPerSide);
    model.add(palette.rooms, glass);
    const glm::vec3 proud = corner + 0.04f * glass.normals[0];
    for (int i = 1; i < panes.x; ++i)
        model.add(palette.iron,
                  shapes::quad(proud + across * float(i) / float(panes.x), glm::normalize(across) * bar, up));
    for (int i = 1; i < panes.y; ++i)
        model.add(palette.iron, shapes::quad(proud + up * float(i) / float(panes.y), across, {0, bar, 0}));
}

/// From its bottom left corner in the plane of the facade.
void addWindow(Model& model, const Palette& palette, const Building& building, const glm::vec3& corner, int room) {
    const float width = building.windowWidth();
    addGlazing(model, palette, corner - glm::vec3(0, 0, recess), {width, 0, 0},
               building.style == Style::Loft ? glm::ivec2(4, 3) : glm::ivec2(2), room);
    const auto ledge = [&](float from, float to, float out) {
        model.add(palette.stone,
                  shapes::box(corner + glm::vec3(-0.1f, from, -recess), corner + glm::vec3(width + 0.1f, to, out)));
    };
    if (!building.near) return;
    ledge(-0.1f, 0.02f, 0.12f);
    if (building.style == Style::Tenement)
        ledge(lintelHeight - sillHeight - 0.02f, lintelHeight - sillHeight + 0.26f, 0.07f);
}

/// A window of three sides that stands out from the wall, and so can be seen from along the street.
void addOriel(Model& model, const Palette& palette, const glm::vec3& corner, float width, int room) {
    constexpr float out = 0.75f;
    const std::array<glm::vec3, 4> plan{
        {{-0.3f, 0, 0}, {0.25f, 0, out}, {width - 0.25f, 0, out}, {width + 0.3f, 0, 0}}};
    const auto band = [&](const std::vector<glm::vec2>& outline) {  // Heights, and how far out.
        for (size_t side = 0; side + 1 < plan.size(); ++side) {
            std::vector<std::vector<glm::vec3>> rows;
            for (const glm::vec2& point : outline) {
                const auto on = [&](size_t i) {
                    return corner + glm::vec3(plan.at(i).x, point.x, plan.at(i).z * point.y);
                };
                rows.push_back({on(side), on(side + 1)});
            }
            model.add(palette.stone, shapes::loft(rows));
        }
    };
    constexpr float height = lintelHeight - sillHeight;
    band({{-0.95f, 0}, {-0.6f, 1}, {-0.6f, 1}, {0, 1.08f}});
    band({{height, 1}, {height + 0.3f, 1.2f}, {height + 0.3f, 1.2f}, {height + 0.5f, 0}});
    for (size_t side = 0; side + 1 < plan.size(); ++side) {
        const glm::vec3 foot = corner + plan.at(side);
        addGlazing(model, palette, foot, plan.at(side + 1) - plan.at(side), {1, 2}, room);
        if (side > 0) model.add(palette.stone, shapes::tube({foot, foot + glm::vec3(0, height, 0)}, 0.09f));
    }
}

void addAirConditioner(Model& model, const Palette& palette, const glm::vec3& corner) {
    const Primitive housing =
        shapes::box(corner + glm::vec3(0, -0.65f, -0.1f), corner + glm::vec3(0.75f, -0.15f, 0.4f));
    model.add(palette.matte, shapes::tinted(housing, glm::vec3(0.35f)));
    model.add(palette.rubber, shapes::quad(corner + glm::vec3(0.08f, -0.58f, 0.41f), {0.42f, 0, 0}, {0, 0.36f, 0}));
}

void addFireEscape(Model& model, const Palette& palette, const Building& building) {
    constexpr float depth = 0.95f;
    constexpr int balusters = 8;
    const float left = building.windowLeft(1) - 0.3f;
    const float right = building.windowLeft(2) + building.windowWidth() + 0.3f;
    const auto bar = [&](const glm::vec3& from, const glm::vec3& to, float radius) {
        model.add(palette.iron, shapes::tube({from, to}, radius, 3));
    };
    for (int storey = 1; storey < building.storeys; ++storey) {
        const float deck = Building::floorLevel(storey) + 0.5f;
        const float rail = deck + 1;
        model.add(palette.iron, shapes::box({left, deck - 0.07f, 0}, {right, deck, depth}));
        bar({left, rail, depth}, {right, rail, depth}, 0.03f);
        for (const float x : {left, right}) bar({x, rail, 0}, {x, rail, depth}, 0.03f);
        for (int i = 0; i <= balusters; ++i) {
            const float x = glm::mix(left, right, float(i) / balusters);
            bar({x, deck, depth}, {x, rail, depth}, 0.018f);
        }
        if (storey + 1 == building.storeys) break;
        const glm::vec3 foot(left + 0.5f, deck, 0.3f);
        const glm::vec3 head(right - 0.9f, deck + storeyHeight, 0.3f);
        const glm::vec3 tread(0, 0, 0.55f);
        bar(foot, head, 0.045f);
        bar(foot + tread, head + tread, 0.045f);
        for (int i = 1; i < balusters; ++i) {
            const glm::vec3 step = glm::mix(foot, head, float(i) / balusters);
            bar(step, step + tread, 0.04f);
        }
    }
}

void addWaterTank(Model& model, const Palette& palette, const glm::vec3& foot) {
    const Primitive tank =
        shapes::lathe({{0, 2}, {1.3f, 2}, {1.3f, 2}, {1.3f, 4.4f}, {1.45f, 4.4f}, {1.45f, 4.4f}, {0, 5.3f}}, 12);
    model.add(palette.matte, shapes::tinted(shapes::placed(tank, foot), {0.16f, 0.11f, 0.08f}));
    for (const float turns : {0.5f, 1.5f, 2.5f, 3.5f}) {
        model.add(palette.iron,
                  shapes::placed(shapes::tube({{1.3f, 0, 0}, {1.1f, 2, 0}}, 0.07f), foot, turns * quarterTurn));
    }
}

Model upperFloors(const Palette& palette, const Building& building, Random& random) {
    Model model;
    addWalls(model, palette, building);
    if (building.near) addTrim(model, palette, building);
    for (int storey = 0; storey < building.storeys; ++storey) {
        for (int bay = 0; bay < building.bays; ++bay) {
            const glm::vec3 corner(building.windowLeft(bay), Building::floorLevel(storey) + sillHeight, 0);
            const int room = random.below(roomsPerSide * roomsPerSide);
            if (building.style == Style::Mansion && building.near && bay % 3 == 0 && storey > 0) {
                addOriel(model, palette, corner, building.windowWidth(), room);
                continue;
            }
            addWindow(model, palette, building, corner, room);
            if (random.chance(0.1f) && storey > 0) addAirConditioner(model, palette, corner);
        }
    }
    if (building.style == Style::Tenement && building.near) addFireEscape(model, palette, building);
    if (random.chance(0.4f)) addWaterTank(model, palette, {building.width / 2, building.height(), -2.5f});
    model.add(palette.iron, shapes::tube({{0.2f, 0, 0.12f}, {0.2f, building.height(), 0.12f}}, 0.06f));  // A drainpipe.
    return model;
}

/// Buildings side by side.
struct Terrace {
    glm::vec3 start;  ///< The left end, as seen from the street.
    float yaw;
    float length;
    std::vector<int> storeys;  ///< Of each building.
    bool lit = true;
};

}  // namespace

void addBuildings(Stage& stage, const Palette& palette) {
    constexpr float nearLength = nearEndZ - railwayZ - alleyHalfWidth;
    constexpr float farLength = railwayZ - alleyHalfWidth - farEndZ;
    const std::vector<Terrace> terraces{
        {{-facadeX, 0, nearEndZ}, quarterTurn, nearLength, {4, 5, 4, 2, 4}},
        {{facadeX, 0, nearEndZ - nearLength}, -quarterTurn, nearLength, {3, 2, 4, 5, 3}},
        {{-facadeX, 0, farEndZ + farLength}, quarterTurn, farLength, {5, 3, 4}},
        {{facadeX, 0, farEndZ}, -quarterTurn, farLength, {3, 5, 3}},
        {{-33, 0, farEndZ - squareDepth}, 0, 66, {3, 4, 1, 1, 4, 3}, false},
        {{26, 0, nearEndZ + squareDepth}, 2 * quarterTurn, 52, {3, 2, 4, 3}, false},
    };
    Random random(7);
    int number = 0;
    for (const Terrace& terrace : terraces) {
        const uint32_t row = stage.addNode({.name = "terrace", .transform = at(terrace.start, terrace.yaw)});
        const float width = terrace.length / float(terrace.storeys.size());
        for (size_t i = 0; i < terrace.storeys.size(); ++i, ++number) {
            constexpr std::array bays{5, 4, 3};  // By style.
            const auto style = Style((number + 2) % 3);
            const Building building{.style = style,
                                    .width = width,
                                    .bays = bays.at(size_t(style)),
                                    .storeys = terrace.storeys[i],
                                    .pierWidth = style == Style::Loft ? 0.6f : random.between(0.85f, 1.1f),
                                    .brick = palette.bricks.at(number % palette.bricks.size()),
                                    .near = terrace.lit && terrace.start.z > railwayZ};
            const uint32_t mesh = stage.addMesh("building", upperFloors(palette, building, random));
            addShop(stage, palette, stage.place(mesh, at({float(i) * width, 0, 0}), row), width, number, terrace.lit);
        }
    }
}

}  // namespace woodward::street
