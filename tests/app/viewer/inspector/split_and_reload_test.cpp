// Comparisons, and shaders that change while the viewer runs.
#include <fmt/format.h>

#include "scenes/error.hpp"
#include "scenes/image/compare.hpp"
#include "tests/app/viewer/inspector/inspecting.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace woodward;
using namespace woodward::test;

namespace {

ByteImage capturedBytes(Inspecting& the, const Shot& shot, const Settings& settings) {
    Pipeline pipeline(the.context.device(), the.session.scene());
    capture(pipeline, shot, settings);
    return pipeline.readDisplay();
}

double finalFlip(Inspecting& the) {
    const SplitView& split = the.inspection.split();
    the.settle();
    the.turn();
    REQUIRE(the.turnUntil([&] { return split.difference() && split.difference()->final; }));
    return split.difference()->flip;
}

struct EditingShaders : Inspecting {
    EditingShaders() {
        exportShaders(folder / "shaders");
        shaders().watch(folder / "shaders");
        settle();
    }

    ShaderReload& shaders() { return inspection.shaders(); }

    /// Saves the embedded file with one replacement, as an editor would. Returns the line.
    int edit(const std::string& path, const std::string& from, const std::string& to) {
        std::string text(std::ranges::find(gl::embeddedShaders(), path, &gl::ShaderFile::path)->text);
        const size_t place = text.find(from);
        REQUIRE(place != std::string::npos);
        const auto line = int(1 + std::count(text.begin(), text.begin() + ptrdiff_t(place), '\n'));
        std::filesystem::rename(folder.write("saving", text.replace(place, from.size(), to)),
                                folder / "shaders" / path);
        return line;
    }

    ScratchFolder folder;
    std::vector<uint8_t> original = display();
};

}  // namespace

TEST_CASE("Two settings render frame for frame, and FLIP is that of their captures") {
    Shot shot = frontShot({32, 24});
    shot.frames = 4;
    Inspecting the(wallUnderLamp(), bareWithTaa(), shot);
    SplitView& split = the.inspection.split();
    split.compareWith(SplitView::Against::Settings, the.session);
    CHECK(finalFlip(the) == 0);

    the.session.settings() = split.settings = bare();
    split.settings.exposure.ev = 3;
    const double flip = finalFlip(the);
    const ByteImage other = capturedBytes(the, shot, split.settings);
    CHECK(gl::readBytes(*split.picture()).values == other.values);
    CHECK(flip > 0.05);
    CHECK(flip == compare({other}, {capturedBytes(the, shot, bare())}).flip);

    split.settings.dof.mode = DofMode::Bokeh;
    split.settings.dof.autoFocus.node = "nobody";
    the.settle();
    CHECK_THAT(split.error(), ContainsSubstring("nobody"));
    CHECK(split.picture() == nullptr);
    split.settings = bare();
    CHECK(finalFlip(the) == 0);
    CHECK(split.error().empty());
}

TEST_CASE("The truth is the reference's capture, and is rendered while the viewer's thread does nothing") {
    Inspecting the;
    the.settle();
    SplitView& split = the.inspection.split();
    split.truthSamples = 6;
    split.compareWith(SplitView::Against::Truth, the.session);
    const uint64_t frames = the.session.frameCount();
    REQUIRE(the.turnUntil([&] { return split.samplesDone() == 6 || !split.error().empty(); }));
    REQUIRE(split.error().empty());
    CHECK(the.session.frameCount() == frames);
    CHECK_FALSE(the.inspection.busy(the.session));

    Shot shot = the.shot;
    shot.reference = 6;
    const ByteImage truth = capturedBytes(the, shot, bare());
    CHECK(gl::readBytes(*split.picture()).values == truth.values);
    CHECK(finalFlip(the) == compare({truth}, {the.session.pipeline().readDisplay()}).flip);

    // A setting that a reference ignores leaves it be, and a new view does not.
    the.session.settings().shading.specularFiltering = true;
    the.settle();
    CHECK(split.samplesDone() == 6);
    the.session.freeCamera().dolly(1);
    the.turn();
    CHECK(split.picture() == nullptr);
    CHECK_FALSE(split.difference());
    REQUIRE(the.turnUntil([&] { return split.samplesDone() == 6; }));
    CHECK(gl::readBytes(*split.picture()).values != truth.values);
}

