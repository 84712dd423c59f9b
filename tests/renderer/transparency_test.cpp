#include <algorithm>
#include <random>

#include "tests/support/catch.hpp"
#include "tests/support/rendering.hpp"

namespace woodward::test {
namespace {

Material film(const glm::vec4& color) {
    return {.alphaMode = AlphaMode::Blend, .unlit = true, .baseColor = color};
}

/// A blended plane, z = height + slope . (x, y).
struct Sheet {
    float height;
    glm::vec2 slope;
    glm::vec4 color;
};

std::vector<Sheet> randomSheets(int count, float leastAlpha, float mostAlpha, unsigned seed) {
    std::mt19937 random(seed);
    const auto between = [&](float low, float high) { return std::uniform_real_distribution(low, high)(random); };
    std::vector<Sheet> sheets;
    sheets.reserve(count);
    for (int i = 0; i < count; ++i) {
        sheets.push_back({between(-0.3f, 0.3f),
                          {between(-0.3f, 0.3f), between(-0.3f, 0.3f)},
                          {between(0, 1), between(0, 1), between(0, 1), between(leastAlpha, mostAlpha)}});
    }
    return sheets;
}

Scene sceneOf(const std::vector<Sheet>& sheets) {
    Scene scene;
    for (const auto& [height, slope, color] : sheets) {
        const glm::vec3 across(12, 0, 12 * slope.x);
        const glm::vec3 up(0, 12, 12 * slope.y);
        Material material = film(color);
        material.doubleSided = scene.materials.size() % 2 == 0;  // Two batches.
        addMesh(scene, shapes::quad(glm::vec3(0, 0, height) - (across + up) / 2.0f, across, up), material);
    }
    return scene;
}

Shot clearShot(glm::ivec2 size = {35, 26}) {
    Shot shot = frontShot(size);
    shot.background = glm::vec4(0);
    return shot;
}

FloatImage sortedByHand(std::vector<Sheet> sheets, glm::ivec2 size) {
    FloatImage image(size.x, size.y);
    for (int i = 0; i < size.x * size.y; ++i) {
        const glm::vec2 point(frontPoint(size, i % size.x, i / size.x));
        std::ranges::sort(sheets, std::greater(),
                          [&](const Sheet& sheet) { return (4 - sheet.height) / (4 + glm::dot(sheet.slope, point)); });
        glm::vec4 sum(0);
        for (const Sheet& sheet : sheets) sum = glm::mix(sum, glm::vec4(glm::vec3(sheet.color), 1), sheet.color.a);
        for (int channel = 0; channel < 4; ++channel) image.values[4 * i + channel] = sum[channel];
    }
    return image;
}

Settings withLayers(int layers) {
    Settings settings = bare();
    settings.transparency.layers = layers;
    return settings;
}

Material clearGlass() {
    return {.metallic = 0, .roughness = 0, .specular = 0, .transmission = 1};
}

/// A wall at depth z that glows right of x = 0.
Scene edgeAt(float z) {
    Scene scene;
    addMesh(scene, panel({20, 0, z}, {20, 20}), glowing(glm::vec3(1)));
    addMesh(scene, panel({-20, 0, z}, {20, 20}), glowing(glm::vec3(0)));
    return scene;
}

/// In pixels from the middle of the picture, and how far the edge is spread.
struct Edge {
    float place = 0;
    float sigma = 0;
};

Edge findEdge(const FloatImage& image, int channel = 1) {
    const int y = image.height / 2;
    glm::vec3 moments(0);
    for (int x = 1; x < image.width; ++x) {
        const float place = float(x) - float(image.width) / 2;
        moments += (image.at(x, y, channel) - image.at(x - 1, y, channel)) * glm::vec3(1, place, place * place);
    }
    moments /= moments.x;
    return {moments.y, std::sqrt(std::max(moments.z - moments.y * moments.y, 0.0f))};
}

}  // namespace

TEST_CASE("Sheets that cross are composited in each pixel's own order") {
    const std::vector sheets = randomSheets(8, 0.2f, 0.8f, GENERATE(1, 2));
    const Shot shot = clearShot();
    CHECK(rmsDifference(Gpu().picture(sceneOf(sheets), shot, bare()), sortedByHand(sheets, shot.size)) < 0.003f);
}

TEST_CASE("Past the bound, alpha stays exact, colour stays close, and the order of the scene does not matter") {
    Gpu gpu;
    std::vector sheets = randomSheets(24, 0.05f, 0.25f, 3);
    const Shot shot = clearShot();
    const FloatImage exact = sortedByHand(sheets, shot.size);
    float coarserError = 0.1f;
    for (const int layers : {2, 8, 23}) {
        const FloatImage picture = gpu.picture(sceneOf(sheets), shot, withLayers(layers));
        CHECK(meanOf(picture, 3) == Approx(meanOf(exact, 3)).margin(0.002));
        CHECK(rmsDifference(picture, exact) < coarserError);
        coarserError = rmsDifference(picture, exact);
    }
    CHECK(coarserError < 0.003f);

    const FloatImage picture = gpu.picture(sceneOf(sheets), shot, bare());
    CHECK(rmsDifference(picture, exact) < 0.02f);
    CHECK(worstDifference(gpu.picture(sceneOf(sheets), shot, bare()), picture) == 0);
    std::ranges::reverse(sheets);
    CHECK(rmsDifference(gpu.picture(sceneOf(sheets), shot, bare()), picture) < 0.003f);
}

TEST_CASE("Of stickers in one plane, the later lies on top") {
    Scene scene;
    const glm::vec3 across(1, 0, 0.3f);
    const glm::vec3 up(0, 1, 0.2f);
    addMesh(scene, shapes::quad(-5.0f * (across + up), 10.0f * across, 10.0f * up), film({1, 0, 0, 0.5f}));
    addMesh(scene, shapes::quad(-5.0f * (across + up), 10.5f * across, 10.25f * up), film({0, 1, 0, 0.5f}));
    const FloatImage picture = Gpu().picture(scene, clearShot({256, 256}), bare());
    CHECK(meanOf(picture, 0) == Approx(0.25).margin(0.002));
    CHECK(meanOf(picture, 1) == Approx(0.5).margin(0.002));
}

TEST_CASE("A blended surface is lit as an opaque one, in a layer and past the last") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {9, 9}), {.baseColor = {0.8f, 0.5f, 0.2f, 0.5f}, .metallic = 0, .roughness = 0.5f});
    addLight(scene, {.intensity = 5, .range = 4}, {1, 0.5, 1.5});
    FloatImage expected = gpu.picture(scene, frontShot(), bare());
    for (size_t i = 0; i < expected.values.size(); ++i) expected.values[i] *= i % 4 == 3 ? 1 : 0.25f;
    scene.materials[0].alphaMode = AlphaMode::Blend;
    addMesh(scene, panel({0, 0, 1}, {9, 9}), film({0, 0, 0, 0.5f}));
    CHECK(meanOf(expected) > 0.005f);
    CHECK(worstDifference(gpu.picture(scene, frontShot(), withLayers(GENERATE(1, 2))), expected) < 0.002f);
}

