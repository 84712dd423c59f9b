// The one description of a setting. The command line, settings files, the viewer and the docs all read it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace woodward {

/// An enumeration whose values are named in order.
struct Choice {
    template <class Enum>
        requires std::is_same_v<std::underlying_type_t<Enum>, uint8_t>
    Choice(Enum& value, std::vector<std::string_view> valueNames)
        : index(reinterpret_cast<uint8_t*>(&value)), names(std::move(valueNames)) {}

    uint8_t* index;
    std::vector<std::string_view> names;
};

struct Setting {
    std::string_view key;
    /// An empty optional is spelled `auto`, and an empty string `none`.
    std::variant<bool*, int*, float*, std::optional<float>*, std::string*, Choice> value;
    double min = 0;  ///< Numbers only.
    double max = 0;
    std::string_view unit;
    std::string_view help;
};

using SettingVisitor = std::function<void(const Setting&)>;

}  // namespace woodward
