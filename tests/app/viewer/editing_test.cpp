#include "app/viewer/editing/edits.hpp"
#include "app/viewer/editing/scene_tree.hpp"
#include "app/viewer/editing/selection_mark.hpp"
#include "app/viewer/picture_clicks.hpp"
#include "app/viewer/tour/tour.hpp"
#include "renderer/gl/read_back.hpp"
#include "scenes/extras/keys.hpp"
#include "tests/app/viewer/viewing.hpp"
#include "tests/support/catch.hpp"

using namespace woodward;
using test::Viewing;

TEST_CASE_METHOD(Viewing, "edits show without the file, and a capture repeats them") {
    std::filesystem::rename(request.source, folder / "away");
    session().settings().exposure.ev = 0;
    session().settings().shadows = {.resolution = 256};
    const auto changes = [&](const auto& action) {
        const std::vector<uint8_t> before = finishedPicture();
        action();
        return !workspace.loading() && finishedPicture() != before;
    };
    const auto edit = [&](const std::string& key, const std::string& value) {
        return changes([&] { workspace.edit(std::array{SceneEdit{key, value}}); });
    };
    const Scene& scene = session().scene();
    CHECK(edit(materialKey(scene, 0, "base_color"), "1,0,0"));
    CHECK(edit(materialKey(scene, 0, "metallic"), "0"));
    CHECK(edit(materialKey(scene, 0, "base_color"), "0.1,0.2,0.3"));
    CHECK_FALSE(edit(nodeKey(scene, 0, "position"), "0,1,0"));  // The clip has the last word.
    CHECK(changes([&] { addLight(workspace, GENERATE(LightType::Spot, LightType::Directional)); }));
    CHECK(edit(lightKey(scene, 0, "light.color"), "0,1,0"));
    CHECK(changes([&] { workspace.edit(moveToCameraEdits(session(), scene.lights[0].node)); }));
    CHECK(session().request().load.edits.size() == 8);

    std::filesystem::rename(folder / "away", request.source);
    const std::vector<uint8_t> edited = finishedPicture();
    CHECK(edited == capturedPicture());

    workspace.saveSettings();
    CHECK(changes([&] {
        workspace.setEdits({});
        finishLoading();
    }));
    drop(folder / "woodward-settings-001.json");
    CHECK(finishedPicture() == edited);
}

TEST_CASE_METHOD(Viewing, "shadows and probes follow an edit") {
    Request lit{
        .source = folder.write("sail.obj", "v -2 0 2\nv 2 0 2\nv 0 0 -2\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nf 4 5 6"),
        .shot = {.environment = "none", .frames = 2},
        .settings = {Preset::Bare}};
    for (const char* assignment :
         {"shadows.enabled=true", "shadows.resolution=256", "probes.enabled=true", "probes.resolution=32",
          "exposure.ev=-3", "node.lamp.add_light=point", "node.lamp.position=0,1,1", "node.lamp.probe.size=8"}) {
        addAssignment(lit, parseAssignment(assignment));
    }
    workspace.show(lit);
    finishLoading();
    const std::vector<uint8_t> before = finishedPicture();
    workspace.edit(std::array{SceneEdit{"node.lamp.position", "1.5,1,0.6"}});
    CHECK(session().advance(windowSize, 0));
    CHECK_FALSE(session().lastInput().cut);
    CHECK(session().scene().probes.size() == 1);
    CHECK(finishedPicture() != before);
    CHECK(finishedPicture() == capturedPicture());
}

TEST_CASE_METHOD(Viewing, "a click finds a node, which then has a line around it") {
    CHECK_FALSE(session().hitAt({0.02, 0.02}));
    const SurfaceHit hit = session().hitAt({0.5, 0.6}).value();
    CHECK(hit.owner == Selection{0, 0});
    CHECK(hit.depth == Approx(4));

    SelectionMark mark(context.device());
    CHECK(mark.outline(session()) == nullptr);
    session().select(GENERATE(Selection{.node = 0}, Selection{.material = 0}));
    session().freeCamera().dolly(0.1);
    framesToFinish();
    const gl::Texture* outline = mark.outline(session());
    REQUIRE(outline != nullptr);
    glMemoryBarrier(GL_ALL_BARRIER_BITS);
    const ByteImage line = gl::readBytes(*outline);
    const FloatImage ids = session().pipeline().read("id");
    const int x = windowSize.x / 2;
    for (int y = 1; y < windowSize.y; ++y) {
        if (ids.at(x, y) > 0) CHECK(line.at(x, y, 3) == 0);
        if (ids.at(x, y) == 0 && ids.at(x, y - 1) > 0) CHECK(line.at(x, y, 3) == 255);
    }
    CHECK(line.at(0, 0, 3) == 0);
}

TEST_CASE_METHOD(Viewing, "a click finds a light's dot") {
    addLight(workspace, LightType::Point);
    CHECK(lightAt(session(), {0.7, 0.2}) == 0);
    CHECK_FALSE(lightAt(session(), {0.3, 0.2}));
}

