#include "app/pipeline/settings_text.hpp"

#include <random>
#include <set>

#include "app/pipeline/settings_file.hpp"
#include "scenes/error.hpp"
#include "scenes/scene.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace woodward;

namespace {

Settings assigned(const std::vector<Assignment>& assignments, Settings settings = {}) {
    for (const Assignment& assignment : assignments) assign(settings, assignment);
    return settings;
}

Settings with(std::string_view text) {
    return assigned({parseAssignment(text)});
}

Settings fromFile(std::string_view json) {
    return assigned(readSettingsFile(test::ScratchFolder().write("look.json", json)));
}

Settings randomSettings(unsigned seed) {
    std::mt19937 random(seed);
    Settings settings;
    settings.describe([&](const Setting& setting) {
        const double number = std::uniform_real_distribution(setting.min, setting.max)(random);
        const auto& value = setting.value;
        if (const auto* flag = std::get_if<bool*>(&value)) **flag = random() % 2 == 0;
        if (const auto* whole = std::get_if<int*>(&value)) **whole = int(number);
        if (const auto* real = std::get_if<float*>(&value)) **real = float(number);
        if (const auto* name = std::get_if<std::string*>(&value)) {
            **name = std::array{"", "Left Eye", "1.50", "[1 ]", "a=b"}[random() % 5];
        }
        if (const auto* choice = std::get_if<Choice>(&value)) *choice->index = random() % choice->names.size();
        if (const auto* maybe = std::get_if<std::optional<float>*>(&value)) {
            **maybe = random() % 2 == 0 ? std::optional(float(number)) : std::nullopt;
        }
    });
    return settings;
}

}  // namespace

TEST_CASE("every setting has its own key, some help, and a valid value in each preset") {
    const Preset preset = GENERATE(Preset::Bare, Preset::Fast, Preset::Default, Preset::Cinematic);
    std::set<std::string_view> keys;
    presetSettings(preset).describe([&](const Setting& setting) {
        CAPTURE(setting.key);
        CHECK(keys.insert(setting.key).second);
        CHECK_FALSE(setting.help.empty());
        CHECK_NOTHROW(assigned({{std::string(setting.key), valueText(setting)}}));
    });
}

TEST_CASE("any settings survive being written as text or as a file") {
    for (unsigned seed = 0; seed < 50; ++seed) {
        const Settings settings = randomSettings(seed);
        const Settings other = randomSettings(seed + 1000);
        CHECK(assigned(differences(settings, other), other) == settings);
        CHECK(fromFile(settingsFileText(settings)) == settings);
        CHECK(differences(settings, settings).empty());
    }
}

TEST_CASE("values are read as people type them") {
    for (const std::string off : {"false", "off", "0", "False", " OFF "}) {
        CHECK_FALSE(with("taa.enabled=" + off).taa.enabled);
    }
    CHECK(with("exposure.ev = +1.5").exposure.ev == 1.5f);
    CHECK(with("exposure.ev=-2e-1").exposure.ev == -0.2f);
    CHECK(assigned({{"exposure.ev", "3"}, {"exposure.ev", "auto"}}) == Settings());
    CHECK(with("tonemap.operator=AgX").toneMap.toneOperator == ToneOperator::Agx);
    CHECK(with("shading.anisotropic_filtering=4.0").shading.anisotropicFiltering == 4);
}

TEST_CASE("a bad value is refused under the setting's name") {
    const std::string text =
        GENERATE("exposure.ev=nan", "exposure.ev=inf", "exposure.ev=41", "exposure.ev=1,5", "exposure.ev=+-1",
                 "exposure.ev=1e999", "exposure.ev=", "exposure.ev", "env.intensity=-1", "env.intensity=auto",
                 "taa.enabled=2", "shading.anisotropic_filtering=2.5", "tonemap.operator=reinhard");
    CHECK_THROWS_WITH(with(text), ContainsSubstring(text.substr(0, text.find('='))));
}

TEST_CASE("an unknown key suggests the nearest") {
    CHECK_THROWS_WITH(with("taa.enable=1"), ContainsSubstring("nearest is 'taa.enabled'"));
    CHECK_THROWS_WITH(with("exposrue.ev=1"), ContainsSubstring("nearest is 'exposure.ev'"));
    CHECK_THROWS_WITH(with("operator=aces"), ContainsSubstring("nearest is 'tonemap.operator'"));
}

TEST_CASE("a scene's settings lie between the preset and the user's, and only warn when wrong") {
    Scene scene;
    scene.settings = {{"taa.enabled", "true"}, {"exposure.ev", "2"}, {"lens.flare", "1"}, {"env.intensity", "-1"}};
    std::vector<std::string> warnings;
    const Settings settings = SettingLayers{Preset::Bare, {{"exposure.ev", "5"}}}.resolve(scene, warnings);
    CHECK(settings.taa.enabled);
    CHECK(settings.exposure.ev == 5);
    CHECK_FALSE(settings.shading.specularFiltering);
    CHECK(warnings.size() == 2);
}

TEST_CASE("settings files may be flat or nested, with comments and a byte-order mark") {
    const Settings expected = assigned({{"exposure.ev", "1.5"}, {"taa.enabled", "false"}});
    CHECK(fromFile(R"({"exposure.ev": 1.5, "taa.enabled": false})") == expected);
    CHECK(fromFile(R"({"version": 1, "exposure": {"ev": "1.5"}, "taa": {"enabled": "off"}})") == expected);
    CHECK(fromFile("\xef\xbb\xbf// dusk\r\n{\"exposure.ev\": 1.5, /* sharp */ \"taa.enabled\": 0}\r\n") == expected);
}

TEST_CASE("a bad settings file is refused with its name and the cause") {
    const auto [json, cause] = GENERATE(table<std::string, std::string>({
        {R"({"version": 2, "future": 1})", "needs a newer Woodward"},
        {R"({"version": "one"})", "must be 1"},
        {"{\n\"taa.enabled\": tru}", "line 2"},
        {"", "end of input"},
        {"[1]", "JSON object"},
        {R"({"taa": {"enable": true}})", "nearest is 'taa.enabled'"},
        {R"({"exposure.ev": [1]})", "not '[1]'"},
        {R"({"exposure.ev": 1e999})", "overflow"},
        {std::string(5000, '['), "nested"},
        {std::string(1 << 20, ' '), "larger"},
    }));
    CHECK_THROWS_WITH(fromFile(json), ContainsSubstring("look.json") && ContainsSubstring(cause));
}

TEST_CASE("a settings file that cannot be read says why") {
    const test::ScratchFolder folder;
    CHECK_THROWS_WITH(readSettingsFile(folder / "absent.json"), ContainsSubstring("No such file"));
    CHECK_THROWS_WITH(readSettingsFile(folder.path()), ContainsSubstring("directory"));
}

TEST_CASE("a fog volume asks for fog, in itself alone") {
    Scene scene;
    scene.fogVolumes.emplace_back();
    std::vector<std::string> warnings;
    const FogSettings fog = SettingLayers().resolve(scene, warnings).fog;
    CHECK(fog.enabled);
    CHECK(fog.density == 0);
    CHECK(!SettingLayers{Preset::Bare}.resolve(scene, warnings).fog.enabled);
}
