#pragma once

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace woodward::gltf {

/// A JSON value, or the lack of one. Paths are keys joined by slashes. What is absent reads as empty,
/// and what has the wrong type throws an InputError that names the path.
class Element {
public:
    explicit Element(const nlohmann::json* value = nullptr) : value_(value) {}

    explicit operator bool() const { return value_ != nullptr; }
    [[nodiscard]] const nlohmann::json* json() const { return value_; }
    Element operator[](std::string_view path) const;
    Element operator[](size_t index) const;
    [[nodiscard]] size_t size() const;  ///< Of an array.
    [[nodiscard]] std::vector<std::string> keys() const;

    [[nodiscard]] std::string text(std::string_view path = {}) const;
    [[nodiscard]] bool flag(std::string_view path, bool fallback) const;
    [[nodiscard]] std::optional<size_t> whole(std::string_view path = {}) const;
    /// The index of one of `count` things.
    [[nodiscard]] std::optional<size_t> index(std::string_view path, size_t count) const;
    /// One number or an array of exactly `count`.
    [[nodiscard]] std::vector<float> numbers(std::string_view path, size_t count) const;
    /// Keys with their values as the command line spells them, if they are flags, numbers, text or lists of numbers.
    [[nodiscard]] std::vector<std::pair<std::string, std::optional<std::string>>> spelledMembers() const;

private:
    const nlohmann::json* value_;
};

/// Removes and returns what comes before the first slash.
std::string_view takeSegment(std::string_view& path);

}  // namespace woodward::gltf