TEST_CASE("A layer that shows most gives its motion and depth, unless told not to") {
    Gpu gpu;
    Scene scene = edgeAt(-1);
    slide(scene, addMesh(scene, panel({0, 0, 0}, {20, 20}), film({0, 1, 0, 0.75f})), {30, 0, 0});
    Shot shot = frontShot();
    shot.time = 1;
    shot.frames = 2;
    shot.play = true;
    shot.fps = 60;
    Settings settings = bareWithTaa();
    const bool moves = settings.transparency.motionVectors = GENERATE(true, false);
    Pipeline pipeline(gpu.device(), scene);
    capture(pipeline, shot, settings, {"velocity", "responsive", "shown_depth", "reversed_depth"});
    CHECK(meanOf(pipeline.read("velocity")) == Approx(moves ? 4 : 0).margin(0.01));
    CHECK(meanOf(pipeline.read("responsive")) == Approx(moves ? 0.25 : 0.75).margin(0.01));
    CHECK(meanOf(pipeline.read("shown_depth")) / meanOf(pipeline.read("reversed_depth")) ==
          Approx(moves ? 1.25 : 1).epsilon(0.001));
}

TEST_CASE("White glass of any kind vanishes in a white environment") {
    Material material{.metallic = 0, .roughness = GENERATE(0.0f, 0.6f), .transmission = 0.7f};
    SECTION("a volume") {
        material.thickness = 0.5f;
        material.dispersion = 2;
    }
    SECTION("Detroit's") {
        material.model = MaterialModel::Glass;
    }
    Scene scene;
    addMesh(scene, shapes::quad({-9, -9, -6}, {18, 0, 9}, {0, 18, 0}), material);
    Shot shot = frontShot();
    shot.environment = "white";
    FloatImage white(shot.size.x, shot.size.y);
    std::ranges::fill(white.values, 1);
    CHECK(worstDifference(Gpu().picture(scene, shot, bare()), white) < 0.015f);
}

