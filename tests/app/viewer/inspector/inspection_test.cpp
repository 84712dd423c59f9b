// Passes, textures, pixels and the frozen camera.
#include <numbers>

#include "tests/app/viewer/inspector/inspecting.hpp"

using namespace woodward;
using namespace woodward::test;

namespace {

Inspecting withMovingPanel(const Settings& settings) {
    Scene scene = wallUnderLamp();
    slide(scene, addMesh(scene, panel({0, 0, 0.5}, {0.5, 0.5}), matte({1, 0, 0})), {1, 0, 0});
    Shot shot = frontShot({32, 24});
    shot.play = true;
    shot.time = 1;
    shot.fps = 10;
    return Inspecting(std::move(scene), settings, shot);
}

}  // namespace

TEST_CASE("A stopped frame stays the same whatever is opened, and a step moves it on by one") {
    Settings settings = withShadows(presetSettings(Preset::Default));
    settings.shading.path = GENERATE(ShadingPath::Compute, ShadingPath::Forward);
    Inspecting the = withMovingPanel(settings);
    for (int frame = 0; frame < 3; ++frame) the.inspection.advance(the.session, the.shot.size, 0.1);
    the.inspection.setStopped(true, the.session);
    const std::vector<uint8_t> stopped = the.display();
    const uint64_t frames = the.session.frameCount();
    const double time = the.session.clipTime();
    CHECK_FALSE(the.inspection.busy(the.session));
    CHECK_FALSE(the.turn());

    for (const char* pass : {"opaque", "taa"}) {
        the.inspection.openPass({pass});
        the.inspection.pickPixel(glm::dvec2(0.5));
        the.inspection.setExtraBuffers(!the.inspection.extraBuffers());
        CHECK(the.turn());
        CHECK(the.inspection.log().copied()->pass.name == pass);
        CHECK(the.display() == stopped);
    }
    CHECK(the.session.frameCount() == frames);

    the.inspection.step(the.session);
    the.settle();
    CHECK(the.session.frameCount() == frames + 1);
    CHECK(the.session.clipTime() == Approx(time + 0.1));
    CHECK(the.display() != stopped);

    the.inspection.setOpen(false, the.session);
    CHECK(the.session.playing());
    the.turn();
    CHECK(the.session.lastInput().observer == nullptr);
    CHECK_FALSE(the.session.lastInput().timePasses);
}

TEST_CASE("Every pass of a frame with every effect can be opened, and leaves the picture as it is") {
    Scene scene = wallUnderLamp();
    addLight(scene, {.type = LightType::Directional}, {}, {0.2, -0.3, -1});
    float x = -1.2f;
    for (const MaterialModel model :
         {MaterialModel::Skin, MaterialModel::Hair, MaterialModel::Glass, MaterialModel::Mirror})
        slide(scene, addMesh(scene, panel({x += 0.5f, 0, 0.5}, {0.25, 1}), {.model = model, .roughness = 0.2f}),
              {0, 1, 0});
    scene.probes.push_back({addBox(scene, {0, 0, 1}, glm::vec3(2))});
    scene.emitters.push_back({addBox(scene, {0, 0, 1}, glm::vec3(0.5f))});
    Settings settings = withShadows({});
    settings.probes.resolution = 32;
    settings.fog.enabled = settings.motionBlur.enabled = true;
    settings.fog.rows = settings.fog.slices = 16;
    settings.dof.mode = DofMode::Bokeh;
    Shot shot = frontShot({24, 16});
    shot.play = true;
    shot.time = 1;
    Inspecting the(scene, settings, shot);
    the.inspection.step(the.session);
    the.settle();

    const std::vector<uint8_t> stopped = the.display();
    const gl::Texture canvas({{8, 8}, GL_RGBA8});
    PassLog& log = the.inspection.log();
    std::set<GLenum> targets;
    for (const LoggedPass& pass : std::vector(log.passes())) {
        if (pass.key.occurrence > 0 || pass.key.name.starts_with("mirror1/")) continue;
        INFO(pass.key.name);
        the.inspection.openPass(pass.key);
        the.turn();
        REQUIRE(the.display() == stopped);
        for (const Binding& binding : log.find(pass.key)->bindings) CHECK_FALSE(binding.name.empty());
        if (!log.shown) continue;
        CHECK(log.copied() == log.shown);
        log.texture().paint(canvas, log.texture().suitableLook());
        targets.insert(log.texture().shape().target);
    }
    CHECK(targets == std::set<GLenum>{GL_TEXTURE_2D, GL_TEXTURE_2D_ARRAY, GL_TEXTURE_3D});
}

TEST_CASE("A frame that cannot be replayed is rendered anew") {
    Inspecting the;
    the.inspection.setStopped(true, the.session);
    the.session.pipeline().setEnvironment("white");  // It frees textures that the last frame used.
    const uint64_t frames = the.session.frameCount();
    the.inspection.openPass({"sky"});
    the.settle();
    CHECK(the.session.frameCount() == frames + 1);
    CHECK(the.inspection.log().texture().valueAt({0, 0})[0] > 0);
}