TEST_CASE("The other side of a comparison follows an edit of the scene") {
    Inspecting the;
    SplitView& split = the.inspection.split();
    split.truthSamples = 1;
    split.compareWith(GENERATE(SplitView::Against::Settings, SplitView::Against::Truth), the.session);
    finalFlip(the);
    const ByteImage before = gl::readBytes(*split.picture());
    the.session.edit(std::array{SceneEdit{"material.0.base_color", "1,0,0"}});
    finalFlip(the);
    Shot shot = the.shot;
    if (split.against() == SplitView::Against::Truth) shot.reference = 1;
    const ByteImage after = gl::readBytes(*split.picture());
    CHECK(after.values != before.values);
    CHECK(after.values == capturedBytes(the, shot, bare()).values);
}

TEST_CASE_METHOD(EditingShaders, "An edited shader takes effect, and a broken one leaves the last good one") {
    CHECK(shaders().edited().empty());
    CHECK_THROWS_AS(exportShaders(folder / "shaders"), InputError);
    inspection.setStopped(GENERATE(false, true), session);

    edit("common/color.glsl", "return mix(12.92", "return 1.0 - mix(12.92");
    REQUIRE(turnUntil([&] { return !shaders().edited().empty(); }));
    const std::vector<uint8_t> inverted = display();
    CHECK(inverted[0] == 255 - original[0]);

    const int line = edit("common/color.glsl", "return mix(12.92", "return oops + mix(12.92");
    REQUIRE(turnUntil([&] { return !shaders().error().empty(); }));
    CHECK_THAT(shaders().error(), ContainsSubstring(fmt::format("shaders/common/color.glsl:{}", line)));
    inspection.cut();
    settle();
    CHECK(display() == inverted);

    edit("common/color.glsl", "return", "return");
    REQUIRE(turnUntil([&] { return shaders().error().empty(); }));
    CHECK(display() == original);
}

TEST_CASE_METHOD(EditingShaders, "A broken shader that is needed only later falls back to the embedded one") {
    edit("debug/overdraw.comp", "void main", "oops main");
    REQUIRE(turnUntil([&] { return !shaders().edited().empty(); }));
    CHECK(shaders().error().empty());
    session.settings().debugView = DebugView::Overdraw;
    settle();
    CHECK_THAT(shaders().error(), ContainsSubstring("shaders/debug/overdraw.comp:"));
    CHECK(rgbAt(session.pipeline().read("display"), 16, 12) == gpu::heatColors[0]);

    shaders().watch({});
    turn();
    CHECK(shaders().error().empty());
}

TEST_CASE_METHOD(EditingShaders, "Edits that cannot be used say why, and change nothing") {
    std::string reason;
    SECTION("a missing include") {
        edit("post/tone_map.comp", "common/color.glsl", "common/nowhere.glsl");
        reason = "common/nowhere.glsl";
    }
    SECTION("a folder without shaders") {
        shaders().watch(folder / "elsewhere");
        reason = "elsewhere";
    }
    SECTION("a shader that no longer fits its C++") {
        session.settings().shading.path = ShadingPath::Compute;
        settle();
        original = display();
        edit("shading/batch_pixel.glsl", "uniform uint batch;", "uniform float which; uint batch = uint(which);");
        reason = "failed";
    }
    REQUIRE(turnUntil([&] { return !shaders().error().empty(); }));
    CHECK_THAT(shaders().error(), ContainsSubstring(reason));
    settle();
    CHECK(display() == original);
}

TEST_CASE_METHOD(EditingShaders, "Edits of what the C++ shares are left out") {
    edit("shared/post.h", "colorSlot = 0", "colorSlot = 9");
    REQUIRE(turnUntil([&] { return !shaders().ignored().empty(); }));
    CHECK(shaders().edited().empty());
}
