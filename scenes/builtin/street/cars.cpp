#include <algorithm>
#include <cmath>

#include "scenes/builtin/sculpting.hpp"
#include "scenes/builtin/shapes.hpp"
#include "scenes/builtin/street/bodywork.hpp"
#include "scenes/builtin/street/parts.hpp"

namespace woodward::street {
namespace {

constexpr float wheelRadius = 0.36f;
constexpr std::array axles{1.42f, -1.45f};

/// A low saloon below its windows, whose sills rise in an arch over each wheel.
Primitive carBody() {
    constexpr float sill = 0.17f;
    constexpr float arch = wheelRadius + 0.05f;
    std::vector<Section> sections{{2.33f, 0.6f, 0.36f, 0.9f}, {2.27f, 0.8f, 0.3f, 0.96f}, {2.08f, 0.9f, 0.24f, 0.99f}};
    for (const float axle : axles) {
        for (const glm::vec2 point :
             {glm::vec2(1.04f, -1), {0.96f, 0.28f}, {0.45f, 0.9f}, {-0.45f, 0.9f}, {-0.96f, 0.28f}, {-1.04f, -1}}) {
            const float z = axle + arch * point.x;
            const float belt = sculpting::spline(std::array{0.83f, 0.97f, 0.95f, 1.0f, 1.01f}, (z + 1.9f) / 3.8f);
            sections.push_back({z, 0.94f, std::max(sill, wheelRadius + arch * point.y), belt});
        }
    }
    sections.insert(sections.end(),
                    {{-2.15f, 0.87f, sill, 0.76f}, {-2.32f, 0.7f, 0.19f, 0.68f}, {-2.38f, 0.45f, 0.22f, 0.62f}});
    return hull(sections, 0.04f);
}

void addCabin(Model& model, const Palette& palette, uint32_t paint) {
    model.add(palette.darkGlass, hull({{2.0f, 0.72f, 0.85f, 1},
                                       {1.3f, 0.86f, 0.85f, 1.29f},
                                       {0.65f, 0.88f, 0.85f, 1.41f},
                                       {-0.2f, 0.88f, 0.85f, 1.39f},
                                       {-1.25f, 0.82f, 0.85f, 0.95f}},
                                      0.26f));
    addPair(model, paint,
            shapes::tube({{0.72f, 0.95f, 2},
                          {0.62f, 1.23f, 1.3f},
                          {0.63f, 1.345f, 0.65f},
                          {0.63f, 1.325f, -0.2f},
                          {0.76f, 0.92f, -1.15f}},
                         0.045f));
    addPair(model, paint, shapes::tube({{0.83f, 0.97f, 0.35f}, {0.665f, 1.33f, 0.42f}}, 0.04f, 3));
    addPair(model, paint, shapes::box({0.86f, 0.99f, -0.72f}, {1.03f, 1.08f, -0.65f}));  // Mirrors.
}

void addWheel(Model& model, const Palette& palette, float z) {
    constexpr float rim = 0.26f;
    constexpr int spokes = 7;
    const glm::vec3 hub(0.92f, wheelRadius, z);
    const glm::mat4 place = glm::rotate(glm::translate(glm::mat4(1), hub), -quarterTurn, {0, 0, 1});
    const auto add = [&](uint32_t material, const Primitive& shape) {
        addPair(model, material, shapes::transformed(shape, place));
    };
    add(palette.rubber, shapes::lathe({{wheelRadius, -0.24f}, {wheelRadius, 0}, {0, 0}}, 2 * spokes));
    add(palette.steel, shapes::lathe({{rim + 0.02f, 0.002f}, {rim - 0.01f, 0.012f}}, 2 * spokes));
    for (int spoke = 0; spoke < spokes; ++spoke) {
        add(palette.steel, shapes::placed(shapes::quad({0, 0.008f, 0.03f}, {rim, 0, -0.02f}, {0, 0, -0.05f}), {0, 0, 0},
                                          glm::two_pi<float>() * float(spoke) / spokes));
    }
}

/// All that is the same in every car.
Model chassis(const Palette& palette) {
    Model model;
    for (const float z : axles) addWheel(model, palette, z);
    model.add(palette.rubber, shapes::box({-0.7f, 0.16f, -2}, {0.7f, 0.8f, 2}));  // What the arches show.
    model.add(palette.rubber, shapes::box({-0.46f, 0.25f, -2.39f}, {0.46f, 0.42f, -2.2f}));
    model.add(palette.rubber, shapes::box({-0.64f, 0.28f, 2.1f}, {0.64f, 0.48f, 2.345f}));
    model.add(palette.steel, shapes::quad({-0.17f, 0.56f, 2.34f}, {0.34f, 0, 0}, {0, 0.12f, 0}));  // Number plate.
    return model;
}

uint32_t addCarMesh(Stage& stage, const Palette& palette, Model model, bool running) {
    addPair(model, running ? stage.glow(coolWhite * 90.0f) : palette.steel,
            shapes::tube({{0.46f, 0.57f, -2.375f}, {0.68f, 0.6f, -2.315f}, {0.83f, 0.65f, -2.16f}}, 0.03f));
    addPair(model, stage.glow(red * (running ? 12.0f : 0.1f)),
            shapes::tube({{0, 0.8f, 2.335f}, {0.58f, 0.8f, 2.335f}, {0.785f, 0.81f, 2.27f}, {0.885f, 0.82f, 2.06f}},
                         0.022f));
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

}  // namespace

uint32_t addCars(Stage& stage, const Palette& palette) {
    constexpr std::array<glm::vec3, 4> colors{
        {{0.012f, 0.014f, 0.018f}, {0.42f, 0.45f, 0.48f}, {0.025f, 0.045f, 0.07f}, {0.1f, 0.105f, 0.11f}}};
    constexpr std::array starts{0.03, 0.14, 0.26, 0.40, 0.52, 0.64, 0.752, 0.89};
    const Model unpainted = chassis(palette);
    const Primitive body = carBody();
    std::vector<uint32_t> running;
    std::vector<uint32_t> parked;
    for (const glm::vec3& color : colors) {
        const uint32_t paint =
            stage.addMaterial({.name = "car paint", .baseColor = {color, 1}, .metallic = 0.45f, .roughness = 0.2f});
        Model model = unpainted;
        model.add(paint, body);
        addCabin(model, palette, paint);
        running.push_back(addCarMesh(stage, palette, model, true));
        parked.push_back(addCarMesh(stage, palette, model, false));
    }
    Light tailLight = spotLight("tail light", red, 14, 14, 1.1f);
    tailLight.castsShadows = false;
    const Circuit circuit;
    std::vector<uint32_t> cars;
    for (size_t i = 0; i < starts.size(); ++i) {
        const uint32_t car = cars.emplace_back(stage.place(running[i % colors.size()]));
        stage.animate(car, 512, [&](double phase) { return circuit.carAt(phase + starts.at(i)); });
        for (const float x : {-0.62f, 0.62f}) {
            stage.addLight(spotLight("headlight", coolWhite, 170, 26, 0.5f), car, {x, 0.6f, -2.45f}, {0, -0.12f, -1});
            stage.addLight(tailLight, car, {x, 0.8f, 2.42f}, {0, -0.2f, 1});
        }
    }
    size_t count = 0;
    for (const glm::vec2 bay : {glm::vec2(1, -11.5f), {-1, -24}, {1, -23}, {-1, -33}, {1, -38}, {-1, -58}}) {
        stage.place(parked[++count % parked.size()], at({bay.x * parkingX, 0, bay.y}, (1 - bay.x) * quarterTurn));
    }
    return cars.front();
}

}  // namespace woodward::street
