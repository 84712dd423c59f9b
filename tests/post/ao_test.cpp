#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/rendering.hpp"

namespace woodward::test {
namespace {

Settings withAo(Settings settings = bare()) {
    settings.ao.enabled = true;
    settings.ao.bounce = false;
    return settings;
}

Shot whiteShot(glm::ivec2 size = {48, 32}) {
    Shot shot = frontShot(size);
    shot.environment = "white";
    return shot;
}

Primitive placed(Primitive shape, const glm::mat4& transform) {
    for (glm::vec3& position : shape.positions) position = transform * glm::vec4(position, 1);
    for (glm::vec3& normal : shape.normals) normal = glm::normalize(glm::mat3(transform) * normal);
    return shape;
}

glm::mat4 turn(float degrees, const glm::vec3& axis) {
    return glm::rotate(glm::mat4(1), glm::radians(degrees), axis);
}

/// Two walls that meet along the Y axis, open towards +Z. At the crease, each hides (1 + cos(angle)) / 2 of the other's
/// sky.
Scene groove(float angle, const Material& material, float scale = 1) {
    Scene scene;
    for (const float side : {-1.0f, 1.0f}) {
        const Primitive wall = panel(glm::vec3(side * 2, 0, 0) * scale, glm::vec2(2, 6) * scale);
        addMesh(scene, placed(wall, turn(side * (angle / 2 - 90), {0, 1, 0})), material);
    }
    return scene;
}

/// The mean of the two columns beside the middle, halfway up.
float atCrease(const FloatImage& image) {
    float sum = 0;
    const glm::ivec2 middle(image.width / 2, image.height / 2);
    for (int y = middle.y - 8; y < middle.y + 8; ++y)
        sum += rgbAt(image, middle.x - 1, y).x + rgbAt(image, middle.x, y).x;
    return sum / 32;
}

void makeOrthographic(Scene& scene, Shot& shot) {
    addCamera(scene, {0, 0, 50});
    scene.cameras[0].projection = Projection::Orthographic;
    scene.cameras[0].halfSize = {3, 2};
    scene.cameras[0].far = 100;
    shot = {.size = shot.size, .environment = shot.environment};
}

TEST_CASE("an open plane is unoccluded at any tilt") {
    Gpu gpu;
    Settings settings = withAo();
    settings.ao.method = GENERATE(AoMethod::Bitmask, AoMethod::Hbao);
    settings.ao.resolution = GENERATE(AoResolution::Full, AoResolution::Half);
    for (const float tilt : {0.0f, 35.0f, -70.0f, 84.0f}) {
        for (const bool orthographic : {false, true}) {
            CAPTURE(tilt, orthographic);
            Scene scene;
            addMesh(scene, placed(panel({0, 0, 0}, {45, 45}), turn(tilt, {1, 0.4f, 0})), matte(glm::vec3(1)));
            Shot shot = whiteShot({49, 33});
            if (orthographic) makeOrthographic(scene, shot);
            CHECK(std::ranges::min(gpu.picture(scene, shot, settings, "ao").values) > 0.995f);
        }
    }
}

TEST_CASE("a crease is as dark as its angle says, however the picture is made") {
    const float angle = GENERATE(90.0f, 120.0f);
    Gpu gpu;
    Settings settings = withAo();
    Shot shot = whiteShot({128, 128});
    Scene scene = groove(angle, matte(glm::vec3(1)));
    SECTION("one frame") {}
    SECTION("orthographic") {
        makeOrthographic(scene, shot);
    }
    SECTION("TAA") {
        settings.taa.enabled = true;
        shot.frames = 8;
    }
    SECTION("half size") {
        settings.ao.resolution = AoResolution::Half;
    }
    SECTION("reference") {
        shot.reference = 8;
    }
    SECTION("forward") {
        settings.shading.path = ShadingPath::Forward;
    }
    settings.ao.radius = 2;
    const float open = (1 - std::cos(glm::radians(angle))) / 2;
    CHECK(atCrease(gpu.picture(scene, shot, settings)) == Approx(open).margin(0.06));
}

TEST_CASE("the automatic radius gives the same occlusion at any scale") {
    Gpu gpu;
    const auto occlusionAt = [&](float scale) {
        Shot shot = whiteShot();
        shot.eye = glm::dvec3(0, 0, 4 * scale);
        return gpu.picture(groove(90, matte(glm::vec3(1)), scale), shot, withAo());
    };
    const FloatImage usual = occlusionAt(1);
    CHECK(atCrease(usual) < 0.7f);
    for (const float scale : {1e-4f, 1e4f}) CHECK(rmsDifference(occlusionAt(scale), usual) < 0.003f);
}

TEST_CASE("the bitmask lets light pass behind a pole that is far from the wall") {
    Gpu gpu;
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {4, 4}), matte(glm::vec3(1)));
    addMesh(scene, panel({0, 0, 2}, {0.05f, 4}), matte(glm::vec3(1)));
    Settings settings = withAo();
    settings.ao.radius = 0.5f;
    CHECK(rgbAt(gpu.picture(scene, whiteShot(), settings), 25, 16).x > 0.95f);
    settings.ao.thickness = 100;
    CHECK(rgbAt(gpu.picture(scene, whiteShot(), settings), 25, 16).x < 0.85f);
}

TEST_CASE("Detroit's recipe darkens a crease, and less far from it") {
    Gpu gpu;
    Settings settings = withAo(bareWithTaa());
    settings.ao.method = AoMethod::Hbao;
    const FloatImage picture = gpu.picture(groove(90, matte(glm::vec3(1))), whiteShot(), settings);
    CHECK(atCrease(picture) == Approx(0.5).margin(0.2));
    CHECK(rgbAt(picture, 4, 16).x > 0.95f);
}

TEST_CASE("occlusion darkens the indirect light of opaque surfaces, and nothing else") {
    Gpu gpu;
    Shot shot = whiteShot();
    Scene scene = groove(90, matte(glm::vec3(0.8f)));
    const auto ratio = [&](const Settings& settings = withAo()) {
        return atCrease(gpu.picture(scene, shot, settings)) / atCrease(gpu.picture(scene, shot, bare()));
    };
    SECTION("not a lamp's light") {
        shot = frontShot();
        addLight(scene, {}, {0, 0, 3});
        CHECK(ratio() == Approx(1));
    }
    SECTION("not glass in front of the crease") {
        Material glass = matte(glm::vec3(0.8f));
        glass.alphaMode = AlphaMode::Blend;
        addMesh(scene, panel({0, 0, 1}, {1, 2}), glass);
        CHECK(ratio() == Approx(1));
    }
    SECTION("a metal's reflection") {
        scene = groove(90, Material());
        CHECK(ratio() < 0.75f);
    }
    SECTION("bounced light follows the geometric series") {
        const float open = ratio();
        Settings settings = withAo();
        settings.ao.bounce = true;
        CHECK(ratio(settings) == Approx(open / (1 - 0.8f * (1 - open))).epsilon(0.02));
    }
    SECTION("not twice, where a texture has it already") {
        for (Material& material : scene.materials)
            material.texture(TextureSlot::Occlusion) = addTexture(scene, {{64, 64, 64, 255}});
        CHECK(ratio() == Approx(1));
    }
}

}  // namespace
}  // namespace woodward::test
