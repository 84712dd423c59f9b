#include "app/cli/command_line.hpp"

#include <sstream>

#include "app/cli/numbered_file.hpp"
#include "app/cli/text.hpp"
#include "app/cli/viewable.hpp"
#include "tests/app/cli/shell.hpp"
#include "tests/support/catch.hpp"

using namespace woodward;

namespace {

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> words;
    std::istringstream stream(text);
    for (std::string word; std::getline(stream, word, separator);) words.push_back(word);
    return words;
}

Invocation parse(const std::string& line) {
    return parseCommandLine(split(line, ' '));
}

}  // namespace

TEST_CASE("view is the command unless another is named") {
    for (const std::string line : {"", "view", "a.glb", "--size 8x8", "builtin:street"}) {
        CHECK(parse(line).command == Command::View);
    }
    CHECK(parse("").request.source == "builtin:street");
    CHECK(parse("--size 8x8 a.glb").request.source == "a.glb");
    CHECK(parse("view -- -a.glb").request.source == "-a.glb");
    CHECK(parse("bench").command == Command::Bench);
    CHECK(parse("--version").text == "woodward " WOODWARD_VERSION "\n");
    CHECK_THAT(parse("help capture").text, ContainsSubstring("--aov"));
}

TEST_CASE("the viewer plays unless it is asked for a still picture") {
    CHECK(parse("").request.shot.play);
    CHECK(parse("--time 1 --play").request.shot.play);
    for (const std::string line : {"--time 0", "--reference 4", "--frames 2", "capture -o a.png"}) {
        CHECK_FALSE(parse(line).request.shot.play);
    }
}

TEST_CASE("options fill the shot, negative numbers included, and the last one wins") {
    const Shot shot = parse(
                          "bench --size 2x2 --size 33X17 --eye=-1,2,3 --target -.5,0,1e3 --fov 60 --env white "
                          "--background 0,0.5,2 --animation none --time -1.5 --frames 3 --play --fps 24 --reference 9")
                          .request.shot;
    CHECK(shot.size == glm::ivec2(33, 17));
    CHECK(shot.eye == glm::dvec3(-1, 2, 3));
    CHECK(shot.target == glm::dvec3(-0.5, 0, 1000));
    CHECK(shot.fovDegrees == 60);
    CHECK(shot.environment == "white");
    CHECK(shot.background == glm::vec4(0, 0.5, 2, 1));
    CHECK(shot.animation == "none");
    CHECK(shot.time == -1.5);
    CHECK(shot.frames == 3);
    CHECK(shot.play);
    CHECK(shot.fps == 24);
    CHECK(shot.reference == 9);
}

TEST_CASE("repeated options leave the scene alone, and each output reads the right texture") {
    const std::string outputs = "capture -o a.PNG -o b.exr --aov color=c.jpg --aov depth=d=1.npy";
    for (const std::string rest : {" a.glb", " --set taa.enabled=0 a.glb"}) {
        const Invocation invocation = parse(outputs + rest);
        CHECK(invocation.request.source == "a.glb");
        CHECK(namesOf(invocation.outputs) == std::vector<std::string>{"display", "color", "display", "depth"});
        CHECK(invocation.outputs.back().file == "d=1.npy");
    }
}

TEST_CASE("a single setting wins over a settings file wherever it stands") {
    const test::ScratchFolder folder;
    const std::string file = folder.write("s.json", R"({"exposure.ev": 1, "env.intensity": 2})");
    const SettingLayers layers = parseCommandLine({"--set", "exposure.ev=3", "--settings", file}).request.settings;
    std::vector<std::string> warnings;
    const Settings settings = layers.resolve({}, warnings);
    CHECK(settings.exposure.ev == 3);
    CHECK(settings.environment.intensity == 2);
}