TEST_CASE("A volume absorbs by Beer's law over its scaled thickness, and panes before and behind it tint") {
    Scene scene = edgeAt(-1);
    Material volume = clearGlass();
    volume.thickness = 0.5f;
    volume.attenuationDistance = 0.5f;
    volume.attenuationColor = {0.9f, 0.5f, 0.2f};
    scene.nodes[addMesh(scene, panel({0, 0, 0}, {9, 9}), volume)].transform.scale = {3, 3, 2};
    Material pane = clearGlass();
    pane.baseColor = {0.5f, 1, 1, 1};
    for (const float z : {-0.5f, 0.5f}) addMesh(scene, panel({0, 0, z}, {9, 9}), pane);
    const FloatImage picture = Gpu().picture(scene, frontShot({128, 128}), bare());
    CHECK(glm::distance(rgbAt(picture, 68, 64), {0.81f / 4, 0.25f, 0.04f}) < 0.003f);
}

TEST_CASE("A tilted slab shifts what is behind it by Snell's law, and blue further than red") {
    constexpr float tilt = 0.7f;
    Scene scene = edgeAt(-1);
    Material slab = clearGlass();
    slab.thickness = 1;
    slab.dispersion = 20;
    const glm::vec3 across(std::cos(tilt), 0, std::sin(tilt));
    addMesh(scene, shapes::quad(-across - glm::vec3(0, 9, 0), 2.0f * across, {0, 18, 0}), slab);
    Shot shot = frontShot({128, 128});
    shot.eye = {0, 0, 100};
    shot.fovDegrees = glm::degrees(2 * std::atan(0.01));
    const FloatImage picture = Gpu().picture(scene, shot, bare());
    for (int channel = 0; channel < 3; ++channel) {
        const float ior = 1.25f + 0.25f * float(channel);
        const float shift = 64 * std::sin(tilt - std::asin(std::sin(tilt) / ior));
        // Dispersion is taken as linear, from green to blue.
        CHECK(findEdge(picture, channel).place == Approx(-shift).margin(channel == 0 ? 2.5 : 0.6));
    }
}

TEST_CASE("Rough glass blurs in proportion to the distance behind it, without moving the picture") {
    Gpu gpu;
    Material frosted = clearGlass();
    frosted.roughness = 0.4f;
    for (const float z : {-0.01f, -1.0f, -4.0f}) {
        Scene scene = edgeAt(z);
        addMesh(scene, panel({0, 0, 0}, {9, 9}), frosted);
        const Edge edge = findEdge(gpu.picture(scene, frontShot({128, 128}), bare()));
        CHECK(edge.place == Approx(0).margin(0.05));
        CHECK(edge.sigma == Approx(0.55 * 0.16 * -z / (4 - z) * 128).margin(0.3).epsilon(0.15));
    }
}

TEST_CASE("A lamp shines through frosted glass, but Detroit's glass ignores it") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {9, 9}), {.metallic = 0, .roughness = 0.6f, .transmission = 1});
    addLight(scene, {.intensity = 5}, {0, 0, GENERATE(-1, 1)});
    CHECK(gpu.picture(scene, frontShot(), bare()).at(24, 16) > 0.05f);
    scene.materials[0].model = MaterialModel::Glass;
    CHECK(meanOf(gpu.picture(scene, frontShot(), bare())) == 0);
}

TEST_CASE("Glass keeps a transparent background transparent, and keeps its own colour") {
    Scene scene;
    Material glass = clearGlass();
    glass.baseColor = {0.9f, 0.6f, 0.6f, 1};
    glass.thickness = GENERATE(0.0f, 0.1f);
    addMesh(scene, panel({0, 0, 0}, {9, 9}), glass);
    Shot shot = clearShot();
    shot.environment = "white";
    const FloatImage picture = Gpu().picture(scene, shot, bare());
    CHECK(meanOf(picture, 3) == Approx(0.4).margin(0.003));
    CHECK(glm::distance(rgbAt(picture, 9, 9) + 0.6f, glm::vec3(glass.baseColor)) < 0.005f);
}

TEST_CASE("Glass lets as much light through a shadow map as it transmits") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {4, 4}), matte(glm::vec3(1)));
    addLight(scene, {.type = LightType::Directional, .intensity = glm::pi<float>()}, {0, 0, 0});
    Material glass = clearGlass();
    glass.baseColor = {0.6f, 0.6f, 0.6f, 1};
    glass.model = GENERATE(MaterialModel::Standard, MaterialModel::Glass);
    addMesh(scene, panel({0, 0, 5}, {4, 4}), glass);  // Behind the camera.
    Settings settings = bare();
    settings.shadows.enabled = true;
    settings.shadows.resolution = 256;
    CHECK(meanOf(gpu.picture(scene, frontShot(), settings)) == Approx(0.6).margin(0.03));
}

}  // namespace woodward::test
