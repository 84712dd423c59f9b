#include "scenes/image/picture.hpp"
#include "tests/app/cli/shell.hpp"
#include "tests/post/buffers.hpp"

using namespace woodward;
using namespace woodward::test;

namespace {

Outcome post(const ScratchFolder& folder, const std::string& arguments) {
    return runShell(folder.path(), shellQuoted(WOODWARD_PROGRAM) + " post " + arguments);
}

}  // namespace

TEST_CASE("post on a capture's buffers gives what the capture's own effects do") {
    const ScratchFolder folder;
    const std::string capture = shellQuoted(WOODWARD_PROGRAM) + " capture " + shellQuoted(writeTriangleScene(folder)) +
                                " --size 49x33 --play --fps 1 --time 1.5 --preset bare --fov 50";
    const std::string effects =
        " --set dof.mode=bokeh --set dof.focus_distance=0.5 --set dof.f_stop=0.2 "
        "--set motion_blur.enabled=true --set motion_blur.shutter=1";
    REQUIRE(runShell(folder.path(), capture + " -o c.exr --aov depth=d.npy --aov velocity=v.exr").status == 0);
    REQUIRE(runShell(folder.path(), capture + effects + " -o own.npy").status == 0);
    const Outcome outcome = post(
        folder, "--color c.exr --depth d.npy --velocity v.exr --fov 50 --aliased --preset bare -o post.npy" + effects);
    CHECK(outcome.error.empty());
    const FloatImage own = readPicture(folder / "own.npy").floats();
    const float change = rmsDifference(readPicture(folder / "c.exr").floats(), own);
    CHECK(rmsDifference(readPicture(folder / "post.npy").floats(), own) < 0.02 * change);
}

TEST_CASE("post names what is wrong with its buffers, and writes nothing") {
    const ScratchFolder folder;
    writePicture({FloatImage(8, 6)}, folder / "c.npy");
    writePicture({FloatImage(8, 6, 1)}, folder / "d.npy");
    writePicture({FloatImage(4, 3, 1)}, folder / "small.npy");
    writePicture({ByteImage(8, 6)}, folder / "c.png");
    const auto [arguments, cause] = GENERATE(table<std::string, std::string>({
        {"--depth small.npy", "depth is 4x3 pixels, but colour is 8x6"},
        {"--set dof.mode=bokeh", "needs a depth buffer"},
        {"--depth d.npy --set motion_blur.enabled=true", "needs a velocity buffer"},
        {"--depth d.npy --set dof.mode=bokeh --set dof.focus_node=head", "needs a scene"},
        {"--velocity d.npy", "one channel"},
        {"--depth c.png", "linear floats"},
    }));
    const Outcome outcome = post(folder, "--color c.npy -o out.png " + arguments);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.error, ContainsSubstring(cause));
    CHECK_FALSE(std::filesystem::exists(folder / "out.png"));
}

TEST_CASE("post leaves a picture alone unless asked, and can darken its creases") {
    Gpu gpu;
    Canvas canvas(32, {1e-6f, 3e7f, 0.1f, 0.5f}, 2);
    canvas.paint({0, 0}, {16, 32}, {1e-6f, 3e7f, 0.1f, 0.5f}, 1.8f);
    Settings settings = bare();
    CHECK(worstDifference(canvas.processed(gpu, settings), canvas.color) == 0);
    settings.ao.enabled = true;
    const FloatImage occluded = canvas.processed(gpu, settings);
    CHECK(occluded.at(17, 16, 1) < 0.95 * occluded.at(8, 16, 1));
    CHECK(occluded.at(17, 16, 3) == 0.5);
}
