// Settings as users spell them. Keys, ranges and choices all come from Settings::describe.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/pipeline/settings.hpp"
#include "scenes/choose.hpp"

namespace woodward {

/// In the order of Preset.
inline constexpr std::array<std::string_view, 4> presetNames{"bare", "fast", "default", "cinematic"};

struct Assignment {
    std::string key;
    std::string value;

    bool operator==(const Assignment&) const = default;
};

/// Splits KEY=VALUE at the first `=`. Throws InputError if either side is empty.
Assignment parseAssignment(std::string_view text);

/// Throws InputError for an unknown key or a bad value, and then changes nothing.
void assign(Settings& settings, const Assignment& assignment);

/// The value as assign() reads it back, exactly.
std::string valueText(const Setting& setting);
/// The values that a setting takes, such as "1 to 16".
std::string rangeText(const Setting& setting);

/// The assignments that turn `base` into `settings`.
std::vector<Assignment> differences(Settings settings, Settings base);

struct Scene;

/// What the user asked for. A scene's own settings go between the two layers.
struct SettingLayers {
    Preset preset = Preset::Default;
    std::vector<Assignment> overrides;

    /// A bad setting in the scene only adds a warning, since its author may have had another version.
    [[nodiscard]] Settings resolve(const Scene& scene, std::vector<std::string>& warnings) const;
};

// The spelling that options share with settings. Each throws an InputError that starts with `name`.
double parseNumber(std::string_view name, std::string_view text, double min, double max);
int parseInteger(std::string_view name, std::string_view text, int min, int max);
size_t parseChoice(std::string_view name, std::string_view text, std::span<const std::string_view> choices);

}  // namespace woodward
