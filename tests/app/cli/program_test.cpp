// The real program, run from a shell.
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstring>

#include "scenes/image/decode.hpp"
#include "tests/app/cli/place.hpp"

using namespace woodward;
using namespace woodward::test;

TEST_CASE("capture writes the picture and its buffers, and reports warnings once") {
    const Place place;
    const test::Outcome outcome = place.run(
        "capture triangle.gltf --size 9x7 --preset bare --env white --background transparent "
        "-o a.png --aov depth=d.npy --aov normal=n.jpg");
    REQUIRE(outcome.status == 0);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.error, ContainsSubstring("warning") && ContainsSubstring("ACME_sparkle"));
    CHECK(std::ranges::count(outcome.error, '\n') == 1);
    CHECK(place.newFileCount() == 3);

    const std::string png = contentsOf(place.folder / "a.png");
    const ByteImage picture = decodeImage(std::vector<uint8_t>(png.begin(), png.end()));
    REQUIRE(glm::ivec2(picture.width, picture.height) == glm::ivec2(9, 7));
    CHECK(picture.at(0, 0, 3) == 0);
    CHECK(picture.at(4, 3, 3) == 255);

    std::array<float, 63> depth{};
    const std::string npy = contentsOf(place.folder / "d.npy");
    REQUIRE(npy.size() > sizeof(depth));
    std::memcpy(depth.data(), &npy[npy.size() - sizeof(depth)], sizeof(depth));
    CHECK(depth[0] == 0);
    CHECK(depth[31] == Approx(4));
}

TEST_CASE("bad input gets one line and status 2, with or without GL, and leaves no file") {
    const auto [arguments, cause] = GENERATE(table<std::string, std::string>({
        {"absent.glb", "absent.glb"},
        {"triangle.gltf --camera 'two\nlines'", "two\\x0alines"},
        {"triangle.bin", "triangle.bin"},
        {"triangle.gltf --camera back", "'front'"},
        {"triangle.gltf --animation 7", "'slide'"},
        {"triangle.gltf --aov depth=absent/d.npy", "absent/d.npy"},
        {"triangle.gltf --aov depth=./a.png", "two outputs"},
        {"triangle.gltf --set ssr.enabled=maybe", "ssr"},
    }));
    const std::string environment = GENERATE(as<std::string>(), "", withoutGl);
    const Place place;
    CAPTURE(arguments, environment);
    checkRefusal(place.run("capture -o a.png --size 4x4 " + arguments, environment), 2, cause);
    CHECK(place.newFileCount() == 0);
}

TEST_CASE("a capture that fails late keeps the files that were there") {
    const Place place;
    const auto old = place.folder.write("a.png", "old");
    checkRefusal(place.run("capture triangle.gltf --size 4x4 -o a.png --aov nonsense=b.npy"), 2, "nonsense");
    checkRefusal(place.run("capture triangle.gltf --size 4x4 -o a.png --env triangle.bin"), 2, "triangle.bin");
    CHECK(contentsOf(old) == "old");
    CHECK(place.newFileCount() == 1);
}

TEST_CASE("a machine without GL or without a display gets one line and status 3") {
    const Place place;
    checkRefusal(place.run("capture triangle.gltf -o a.png", withoutGl), 3, "GL");
    checkRefusal(place.run("bench triangle.gltf --json a.json", withoutGl), 3, "GL");
    checkRefusal(place.run("triangle.gltf", "env -u DISPLAY -u WAYLAND_DISPLAY XDG_RUNTIME_DIR=\"$PWD\""), 3,
                 "woodward capture");
    CHECK(place.newFileCount() == 0);
}

TEST_CASE("info describes a scene even without GL") {
    const Place place;
    const test::Outcome blind = place.run("info triangle.gltf", withoutGl);
    checkRefusal(blind, 3, "GL");
    for (const std::string fact :
         {"triangles  1\n", "2 x 2 x 0 m", "0 'front': perspective", "0 'slide': 2 s", "ACME"}) {
        CHECK_THAT(blind.out, ContainsSubstring(fact));
    }
    const test::Outcome device = place.run("info");
    CHECK(device.status == 0);
    CHECK_THAT(device.out, ContainsSubstring("OpenGL") && !ContainsSubstring("triangles"));
}

TEST_CASE("bench writes valid JSON whatever the scene is called") {
    const Place place;
    std::filesystem::rename(place.folder / "triangle.gltf", place.folder / "caf\xe9.gltf");
    const test::Outcome outcome = place.run("bench 'caf\xe9.gltf' --size 16x8 --preset bare --frames 2 --json b.json");
    REQUIRE(outcome.status == 0);
    const auto report = nlohmann::json::parse(contentsOf(place.folder / "b.json"));
    CHECK(report.at("frames").get<int>() == 2);
    CHECK(report.at("size").dump() == "[16,8]");
    CHECK(report.at("frame_ms").get<double>() > 0);
    CHECK(report.at("memory").at("gpu_bytes").get<size_t>() > 0);
    REQUIRE_FALSE(report.at("passes").empty());
    for (const auto& pass : report.at("passes").items()) CHECK_THAT(outcome.out, ContainsSubstring(pass.key()));
}

TEST_CASE("the settings page holds the table that the program prints") {
    const Place place;
    const test::Outcome outcome = place.run("settings --markdown");
    REQUIRE_THAT(outcome.out, ContainsSubstring("`taa.enabled`"));
    INFO("Replace the table in docs/settings.md with the output of 'woodward settings --markdown'.");
    CHECK(contentsOf(WOODWARD_DOCS "/settings.md").ends_with(outcome.out));
    CHECK_THAT(place.run("settings").out, ContainsSubstring("exposure.ev = auto  (auto or -40 to 40 stops)"));
}

TEST_CASE("results that cannot be printed are an error") {
    checkRefusal(Place().run("settings >/dev/full"), 2, "standard output");
}
