#pragma once

#include <nlohmann/json.hpp>

#include <glm/glm.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace woodward::extras {

struct Range {
    double least = 0;
    double most = 1;
};

/// What was given for a field. Text stands for the JSON that it spells, with or without a list's brackets, because a
/// command line and Blender's string properties have nothing else. Each reader throws an InputError that names the
/// path.
class Value {
public:
    Value(std::string path, const nlohmann::json& given);

    [[nodiscard]] const std::string& path() const { return path_; }
    /// Null unless it is an object.
    [[nodiscard]] const nlohmann::json* members() const { return meant().is_object() ? &meant() : nullptr; }

    [[nodiscard]] bool flag(std::string_view wanted = "true or false") const;
    [[nodiscard]] uint32_t whole(Range range) const;
    [[nodiscard]] size_t choice(std::span<const std::string_view> names) const;
    /// A reference to a material or image has a name, an index or, if it is text of digits, both.
    [[nodiscard]] std::optional<std::string> name() const;
    [[nodiscard]] std::optional<size_t> index() const;

    /// One number stands for all.
    template <int Count>
    [[nodiscard]] glm::vec<Count, float> numbers(Range range) const {
        glm::vec<Count, float> values;
        for (int i = 0; i < Count; ++i) values[i] = float(number(i, Count, range));
        return values;
    }

    /// With all the digits that a place far from the origin needs.
    [[nodiscard]] glm::dvec3 point(Range range) const {
        return {number(0, 3, range), number(1, 3, range), number(2, 3, range)};
    }

    [[noreturn]] void refuse(std::string_view wanted) const;

private:
    [[nodiscard]] const nlohmann::json& meant() const { return spelled_ ? *spelled_ : *given_; }
    [[nodiscard]] double number(size_t item, size_t count, Range range) const;

    std::string path_;
    const nlohmann::json* given_;
    std::optional<nlohmann::json> spelled_;
};

}  // namespace woodward::extras
