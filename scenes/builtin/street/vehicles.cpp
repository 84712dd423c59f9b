// Vehicles are modelled with their noses towards -Z.
#include <algorithm>
#include <cmath>

#include "scenes/builtin/lettering.hpp"
#include "scenes/builtin/shapes.hpp"
#include "scenes/builtin/street/parts.hpp"

namespace woodward::street {
namespace {

struct Section {
    float z;
    float halfWidth;
    float bottom;
    float top;
};

/// A closed body through rounded cross sections, from tail to nose. `taper` narrows it towards the top.
Primitive hull(std::vector<Section> sections, float taper = 0) {
    constexpr std::array<glm::vec2, 13> outline{{{0, 0},
                                                 {-0.9f, 0},
                                                 {-1, 0.15f},
                                                 {-1, 0.68f},
                                                 {-0.93f, 0.88f},
                                                 {-0.72f, 0.975f},
                                                 {0, 1},
                                                 {0.72f, 0.975f},
                                                 {0.93f, 0.88f},
                                                 {1, 0.68f},
                                                 {1, 0.15f},
                                                 {0.9f, 0},
                                                 {0, 0}}};
    const auto cap = [](const Section& end) {
        return Section{end.z, 0, (end.bottom + end.top) / 2, (end.bottom + end.top) / 2};
    };
    sections.insert(sections.begin(), cap(sections.front()));
    sections.push_back(cap(sections.back()));
    std::vector<std::vector<glm::vec3>> rows;
    for (const Section& section : sections) {
        std::vector<glm::vec3>& row = rows.emplace_back();
        for (const glm::vec2& point : outline) {
            row.emplace_back(point.x * section.halfWidth * (1 - taper * point.y),
                             section.bottom + (section.top - section.bottom) * point.y, section.z);
        }
    }
    return shapes::loft(rows);
}

/// Adds a shape and its mirror image on the other side of the vehicle.
void addPair(Model& model, uint32_t material, const Primitive& shape) {
    model.add(material, shape);
    model.add(material, shapes::transformed(shape, glm::scale(glm::mat4(1), {-1, 1, 1})));
}

Light spotLight(std::string name, const glm::vec3& color, float candela, float range, float halfAngle) {
    return {.name = std::move(name),
            .type = LightType::Spot,
            .color = color,
            .intensity = candela,
            .range = range,
            .innerConeAngle = halfAngle * 0.4f,
            .outerConeAngle = halfAngle};
}

uint32_t addCarMesh(Stage& stage, const Palette& palette, const glm::vec3& color, bool running) {
    const uint32_t paint =
        stage.addMaterial({.name = "car paint", .baseColor = {color, 1}, .metallic = 0.3f, .roughness = 0.24f});
    Model model;
    model.add(paint, hull({{2.2f, 0.74f, 0.4f, 0.88f},
                           {2.1f, 0.86f, 0.28f, 0.97f},
                           {1.4f, 0.92f, 0.2f, 1},
                           {0, 0.9f, 0.2f, 0.96f},
                           {-1.3f, 0.92f, 0.2f, 0.92f},
                           {-2, 0.86f, 0.22f, 0.78f},
                           {-2.22f, 0.72f, 0.3f, 0.68f}}));
    model.add(palette.darkGlass, hull({{1.85f, 0.8f, 0.8f, 0.98f},
                                       {1.05f, 0.86f, 0.8f, 1.36f},
                                       {0.4f, 0.87f, 0.8f, 1.43f},
                                       {-0.35f, 0.86f, 0.8f, 1.38f},
                                       {-1.25f, 0.82f, 0.8f, 0.93f}},
                                      0.2f));
    model.add(paint, hull({{1.08f, 0.56f, 1.3f, 1.365f}, {0.4f, 0.65f, 1.33f, 1.45f}, {-0.36f, 0.58f, 1.32f, 1.395f}}));
    addPair(model, paint, shapes::box({0.86f, 0.96f, -0.75f}, {1.04f, 1.06f, -0.67f}));  // Mirrors.
    model.add(palette.rubber, shapes::box({-0.5f, 0.33f, -2.235f}, {0.5f, 0.48f, -2.1f}));
    model.add(palette.rubber, shapes::box({-0.7f, 0.3f, 2}, {0.7f, 0.5f, 2.22f}));
    model.add(palette.steel, shapes::quad({-0.18f, 0.55f, 2.21f}, {0.36f, 0, 0}, {0, 0.13f, 0}));  // Number plate.
    for (const float z : {-1.38f, 1.35f}) {
        addPair(model, palette.rubber, shapes::cylinder({0.68f, 0.35f, z}, {0.935f, 0.35f, z}, 0.35f, 18));
        for (int spoke = 0; spoke < 5; ++spoke) {
            const float angle = glm::two_pi<float>() * float(spoke) / 5;
            const glm::vec3 hub(0.935f, 0.35f, z);
            addPair(model, palette.steel,
                    shapes::tube({hub, hub + 0.24f * glm::vec3(0, std::cos(angle), std::sin(angle))}, 0.025f, 3));
        }
    }
    addPair(model, running ? stage.glow(coolWhite * 80.0f) : palette.steel,
            shapes::box({0.38f, 0.55f, -2.24f}, {0.72f, 0.64f, -2.05f}));
    const uint32_t tail = stage.glow(red * (running ? 5.0f : 0.15f));
    addPair(model, tail, shapes::box({0.45f, 0.72f, 2.1f}, {0.77f, 0.82f, 2.22f}));
    model.add(tail, shapes::box({-0.45f, 0.785f, 2.1f}, {0.45f, 0.81f, 2.215f}));
    return stage.addMesh("car", std::move(model));
}

/// Up the right-hand lane, round one square, down the other lane and round the other square, at an even speed.
class Circuit {
public:
    Circuit() {
        const float middle = (nearEndZ + farEndZ) / 2;
        const float end = (nearEndZ - farEndZ) / 2;
        for (const float half : {1.0f, -1.0f}) {
            for (const glm::vec2 point : {glm::vec2(laneX, 4 - end),
                                          {laneX, -end - 3},
                                          {7, -end - 10},
                                          {5, -end - 19},
                                          {-5, -end - 19},
                                          {-7, -end - 10},
                                          {-laneX, -end - 3},
                                          {-laneX, 4 - end}}) {
                points_.emplace_back(half * point.x, 0, middle + half * point.y);
            }
        }
        for (int pass = 0; pass < 4; ++pass) cutCorners();
        points_.push_back(points_.front());
        for (size_t i = 1; i < points_.size(); ++i)
            distances_.push_back(distances_.back() + glm::distance(points_[i - 1], points_[i]));
    }

