#include "app/cli/capture_command.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace woodward {
namespace {

/// With every digit, so that the view is the same far from the origin too.
std::string tripleText(const auto& triple) {
    return fmt::format("{},{},{}", triple.x, triple.y, triple.z);
}

class CommandText {
public:
    void add(std::string_view word) { text_.append(" ").append(shellQuoted(word)); }
    void add(std::string_view option, const auto& value) {
        const std::string text = fmt::to_string(value);
        if (text.starts_with('-')) {
            add(fmt::format("{}={}", option, text));
        } else {
            add(option);
            add(text);
        }
    }
    template <class Value>
    void add(std::string_view option, const std::optional<Value>& value) {
        if (value) add(option, *value);
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::string text_ = "woodward capture";
};

void addShot(CommandText& command, const Shot& shot) {
    const Shot defaults;
    command.add("--size", fmt::format("{}x{}", shot.size.x, shot.size.y));
    command.add("--camera", shot.camera);
    if (shot.eye) command.add("--eye=" + tripleText(*shot.eye));
    if (shot.target) command.add("--target=" + tripleText(*shot.target));
    if (shot.fovDegrees) command.add("--fov", fmt::format("{:.9g}", *shot.fovDegrees));
    if (shot.environment != defaults.environment) command.add("--env", shot.environment);
    if (shot.background) {
        command.add("--background", shot.background->a == 0 ? "transparent" : tripleText(*shot.background));
    }
    command.add("--animation", shot.animation);
    if (shot.time != defaults.time) command.add("--time", shot.time);
    command.add("--frames", shot.frames);
    if (shot.play) command.add("--play");
    if (shot.fps != defaults.fps) command.add("--fps", shot.fps);
    command.add("--reference", shot.reference);
}

}  // namespace

std::string shellQuoted(std::string_view text) {
    const auto plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || std::string_view("+,-./:=_").find(char(letter)) != std::string_view::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, plain)) return std::string(text);
    std::string quoted = "'";
    for (const char letter : text) quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    return quoted + "'";
}

std::string captureCommand(const Request& request, std::string_view file) {
    CommandText command;
    command.add(request.source.starts_with('-') ? "./" + request.source : request.source);
    command.add("--scene", request.load.scene);
    command.add("--variant", request.load.variant);
    if (request.load.allowMissingTextures) command.add("--allow-missing-textures");
    addShot(command, request.shot);
    const SettingLayers& layers = request.settings;
    if (layers.preset != Preset::Default) command.add("--preset", presetNames[size_t(layers.preset)]);
    for (const auto& [key, value] : layers.overrides) command.add("--set", fmt::format("{}={}", key, value));
    for (const auto& [key, value] : request.load.edits) command.add("--set", fmt::format("{}={}", key, value));
    command.add("-o", file);
    return command.text();
}

}  // namespace woodward