TEST_CASE("The log has the passes in order, and a texture as each of them left it") {
    Inspecting the;
    the.session.setBackground(glm::vec4(0, 0, 2, 1));
    the.settle();
    PassLog& log = the.inspection.log();
    CHECK(log.passes().front().key.name == "cull");
    CHECK(log.passes().back().key.name == "tone map");
    for (const LoggedPass& pass : log.passes()) CHECK((pass.milliseconds > 0 && !pass.description.empty()));
    CHECK(log.find(PassKey{"ids"}) == nullptr);

    const std::vector<TextureKey> versions = log.versionsOf(log.named().at("color"));
    REQUIRE(versions.size() == 2);
    CHECK(versions[0].pass.name == "opaque");
    const float preExposure = the.inspection.view().preExposure;
    the.inspection.showTexture(versions[1]);
    the.turn();
    CHECK(log.texture().valueAt({0, 0})[2] == Approx(2 * preExposure));
    const double lit = log.texture().valueAt({16, 12})[0];
    CHECK(lit == Approx(the.context.picture(wallUnderLamp(), the.shot, bare()).at(16, 12) * preExposure));

    the.inspection.showTexture(versions[0]);
    the.turn();
    CHECK(log.texture().valueAt({0, 0})[2] == 0);
    CHECK(log.texture().valueAt({16, 12})[0] == lit);

    const LoggedPass& opaque = *log.find(versions[0].pass);
    const auto count = [&](const char* name) { return std::ranges::count(opaque.bindings, name, &Binding::name); };
    CHECK(count("lightIndices") == 1);
    CHECK(count("ClusterBlock") == 1);
    CHECK(count("slides") == 0);  // It is bound, but no light has a slide.
    CHECK(opaque.shaders.contains("shading/opaque.comp") != opaque.shaders.contains("shading/forward.frag"));

    the.inspection.showTexture(log.named().at("blue_noise"));
    the.turn();
    CHECK(log.find(*log.shown)->name == "blue_noise");

    the.inspection.setExtraBuffers(true);
    the.turn();
    the.inspection.showTexture(log.named().at("depth"));
    the.turn();
    CHECK(log.texture().valueAt({16, 12})[0] == Approx(4));
}

TEST_CASE("Any level and slice of any kind of texture can be read and painted") {
    Gpu context;
    const auto [target, format] = GENERATE(table<GLenum, GLenum>({{GL_TEXTURE_2D, GL_DEPTH_COMPONENT32F},
                                                                  {GL_TEXTURE_2D_ARRAY, GL_R32F},
                                                                  {GL_TEXTURE_3D, GL_RGBA16F},
                                                                  {GL_TEXTURE_CUBE_MAP, GL_RGBA16F},
                                                                  {GL_TEXTURE_CUBE_MAP_ARRAY, GL_RGBA16F}}));
    const gl::Texture source({{8, 8}, format, 2, target, target == GL_TEXTURE_2D ? 1 : 12});
    const int slice = sliceCount(source.shape(), 1) - 1;
    const GLenum layout = gl::formatInfo(format).layout;
    const glm::vec4 value(0.75f);
    for (const int level : {0, 1}) glClearTexImage(source.name(), level, layout, GL_FLOAT, nullptr);
    glClearTexSubImage(source.name(), 1, 3, 1, slice, 1, 1, 1, layout, GL_FLOAT, &value);

    TextureCopy copy(context.device());
    copy.copy(source);
    CHECK(copy.valueAt({3, 1})[0] == 0);
    copy.select(9, 99);
    CHECK(copy.size() == glm::ivec2(4));
    CHECK(copy.slice() == slice);
    CHECK(copy.valueAt({3, 1})[0] == 0.75);
    CHECK(copy.valueAt({4, 1}).empty());
    CHECK(copy.fittedRange(0) == glm::vec2(0, 0.75));

    const gl::Texture canvas({{10, 8}, GL_RGBA8});
    copy.paint(canvas, {.texelsPerPixel = 0.5f, .channel = 0, .low = 0.5f, .high = 1.5f});
    const ByteImage painted = gl::readBytes(canvas);
    CHECK(painted.at(7, 3, 1) == 64);
    CHECK(painted.at(5, 3, 1) == 0);
    CHECK(painted.at(9, 3, 3) == 0);
}

TEST_CASE("Integers keep every bit and get hues, and what is not finite stands out") {
    Gpu context;
    TextureCopy copy(context.device());
    const gl::Texture canvas({{2, 1}, GL_RGBA8});

    const gl::Texture integers({{2, 1}, GL_RG32UI});
    integers.write(std::array<uint32_t, 4>{0xfffffffe, 7, 0xffffffff, 7}.data(), GL_UNSIGNED_INT);
    copy.copy(integers);
    CHECK(copy.valueAt({0, 0}) == std::vector<double>{0xfffffffe, 7});
    copy.paint(canvas, copy.suitableLook());
    const FloatImage hues = gl::readFloats(canvas);
    CHECK(glm::distance(rgbAt(hues, 0, 0), rgbAt(hues, 1, 0)) > 0.1f);

    const gl::Texture floats({{2, 1}, GL_R32F});
    floats.write(std::array{NAN, -3.0f}.data(), GL_FLOAT);
    copy.copy(floats);
    CHECK(copy.fittedRange(0) == glm::vec2(-3, 3));
    copy.paint(canvas, copy.suitableLook());
    CHECK(rgbAt(gl::readFloats(canvas), 0, 0) == glm::vec3(1, 0, 1));
}