TEST_CASE("bad usage is refused with its cause") {
    const auto [line, cause] = GENERATE(table<std::string, std::string>({
        {"captur a.glb", "neither a scene file nor a command"},
        {"capture", "-o"},
        {"capture -o a.gif", "a.gif"},
        {"capture -o a.png --aov depth", "NAME=VALUE"},
        {"a.glb -o a.png", "woodward capture"},
        {"a.glb b.glb", "unexpected argument 'b.glb'"},
        {"--szie 8x8", "nearest is --size"},
        {"settings --size 8x8", "no option --size"},
        {"--size", "--size"},
        {"--size 1920", "WIDTHxHEIGHT"},
        {"--size 0x8", "width"},
        {"--size 8x99999999999", "height"},
        {"--size 16384x16384", "limit"},
        {"--eye=1,2", "X,Y,Z"},
        {"--eye=1,nan,2", "not 'nan'"},
        {"--target=1,2,3 --eye=1,2,3", "same point"},
        {"--camera 0 --eye=1,2,3", "excludes"},
        {"--fov 180", "--fov"},
        {"--fps 0", "--fps"},
        {"--time inf", "--time"},
        {"--frames 0", "--frames"},
        {"--reference 1.5", "--reference"},
        {"--background red", "R,G,B"},
        {"--background 1,-1,1", "not '-1'"},
        {"capture -o a.png --count 3", "frame_%04d.png"},
        {"capture -o %d.png --frames 48", "--count"},
        {"capture -o %d.png --shard 0/2", "from 1 to 2"},
        {"capture -o a.png --shard 1/2", "needs a sequence"},
        {"capture -o %d.png --shard 1/2 --continuous", "rules out --shard"},
        {"capture -o a.png --update", "--expect"},
        {"capture --expect -", "format"},
        {"compare a.png", "TEST"},
        {"compare a.png b.png --threshold 5", "from 0 to 1"},
        {"batch", "JOBS"},
        {"--env studo", "studio"},
        {"--preset best", "cinematic"},
        {"--set taa.enable=1", "taa.enabled"},
    }));
    CAPTURE(line);
    CHECK_THROWS_WITH(parse(line), ContainsSubstring(cause));
}

TEST_CASE("a capture command reads back through a shell as the same request") {
    const std::string name = GENERATE("plain", "it's $(echo) `x` \"a\" \\ * ~ #1;\nü", "-dash", "");
    const Request request{.source = "a " + name + ".glb",
                          .load = {.variant = name, .allowMissingTextures = true},
                          .shot = {.size = {31, 7},
                                   .eye = glm::dvec3(-1e7 - 0.001, 1.0 / 3, 0),
                                   .background = glm::vec4(0.1f, 0.2f, 0.3f, 1),
                                   .animation = name,
                                   .time = -0.1},
                          .settings = {Preset::Fast, {{"exposure.ev", "-1"}}}};
    const test::Outcome shell =
        test::runShell(".", R"(woodward() { printf '%s\0' "$@"; }; )" + captureCommand(request));
    const Request read = parseCommandLine(split(shell.out, '\0')).request;
    CHECK(read.source == request.source);
    CHECK(read.load.variant == name);
    CHECK(read.shot.eye == request.shot.eye);
    CHECK(read.shot.background == request.shot.background);
    CHECK(read.settings.overrides == request.settings.overrides);
    CHECK(captureCommand(read) == captureCommand(request));
}

TEST_CASE("only a plain mark in a file's own name takes a number") {
    CHECK(withNumber("a%d/f_%04d.png", 12) == "a%d/f_0012.png");
    CHECK(withNumber("5%_%d%s{}.png", 12) == "5%_12%s{}.png");
    for (const char* name : {"50%done.png", "my%20d.png", "%d/a.png", "a%", "%s%n.png"}) CHECK_FALSE(isNumbered(name));
}

TEST_CASE("completion knows the commands, their options, and the settings' values") {
    const auto completed = [](const std::string& line) { return parse("--complete " + line).text; };
    CHECK(completed("capt") == "capture\n");
    CHECK(completed("capture --o") == "--output\n");
    CHECK(completed("batch --ju") == "--junit\n");
    CHECK(completed("a.glb --ju").empty());
    CHECK(completed("a.glb --set taa.enabled=f") == "taa.enabled=false\n");
    CHECK(completed("capture builtin:s") == "builtin:street\n");
    CHECK(completed("capture a").empty());
}

TEST_CASE("control characters are spelled out, and other text is kept") {
    CHECK(printable("a\nb\x1b[0m\x7f\xc2\x9b") == "a\\x0ab\\x1b[0m\\x7f\\u009b");
    CHECK(printable("%s {} 家 ©") == "%s {} 家 ©");
    CHECK(tableText({{"a", "{}"}, {"long", "x\n"}, {"", "y"}}) == "a     {}\nlong  x\\x0a\n      y\n");
}

TEST_CASE("buffers become pictures that a person can read") {
    FloatImage depth(4, 1, 1);
    depth.values = {0, 2, 20, 200};
    const ByteImage shades = viewable("depth", depth);
    CHECK(shades.at(0, 0) == 0);
    CHECK(shades.at(1, 0, 2) == 255);
    CHECK(shades.at(2, 0) == Approx((255 + shades.at(3, 0)) / 2.0).margin(1));
    CHECK(shades.at(3, 0) > 0);

    FloatImage velocity(2, 1, 2);
    velocity.values = {8, -8, NAN, 0};
    CHECK(viewable("velocity", velocity).values == std::vector<uint8_t>{255, 0, 128, 255, 128, 128, 128, 255});

    FloatImage albedo(1, 1, 3);
    albedo.values = {0, 0.2159f, 1};
    CHECK(viewable("albedo", albedo).values == std::vector<uint8_t>{0, 128, 255, 255});
}