TEST_CASE_METHOD(Viewing, "a click sets the focus, or the centre of the radial blur") {
    const Settings& settings = session().settings();
    CHECK_FALSE(clickWith(ClickTool::Focus, workspace, {0.02, 0.02}));
    CHECK(settings.dof.mode == DofMode::Off);
    CHECK(clickWith(ClickTool::Focus, workspace, {0.5, 0.6}));
    CHECK((settings.dof.mode == DofMode::Bokeh && settings.dof.focusDistance == Approx(4)));
    CHECK(clickWith(ClickTool::BlurCentre, workspace, {0.25, 0.75}));
    CHECK((settings.blur.mode == BlurMode::Radial && settings.blur.centreX == 0.25f && settings.blur.centreY == 0.75f));
}

TEST_CASE_METHOD(Viewing, "the viewer plays for ripples alone") {
    session().setClip(std::nullopt);
    session().setPlaying(true);
    CHECK_FALSE(session().playing());
    workspace.edit(std::vector<SceneEdit>{{"material.0.wetness", "1"}, {"material.0.ripples", "1"}});
    for (int frame = 0; frame < 3; ++frame) CHECK(session().advance(windowSize, 0.25));
    CHECK(session().clipTime() == 0.5);
    session().seek(0.75);
    CHECK(session().clipTime() == 0.75);
}

TEST_CASE("the scene tree lists open nodes in order, however deep they go") {
    using Listing = SceneTree::Listing;
    constexpr uint32_t count = 100'000;
    Scene scene;
    scene.nodes = {{"root"}, {"Other"}};
    for (uint32_t node = 2; node < count; ++node) scene.nodes.push_back({.parent = node == 2 ? 0 : node - 1});
    SceneTree tree;
    tree.list(scene, Listing::Nodes, "");
    REQUIRE(tree.rows().size() == 2);
    CHECK((tree.rows()[0].hasChildren && !tree.rows()[1].hasChildren));

    tree.reveal(scene, count - 1);
    tree.list(scene, Listing::Nodes, "");
    CHECK(tree.rowOf(1) == count - 1);
    CHECK(tree.rows()[count - 2].depth == count - 2);
    tree.toggle(2);
    tree.list(scene, Listing::Nodes, "");
    CHECK(tree.rows().size() == 3);

    tree.list(scene, Listing::Nodes, "oTH");
    CHECK((tree.rows().size() == 1 && tree.rowOf(1) == 0));
}

TEST_CASE("every lesson's scene, camera, settings and page exist") {
    REQUIRE(lessons().size() > 10);
    std::map<std::string, Scene> scenes;
    for (const Lesson& lesson : lessons()) {
        CAPTURE(lesson.id);
        CHECK(std::filesystem::exists(std::filesystem::path(WOODWARD_DOCS) / lesson.page));
        CHECK((!lesson.title.empty() && !lesson.text.empty()));
        if (!scenes.contains(lesson.scene)) scenes[lesson.scene] = loadScene(lesson.scene);
        std::vector<std::string> warnings;
        const auto outcome = [&](bool on) {
            const Request request = lesson.request(on);
            if (!request.load.edits.empty()) {
                Scene edited = scenes[lesson.scene];
                editScene(edited, request.load.edits);
            }
            return std::tuple(resolveRequest(request, scenes[lesson.scene], warnings), request.load.edits,
                              request.shot.reference);
        };
        CHECK((outcome(true) != outcome(false)));
        CHECK(warnings.empty());
    }
}

TEST_CASE("every technique's page has a lesson") {
    for (const auto& page : std::filesystem::directory_iterator(WOODWARD_DOCS "/techniques")) {
        if (page.path().extension() != ".md") continue;
        const std::string name = "techniques/" + page.path().filename().string();
        CAPTURE(name);
        CHECK(std::ranges::count(lessons(), name, &Lesson::page) > 0);
    }
}

TEST_CASE_METHOD(Viewing, "the tour sets each stop, switches it where the user stands, and goes back") {
    const Lesson common{.scene = request.source, .camera = "front", .time = 1, .set = {"exposure.ev=1"}};
    std::array stops{common, common};
    stops[0].off = {"bloom.enabled=false", "material.0.metallic=0"};
    stops[1].scene = folder.write("other.gltf", test::contentsOf(request.source));
    for (Lesson& stop : stops) {  // Nothing that would take long to compile.
        for (const Assignment& off : differences(presetSettings(Preset::Bare), {})) {
            if (off.key != "bloom.enabled") stop.set.push_back(off.key + "=" + off.value);
        }
    }
    session().freeCamera().orbit({0.1, 0});
    const std::string before = captureCommand(session().snapshot());

    Tour tour(stops);
    tour.toggle(workspace);
    CHECK_FALSE(workspace.loading());
    CHECK((session().sceneCamera() == 0 && session().clipTime() == 1 && session().settings().exposure.ev == 1));
    session().freeCamera().orbit({0.2, 0});
    const Viewpoint moved = session().viewpoint();
    for (const bool on : {false, true}) {
        tour.switchTo(workspace, on);
        finishLoading();
        CHECK(session().settings().bloom.enabled == on);
        CHECK(session().scene().materials[0].metallic == float(on));
        CHECK(session().viewpoint() == moved);
    }

    for (const int step : {-1, 1, 1}) tour.step(workspace, step);
    finishLoading();
    CHECK(session().request().source == stops[1].scene);
    tour.toggle(workspace);
    finishLoading();
    CHECK_FALSE(tour.running());
    const auto afterView = [](const std::string& command) { return command.substr(command.find("--fov")); };
    CHECK(afterView(captureCommand(session().snapshot())) == afterView(before));
    CHECK(session().request().source == request.source);
}