TEST_CASE("A pixel's report has each light's exit, and its lights add up to the pixel") {
    Scene scene = wallUnderLamp();
    addLight(scene, {.intensity = 1}, {0, 1, 1});
    addLight(scene, {.range = 0.5f}, {1.4, 1.4, 0.2});
    addLight(scene, {}, {0, 0, -1});
    addLight(scene, {}, {-2, 0, 2});
    addMesh(scene, panel({-1, 0, 1}, {0.3, 0.3}), {.doubleSided = true});
    scene.zones.push_back({addBox(scene, {0, 9, 0}, glm::vec3(1))});
    addLight(scene, {}, {0, 9, 0});
    Settings settings = withShadows();
    settings.lights.assignment = LightAssignment::All;
    settings.shading.path = GENERATE(ShadingPath::Compute, ShadingPath::Forward);
    Inspecting the(scene, settings);
    the.inspection.pickPixel(glm::dvec2(0.5));
    the.settle();

    const PixelReport report = *the.inspection.pixel();
    CHECK(report.pixel == glm::ivec2(16, 12));
    CHECK(glm::distance(glm::vec3(report.position), frontPoint(the.shot.size, 16, 12)) < 1e-3);
    REQUIRE(report.surface);
    CHECK(report.surface->node == 0);
    std::vector<LightExit> exits;
    float sum = 0;
    for (const gpu::LightRecord& turn : report.lights) {
        CHECK(turn.light == exits.size());
        exits.push_back(LightExit(turn.exit));
        sum += turn.radiance.g;
    }
    using enum LightExit;
    CHECK(exits == std::vector{Lit, Lit, Range, Facing, Shadow, Zone});
    CHECK(report.lights[0].illuminance.g == Approx(1).epsilon(0.01));
    CHECK(sum == Approx(the.context.picture(scene, the.shot, settings).at(16, 12, 1)).epsilon(0.002));

    the.inspection.pickPixel(glm::dvec2(0.99, 0.01));
    the.turn();
    CHECK_FALSE(the.inspection.pixel()->surface);
}

TEST_CASE("A frozen camera keeps its clusters where they were") {
    Scene scene = wallUnderLamp();
    addLight(scene, {.range = 0.4f}, {1, 0, 0.1});
    Inspecting the(scene, bare(), frontShot({128, 96}));
    the.inspection.pickPixel(glm::dvec2(0.69, 0.44));
    the.settle();
    const std::vector<uint8_t> before = the.display();
    the.inspection.freeze(the.session);
    the.settle();
    const FrozenView& frozen = *the.inspection.frozen();
    const PixelReport report = *the.inspection.pixel();
    const glm::uvec3 cell = report.surface->cell;
    CHECK(report.lights.size() == 2);
    CHECK(frozen.lightsIn(cell) == 2);
    CHECK(frozen.lightsIn({2, cell.y, cell.z}) == 1);
    CHECK(frozen.sliceStart(cell.z) <= 4);
    CHECK(frozen.sliceStart(cell.z + 1) > 4);
    const std::vector<glm::dvec2> tile = projectClipped(the.inspection.view(), frozen.front(cell, {1, 1}));
    REQUIRE(tile.size() == 4);
    CHECK(glm::distance(tile[0], glm::dvec2(cell) / glm::dvec2(frozen.cells())) < 1e-5);
    for (const Wire& wire : frozen.lightWires(1, {0, 0, 4})) CHECK(glm::distance(wire[0], {1, 0, 0.1}) == Approx(0.4));

    // The marked cluster is white on the same part of the wall, from wherever that is seen.
    the.inspection.flyOut(the.session);
    the.settle();
    CHECK(the.inspection.pixel()->pixel == report.pixel);
    const glm::ivec2 seen =
        projectClipped(the.inspection.view(), std::array{report.position}).at(0) * glm::dvec2(the.shot.size);
    CHECK(seen != report.pixel);
    CHECK(rgbAt(the.session.pipeline().read("display"), seen.x, seen.y) == glm::vec3(1));

    the.inspection.setOpen(false, the.session);
    the.settle();
    CHECK(the.display() == before);
}

TEST_CASE("A wire is cut where it leaves the view") {
    const gpu::View view = makeView({.verticalFov = std::numbers::pi / 2}, {}, {}, {8, 8}, WorldScale({}));
    const std::vector<glm::dvec2> ends = projectClipped(view, Wire{{{1, 0, -2}, {1, 0, 5}}});
    REQUIRE(ends.size() == 2);
    CHECK(ends[0].x == Approx(0.75));
    CHECK(ends[1].x == Approx(1));
    CHECK(projectClipped(view, Wire{{{0, 0, 1}, {1, 0, 5}}}).empty());
}
