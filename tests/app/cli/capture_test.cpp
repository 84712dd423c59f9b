// Goldens, sequences and faults, through the real program.
#include <nlohmann/json.hpp>

#include "scenes/image/picture.hpp"
#include "scenes/import/files.hpp"
#include "tests/app/cli/place.hpp"

using namespace woodward;
using namespace woodward::test;
using Json = nlohmann::json;

namespace {

const std::string triangle = "capture triangle.gltf --size 24x16 --preset bare --env white --background 0,0,0 ";

std::string pixelsOf(const Place& place, const std::string& name) {
    return std::string(asText(readPicture(place.folder / name).bytes().values));
}

}  // namespace

TEST_CASE("a golden test fails, is accepted, passes, and fails on a change, as compare agrees") {
    const Place place;
    const std::string command = triangle + "--expect g/a.png --expect-aov depth=g/d.exr ";
    CHECK(place.run(command).status == 1);
    CHECK((place.has("g/a.actual.png") && !place.has("g/a.png")));
    CHECK(place.run(command + "--update").status == 0);
    const std::string golden = place.read("g/a.png");
    CHECK(place.run(command + "--threshold 0").status == 0);

    const Outcome moved = place.run(command + "--time 1 --failures f");
    CHECK(moved.status == 1);
    CHECK_THAT(moved.error, ContainsSubstring("f/a.diff.png") && ContainsSubstring("f/d.actual.exr"));
    CHECK(place.read("g/a.png") == golden);
    checkRefusal(place.run(command + "-o g/a.png"), 2, "also an output");

    const Outcome compared = place.run("compare g/a.png f/a.actual.png --json --diff heat.png", withoutGl);
    CHECK(compared.status == 1);
    CHECK(Json::parse(compared.out).at("flip").get<double>() > 0.05);
    CHECK(place.read("heat.png") == place.read("f/a.diff.png"));
    CHECK(place.run("compare g/a.png f/a.actual.png --threshold 1").status == 0);
    checkRefusal(place.run("compare g/a.png absent.png"), 2, "absent.png");
    checkRefusal(place.run("compare g/a.png heat.png --diff ./g/a.png"), 2, "overwrite");
}

TEST_CASE("a picture records what made it, and ids come with their names") {
    const Place place;
    REQUIRE(place.run(triangle + "--set exposure.ev=2 --device 0 -o a.jpg --aov id=i.npy").status == 0);
    const Json record = Json::parse(place.run("info a.jpg", withoutGl).out);
    CHECK(record.at("woodward").get<std::string>() == WOODWARD_VERSION);
    CHECK_THAT(place.run("info").out, ContainsSubstring("0 '" + record.at("device").get<std::string>()));
    place.folder.write("s.json", record.at("settings").dump());
    const std::string again = "capture triangle.gltf --size 24x16 --env white --background 0,0,0 --settings s.json";
    REQUIRE(place.run(again + " -o b.jpg").status == 0);
    CHECK(pixelsOf(place, "b.jpg") == pixelsOf(place, "a.jpg"));

    const Json nodes = Json::parse(place.read("i.npy.json")).at("nodes");
    REQUIRE(nodes.size() == 1);
    CHECK(nodes[0].at("name").get<std::string>() == "sail");
    CHECK(nodes[0].at("id").get<float>() == readPicture(place.folder / "i.npy").floats().at(12, 8));
}

TEST_CASE("a sequence holds the single captures of its moments, in shards and as raw frames too") {
    const Place place;
    const std::string command = triangle + "--set taa.enabled=true --frames 3 --play --fps 2 ";
    const Outcome whole = place.run(command + "--count 3 --time 0.5 -o a%02d.png -o -");
    REQUIRE(whole.status == 0);
    CHECK(whole.out == pixelsOf(place, "a00.png") + pixelsOf(place, "a01.png") + pixelsOf(place, "a02.png"));
    CHECK(pixelsOf(place, "a01.png") != pixelsOf(place, "a02.png"));

    REQUIRE(place.run(command + "--time 1.5 -o one.png").status == 0);
    CHECK(pixelsOf(place, "one.png") == pixelsOf(place, "a02.png"));
    REQUIRE(place.run(command + "--count 3 --time 0.5 -o b%d.png --shard 2/2").status == 0);
    CHECK(place.read("b1.png") == place.read("a01.png"));
    CHECK(place.newFileCount() == 5);
}

TEST_CASE("a fault while writing gets one line, and leaves what was there") {
    const Place place;
    place.folder.write("a.png", "old");
    std::filesystem::create_symlink("/dev/full", place.folder / "full.npy");
    checkRefusal(place.run(triangle + "-o a.png --aov depth=full.npy"), 2, "No space left");
    checkRefusal(place.run(triangle + "-o a.png -o big.exr", "ulimit -f 8; WOODWARD_CACHE="), 2, "big.exr");
    checkRefusal(place.run(triangle + "-o - >/dev/full"), 2, "standard output");
    checkRefusal(place.run(triangle + "-o a.png --device 'no such'"), 3, "no such");
    CHECK(place.read("a.png") == "old");
    CHECK(place.newFileCount() == 2);
}

TEST_CASE("an interruption says so, and removes the unfinished files") {
    const Place place;
    place.folder.write("a.png", "old");
    // The second output is a pipe that nobody reads, which holds the first one unfinished.
    const Outcome outcome = place.script("mkfifo b.png; env --default-signal woodward " + triangle +
                                         "-o a.png -o b.png & until ls .woodward-* 2>/dev/null && [ -s .woodward-* ] "
                                         "|| ! kill -0 $!; do sleep 0.05; done; kill -INT $!; wait $!");
    checkRefusal(outcome, 130, "interrupted");
    CHECK(place.read("a.png") == "old");
    CHECK(place.newFileCount() == 2);
}

TEST_CASE("twenty captures at once share an empty program cache") {
    const Place place;
    const std::string depth = "woodward " + triangle + "--aov depth=";
    const Outcome outcome = place.script("export WOODWARD_CACHE=cache; seq 20 | xargs -P 20 -I @ " + depth +
                                         "@.npy && " + depth + "21.npy && ! ls -A cache | grep -v '[.]program$'");
    REQUIRE(outcome.status == 0);
    for (int i = 1; i <= 20; ++i) CHECK(place.read(std::to_string(i) + ".npy") == place.read("21.npy"));
}
