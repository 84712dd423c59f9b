#include "app/pipeline/settings_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "scenes/error.hpp"
#include "scenes/scene.hpp"

namespace woodward {
namespace {

std::string_view trimmed(std::string_view text) {
    const size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

std::string folded(std::string_view text) {
    std::string lower(trimmed(text));
    for (char& letter : lower) letter = char(std::tolower(static_cast<unsigned char>(letter)));
    return lower;
}

std::optional<double> numberWithin(std::string_view text, double min, double max) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    const bool within = value >= min && value <= max;  // False for NaN.
    return error == std::errc() && end == text.end() && within ? std::optional(value) : std::nullopt;
}

std::optional<bool> switchOf(std::string_view text) {
    const std::string word = folded(text);
    if (word == "true" || word == "on" || word == "1") return true;
    if (word == "false" || word == "off" || word == "0") return false;
    return std::nullopt;
}

struct ValueParser {
    const Setting& setting;
    std::string_view text;

    void operator()(bool* value) const { *value = required(switchOf(text)); }
    void operator()(int* value) const { *value = parseInteger(setting.key, text, int(setting.min), int(setting.max)); }
    void operator()(float* value) const { *value = float(parseNumber(setting.key, text, setting.min, setting.max)); }
    void operator()(std::optional<float>* value) const {
        if (folded(text) == "auto") {
            value->reset();
        } else {
            *value = float(required(numberWithin(text, setting.min, setting.max)));
        }
    }
    void operator()(std::string* value) const { *value = text == "none" ? "" : text; }
    void operator()(const Choice& value) const { *value.index = uint8_t(parseChoice(setting.key, text, value.names)); }

    template <class Value>
    [[nodiscard]] Value required(const std::optional<Value>& value) const {
        if (!value) throw InputError("{} takes {}, not '{}'", setting.key, rangeText(setting), text);
        return *value;
    }
};

struct ValuePrinter {
    std::string operator()(const auto* value) const { return fmt::to_string(*value); }
    std::string operator()(const std::optional<float>* value) const {
        return *value ? fmt::to_string(**value) : "auto";
    }
    std::string operator()(const std::string* value) const { return value->empty() ? "none" : *value; }
    std::string operator()(const Choice& value) const { return std::string(value.names[*value.index]); }
};

}  // namespace

double parseNumber(std::string_view name, std::string_view text, double min, double max) {
    if (const auto value = numberWithin(text, min, max)) return *value;
    throw InputError("{} takes a number from {:g} to {:g}, not '{}'", name, min, max, text);
}

int parseInteger(std::string_view name, std::string_view text, int min, int max) {
    if (const auto value = numberWithin(text, min, max); value && std::trunc(*value) == *value) return int(*value);
    throw InputError("{} takes a whole number from {} to {}, not '{}'", name, min, max, text);
}

size_t parseChoice(std::string_view name, std::string_view text, std::span<const std::string_view> choices) {
    const auto found = std::ranges::find(choices, folded(text));
    if (found != choices.end()) return found - choices.begin();
    throw InputError("{} takes one of {}, not '{}'", name, fmt::join(choices, ", "), text);
}

Assignment parseAssignment(std::string_view text) {
    const size_t equals = std::min(text.find('='), text.size());
    const std::string_view key = trimmed(text.substr(0, equals));
    if (key.empty() || equals + 1 >= text.size()) throw InputError("'{}' is not of the form NAME=VALUE", text);
    return {std::string(key), std::string(text.substr(equals + 1))};
}

void assign(Settings& settings, const Assignment& assignment) {
    std::vector<std::string_view> keys;
    settings.describe([&](const Setting& setting) {
        keys.push_back(setting.key);
        if (setting.key == assignment.key) std::visit(ValueParser{setting, assignment.value}, setting.value);
    });
    if (std::ranges::find(keys, assignment.key) != keys.end()) return;
    throw InputError("unknown setting '{}'; the nearest is '{}'", assignment.key, nearestWord(assignment.key, keys));
}

std::string valueText(const Setting& setting) {
    return std::visit(ValuePrinter{}, setting.value);
}

std::string rangeText(const Setting& setting) {
    if (std::holds_alternative<bool*>(setting.value)) return "true or false";
    if (std::holds_alternative<std::string*>(setting.value)) return "none or a name";
    if (const auto* choice = std::get_if<Choice>(&setting.value)) return fmt::to_string(fmt::join(choice->names, ", "));
    const bool hasAuto = std::holds_alternative<std::optional<float>*>(setting.value);
    return fmt::format("{}{} to {}", hasAuto ? "auto or " : "", setting.min, setting.max);
}

std::vector<Assignment> differences(Settings settings, Settings base) {
    std::map<std::string_view, std::string> baseValues;
    base.describe([&](const Setting& setting) { baseValues[setting.key] = valueText(setting); });
    std::vector<Assignment> changed;
    settings.describe([&](const Setting& setting) {
        std::string value = valueText(setting);
        if (value != baseValues[setting.key]) changed.push_back({std::string(setting.key), std::move(value)});
    });
    return changed;
}

Settings SettingLayers::resolve(const Scene& scene, std::vector<std::string>& warnings) const {
    Settings settings = presetSettings(preset);
    if (!scene.fogVolumes.empty() && preset != Preset::Bare) {
        settings.fog.enabled = true;
        settings.fog.density = 0;
    }
    for (const auto& [key, value] : scene.settings) {
        try {
            assign(settings, {key, value});
        } catch (const InputError& error) {
            warnings.push_back(fmt::format("ignored a setting of the scene: {}", error.what()));
        }
    }
    for (const Assignment& assignment : overrides) assign(settings, assignment);
    return settings;
}

}  // namespace woodward
