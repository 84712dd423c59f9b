#include "app/viewer/workspace.hpp"

#include "app/pipeline/settings_file.hpp"
#include "tests/app/viewer/viewing.hpp"
#include "tests/support/catch.hpp"

using namespace woodward;
using test::Viewing;

TEST_CASE_METHOD(Viewing, "the viewer renders only until its picture is finished") {
    CHECK(framesToFinish() == 0);
    session().settings().exposure.ev = 1;
    CHECK(framesToFinish() == 1);
    session().freeCamera().orbit({0.1, 0});
    CHECK(framesToFinish() == 1);
    session().setReference(5);
    CHECK(framesToFinish() == 5);
    session().seek(1);
    CHECK(framesToFinish() == 5);
    session().setReference(std::nullopt);
    CHECK(framesToFinish() == 1);
    CHECK(session().advance(windowSize + 1, 0));

    drop(request.source);  // This one has no count of frames to stop at.
    session().setPlaying(false);
    session().setPreset(Preset::Default);
    CHECK(framesToFinish() > 1);
    CHECK(session().finished());
}

TEST_CASE_METHOD(Viewing, "the viewer's clock runs while it plays, and wraps with the clip") {
    session().setPlaying(true);
    session().advance(windowSize, 2.5);
    CHECK(session().clipTime() == Approx(0.5));
    CHECK_FALSE(session().finished());
    session().setClip(std::nullopt);
    CHECK(framesToFinish() == 1);
}

TEST_CASE_METHOD(Viewing, "a capture of the viewer's snapshot shows what the viewer shows") {
    session().seek(0.5);
    session().setFov(55);
    if (GENERATE(false, true)) session().freeCamera().orbit({0.1, 0.05});
    session().setEnvironment("white");
    session().setBackground(glm::vec4(0.1f, 0.2f, 0.3f, 1));
    session().settings().toneMap.toneOperator = ToneOperator::Agx;
    session().setReference(GENERATE(std::optional<int>(), std::optional(3)));
    CHECK(finishedPicture() == capturedPicture());
}

TEST_CASE_METHOD(Viewing, "focusing puts the pivot on the surface under the pointer") {
    session().focusAt({0.02, 0.02});
    CHECK(session().sceneCamera() == 0);
    session().focusAt({0.55, 0.65});
    const glm::dvec3 pivot = session().freeCamera().pivot();
    CHECK(pivot.z == Approx(0).margin(1e-4));
    CHECK(pivot.y == Approx(-0.15 * 2 * 4 * std::tan(0.4)));
    CHECK(pivot.x == Approx(-pivot.y / 2));
}

TEST_CASE_METHOD(Viewing, "a bad file leaves an error and the old scene") {
    const std::string name = GENERATE("broken.glb", "broken.HDR", "broken.json");
    drop(folder.write(name, "rubbish"));
    const Notice notice = workspace.takeNotice().value();
    CHECK(notice.kind == Notice::Kind::Error);
    CHECK_THAT(notice.text, ContainsSubstring(name));
    CHECK(captureCommand(session().request()) == captureCommand(request));
    CHECK(framesToFinish() == 0);
}

TEST_CASE_METHOD(Viewing, "a dropped scene keeps the settings, but not the view") {
    drop(folder.write("look.json", R"({"exposure.ev": 2})"));
    session().frameAll();
    const auto other = folder.write("other.gltf", test::contentsOf(request.source));
    drop(other);
    CHECK(session().request().source == other);
    CHECK(session().settings().exposure.ev == 2);
    CHECK(session().sceneCamera() == 0);
    CHECK(workspace.takeNotice().value().kind == Notice::Kind::Warning);
}

TEST_CASE_METHOD(Viewing, "the viewer never saves over a file") {
    folder.write("woodward-001.png", "mine");
    workspace.saveScreenshot();
    CHECK(test::contentsOf(folder / "woodward-001.png") == "mine");
    CHECK(test::contentsOf(folder / "woodward-002.png").starts_with("\x89PNG"));

    workspace.saveSettings();
    Settings saved;
    for (const Assignment& each : readSettingsFile(folder / "woodward-settings-001.json")) assign(saved, each);
    CHECK(saved == session().settings());
}

TEST_CASE_METHOD(Viewing, "edits of the scene survive saving and loading settings") {
    drop(
        folder.write("look.json", R"({"material": {"0": {"model": "mirror"}}, "node.0.probe": {}, "exposure.ev": 2})"));
    workspace.saveSettings();
    drop(request.source);
    CHECK(session().scene().probes.empty());
    drop(folder / "woodward-settings-001.json");
    CHECK(session().scene().materials[0].model == MaterialModel::Mirror);
    CHECK(session().scene().probes.size() == 1);
    CHECK(session().settings().exposure.ev == 2.0f);
}
