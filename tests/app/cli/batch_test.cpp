// Job lists, through the real program.
#include "app/cli/batch/job_result.hpp"
#include "tests/app/cli/place.hpp"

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

TEST_CASE("a job's picture is that of a capture alone, whatever came before it") {
    const Place place;
    place.folder.write("jobs.json", R"({"defaults": {"size": "48x27", "frames": 3}, "jobs": [
        {"output": "first.exr", "time": 2},
        {"output": "other.png", "time": 9, "play": true, "eye": [0, 9, 0], "env": "white"},
        {"output": "edited.exr", "time": 2, "set": {"material.0.wetness": 0.3}},
        {"output": "before.png", "time": 5, "play": true},
        {"output": "again.exr", "time": 2},
        {"output": "third.exr", "time": 2}]})");
    const Outcome outcome =
        place.script("woodward batch jobs.json && woodward capture --size 48x27 --frames 3 --time 2 -o alone.exr");
    INFO(outcome.out);
    REQUIRE(outcome.status == 0);
    for (const std::string name : {"first.exr", "again.exr", "third.exr"}) {
        CAPTURE(name);
        CHECK((place.read(name) == place.read("alone.exr")));
    }
    CHECK(place.run("compare alone.exr edited.exr --threshold 0").status == 1);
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
