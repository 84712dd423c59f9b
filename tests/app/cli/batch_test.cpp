// Job lists, through the real program.
#include "app/cli/batch/job_result.hpp"
#include "app/cli/batch/scene_cache.hpp"
#include "tests/app/cli/place.hpp"
#include "tests/support/rendering.hpp"

using namespace woodward;
using namespace woodward::test;

namespace {

void writeJobs(const Place& place, const std::string& jobs) {
    place.folder.write("suite/jobs.json", R"({"version": 1, // Paths start from this file.
        "defaults": {"scene": "../triangle.gltf", "size": [24, 16], "preset": "bare", "env": "white",
                     "background": [0, 0, 0], "set": {"exposure": {"ev": 0}}},
        "jobs": [)" + jobs + "]}");
}

}  // namespace

TEST_CASE("each job of a batch passes, fails or breaks alone, and the reports say which") {
    const Place place;
    writeJobs(place, R"({"name": "first", "expect": "golden/{name}.png", "output": "out/first.png"},
        {"name": "typo", "szie": "8x8", "output": "out/typo.png"},
        {"name": "absent", "scene": "absent.glb", "output": "out/absent.png"},
        {"name": "late", "aov": {"nonsense": "out/late.npy"}},
        {"name": "<b>&moved", "time": 1, "expect": "golden/first.png"},
        {"name": "clash", "output": "out/first.png"}, 7,
        {"name": "same", "compare": ["golden/first.png", "out/first.png"], "max_error": 0})");
    const Outcome outcome = place.run("batch suite/jobs.json --update --junit j.xml --html r.html");
    CHECK(outcome.status == 2);
    for (const std::string line :
         {"updated first", "error   typo: capture has no option --szie", "error   absent: absent.glb",
          "error   late: no buffer", "failed  <b>&moved", "error   clash: it would overwrite", "error   job 7",
          "passed  same", "8 jobs: 1 passed, 1 updated, 1 failed, 5 errors"}) {
        CHECK_THAT(outcome.out, ContainsSubstring(line));
    }
    CHECK(place.has("suite/golden/first.5.diff.png"));
    CHECK_THAT(place.read("j.xml"), ContainsSubstring(R"(tests="8" failures="1" errors="5")") &&
                                        ContainsSubstring(R"(name="&lt;b&gt;&amp;moved")"));
    CHECK_THAT(place.read("r.html"),
               ContainsSubstring(R"(class="slider"><img alt="" src="data:image/png;base64,iVBOR)") &&
                   !ContainsSubstring("<b>&moved"));
}

TEST_CASE("shards under GNU parallel do each job once, as one process would") {
    const Place place;
    writeJobs(place, R"({"output": "a.png"}, {"output": "b.png", "time": 1}, {"output": "c.png", "time": 1.5})");
    const Outcome outcome = place.script(
        "PARALLEL_HOME=$PWD parallel woodward batch suite/jobs.json --shard {}/4 --device 0 ::: 1 2 3 4 && "
        "mv suite sharded && mkdir suite && cp sharded/jobs.json suite && woodward batch suite/jobs.json >/dev/null "
        "&& diff -r suite sharded");
    CHECK(outcome.status == 0);
    CHECK(std::ranges::count(outcome.out, '\n') == 3 + 4);
    CHECK(place.read("suite/b.png") != place.read("suite/c.png"));
}

TEST_CASE("a job's picture of the street, under default settings, does not depend on the job before it") {
    const Place place;
    place.folder.write("jobs.json", R"({"defaults": {"size": "48x27", "frames": 2, "time": 2}, "jobs": [
        {"output": "first.exr"}, {"output": "other.exr", "time": 9, "play": true}, {"output": "again.exr"}]})");
    REQUIRE(place.run("batch jobs.json").status == 0);
    CHECK((place.read("first.exr") == place.read("again.exr")));
    CHECK(place.run("compare first.exr other.exr").status == 1);
}

TEST_CASE("jobs share neither edits nor skies, and write what a capture alone does") {
    const Place place;
    writeJobs(place, R"({"output": "first.png"}, {"output": "dark.png", "env": "none"},
        {"output": "edited.png", "set": {"material.0.model": "glass"}}, {"output": "again.png"})");
    REQUIRE(place
                .script("woodward batch suite/jobs.json && woodward capture triangle.gltf --size 24x16 --preset bare "
                        "--env white --background 0,0,0 --set exposure.ev=0 -o alone.png")
                .status == 0);
    CHECK(place.read("suite/again.png") == place.read("alone.png"));
    CHECK(place.run("compare alone.png suite/dark.png --threshold 0").status == 1);
    CHECK(place.run("compare alone.png suite/edited.png --threshold 0").status == 1);
}

TEST_CASE("a batch's memory on the device stops growing with its scenes") {
    const Place place;
    Gpu gpu;
    SceneCache cache;
    std::vector<size_t> bytes;
    for (std::string source = place.folder / ""; bytes.size() < 12; source += "./") {
        cache.pipeline({.source = source + "triangle.gltf", .shot = {.environment = "none"}}, gpu.device());
        bytes.push_back(gl::allocatedBytes());
    }
    CHECK(bytes[1] > bytes[0]);
    CHECK(bytes[11] == bytes[8]);
}

TEST_CASE("a job list that is wrong as a whole is refused with its cause") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {R"({"version": 2, "jobs": [{}]})", "newer Woodward"},
        {R"({"job": [{}]})", "\"job\""},
        {R"({"jobs": []})", "1 to"},
        {R"({"defaults": 3, "jobs": [{}]})", "defaults"},
        {R"({"jobs": [{},]})", "line 1"},
        {std::string(100'000, '['), "nested"},
    }));
    const Place place;
    place.folder.write("jobs.json", text);
    checkRefusal(place.run("batch jobs.json --junit j.xml"), 2, cause);
    CHECK(place.newFileCount() == 1);
}

TEST_CASE("any text is safe in a report") {
    CHECK(markupText("<a href=\"x\">&\x01 家") == "&lt;a href=&quot;x&quot;&gt;&amp;\\x01 家");
    CHECK(markupText("caf\xe9 \xef\xbf\xbf") == "caf\xef\xbf\xbd \xef\xbf\xbd");
}