    /// `laps` is not negative.
    [[nodiscard]] Transform carAt(double laps) const {
        constexpr double wheelbase = 2.7;
        const glm::vec3 rear = pointAt(laps * distances_.back());
        const glm::vec3 front = pointAt(laps * distances_.back() + wheelbase);
        return at((rear + front) / 2.0f, std::atan2(rear.x - front.x, rear.z - front.z));
    }

private:
    /// One step of Chaikin's subdivision.
    void cutCorners() {
        std::vector<glm::vec3> finer;
        for (size_t i = 0; i < points_.size(); ++i) {
            for (const float share : {0.25f, 0.75f})
                finer.push_back(glm::mix(points_[i], points_[(i + 1) % points_.size()], share));
        }
        points_ = finer;
    }

    [[nodiscard]] glm::vec3 pointAt(double distance) const {
        distance = std::fmod(distance, distances_.back());
        const size_t next = std::ranges::upper_bound(distances_, distance) - distances_.begin();
        const double share = (distance - distances_[next - 1]) / (distances_[next] - distances_[next - 1]);
        return glm::mix(points_[next - 1], points_[next], float(share));
    }

    std::vector<glm::vec3> points_;
    std::vector<double> distances_{0};
};

void addCars(Stage& stage, const Palette& palette) {
    constexpr std::array<glm::vec3, 4> colors{
        {{0.75f, 0.45f, 0.03f}, {0.5f, 0.53f, 0.57f}, {0.3f, 0.015f, 0.02f}, {0.03f, 0.09f, 0.2f}}};
    constexpr std::array starts{0.018, 0.12, 0.25, 0.40, 0.52, 0.63, 0.765, 0.89};
    std::vector<uint32_t> running;
    std::vector<uint32_t> parked;
    for (const glm::vec3& color : colors) {
        running.push_back(addCarMesh(stage, palette, color, true));
        parked.push_back(addCarMesh(stage, palette, color, false));
    }
    Light tailLight = spotLight("tail light", red, 22, 20, 1.35f);
    tailLight.castsShadows = false;
    const Circuit circuit;
    for (size_t i = 0; i < starts.size(); ++i) {
        const uint32_t car = stage.place(running[i % colors.size()]);
        stage.animate(car, 512, [&](double phase) { return circuit.carAt(phase + starts.at(i)); });
        for (const float x : {-0.58f, 0.58f}) {
            stage.addLight(spotLight("headlight", coolWhite, 380, 36, 0.55f), car, {x, 0.6f, -2.3f}, {0, -0.12f, -1});
            stage.addLight(tailLight, car, {x, 0.77f, 2.3f}, {0, -0.2f, 1});
        }
    }
    size_t count = 0;
    for (const glm::vec2 bay :
         {glm::vec2(-1, -11), {1, -17}, {-1, -22}, {1, -27.5f}, {-1, -33}, {1, -38}, {-1, -58}, {1, -66}}) {
        stage.place(parked[(count++ + 2) % parked.size()], at({bay.x * parkingX, 0, bay.y}, (1 - bay.x) * quarterTurn));
    }
}

void addViaduct(Stage& stage, const Palette& palette) {
    constexpr float reach = 52;
    Model model;
    model.add(palette.stone, shapes::box({-reach, railHeight - 1.3f, -1.6f}, {reach, railHeight, 1.6f}));
    for (const float x : {kerbX + 1.6f, 30.0f, reach - 1}) {
        addPair(model, palette.stone, shapes::box({x - 0.45f, 0, -0.7f}, {x + 0.45f, railHeight - 1.3f, 0.7f}));
    }
    for (const float yaw : {0.0f, 2 * quarterTurn}) {
        const Primitive strip = shapes::box({-reach, -1.28f, 1.6f}, {reach, -1.22f, 1.64f});
        model.add(stage.glow(cyan * 4.0f), shapes::placed(strip, {0, railHeight, 0}, yaw));
        const Primitive name = shapes::placed(lettering("WOODWARD AVE", 0.62f), {0, railHeight - 0.6f, 1.66f});
        model.add(stage.glow(coolWhite * 5.0f), shapes::placed(name, {0, 0, 0}, yaw));
    }
    stage.place(stage.addMesh("viaduct", std::move(model)), at({0, 0, railwayZ}));
}

void addTrain(Stage& stage, const Palette& palette) {
    Model model;
    const Primitive coach = hull(
        {{3.4f, 1.1f, 0.3f, 2.4f}, {3.1f, 1.3f, 0.1f, 2.8f}, {-3.1f, 1.3f, 0.1f, 2.8f}, {-3.4f, 1.1f, 0.3f, 2.4f}});
    model.add(palette.gloss, shapes::tinted(coach, {0.5f, 0.53f, 0.56f}));
    for (const float z : {-2.8f, -1.35f, 0.1f, 1.55f}) {
        model.add(stage.glow(warmWhite * 3.0f), shapes::box({-1.32f, 1.15f, z}, {1.32f, 2, z + 1.25f}));
    }
    model.add(stage.glow(blue * 8.0f), shapes::box({-1.32f, 0.62f, -3}, {1.32f, 0.7f, 3}));
    const uint32_t mesh = stage.addMesh("coach", std::move(model));

    const uint32_t train = stage.addNode({.name = "train"});
    stage.animate(train, 128, [](double phase) {
        return at({34 * std::sin(glm::two_pi<double>() * (phase + 0.06)), railHeight, railwayZ}, quarterTurn);
    });
    for (int i = -2; i <= 2; ++i) {
        const uint32_t node = stage.place(mesh, at({0, 0, 6.9f * float(i)}), train);
        stage.addLight({.name = "coach", .color = warmWhite, .intensity = 60, .range = 16, .castsShadows = false}, node,
                       {0, 1.6f, 0});
    }
}

void addDrones(Stage& stage, const Palette& palette) {
    constexpr glm::vec3 searchlight(0, -0.16f, -0.2f);
    constexpr glm::vec3 beacon(0, 0.2f, 0.15f);
    Model model;
    const Primitive body =
        hull({{0.4f, 0.1f, -0.04f, 0.05f}, {0.1f, 0.22f, -0.12f, 0.14f}, {-0.4f, 0.14f, -0.08f, 0.04f}});
    model.add(palette.gloss, shapes::tinted(body, glm::vec3(0.6f)));
    for (const float z : {-0.42f, 0.42f}) {
        addPair(model, palette.iron, shapes::tube({{0, 0, z / 3}, {0.48f, 0.06f, z}}, 0.03f));
        addPair(model, palette.iron, shapes::cylinder({0.48f, 0.05f, z}, {0.48f, 0.12f, z}, 0.24f, 10));
        addPair(model, stage.glow(cyan * 4.0f), shapes::tube({{0.48f, 0.06f, z}, {0.48f, 0.09f, z}}, 0.26f, 10));
    }
    model.add(stage.glow(coolWhite * 60.0f), shapes::sphere(searchlight, 0.08f, 6));
    model.add(stage.glow(red * 9.0f), shapes::sphere(beacon, 0.06f, 6));
    const uint32_t mesh = stage.addMesh("drone", std::move(model));

    for (const glm::dvec3 beat : {glm::dvec3(0, 10.2, -14), {0, 12, -30}, {0, 11, -64}}) {
        const uint32_t drone = stage.place(mesh);
        stage.animate(drone, 128, [&](double phase) {
            const double angle = glm::two_pi<double>() * phase + beat.z;
            const glm::dvec3 offset(4.5 * std::sin(2 * angle), 0.4 * std::sin(5 * angle), 9 * std::sin(angle));
            return Transform{beat + offset, glm::dquat(glm::dvec3(0.12 * std::sin(3 * angle), 2 * angle, 0))};
        });
        stage.addLight(spotLight("searchlight", coolWhite, 9000, 26, 0.22f), drone, searchlight, {0, -1, -0.45f});
        if (beat.z < railwayZ) continue;  // Too far for its beacon to light anything in view.
        stage.addLight({.name = "beacon", .color = red, .intensity = 12, .range = 8, .castsShadows = false}, drone,
                       beacon);
    }
}

}  // namespace

void addVehicles(Stage& stage, const Palette& palette) {
    addCars(stage, palette);
    addViaduct(stage, palette);
    addTrain(stage, palette);
    addDrones(stage, palette);
}

}  // namespace woodward::street
