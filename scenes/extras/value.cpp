#include "scenes/extras/value.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "scenes/error.hpp"
#include "scenes/import/files.hpp"

namespace woodward::extras {
namespace {

using nlohmann::json;

std::optional<json> spelledBy(const std::string& text) {
    constexpr size_t longest = 4096;  // Which also bounds its depth.
    if (text.size() > longest) return std::nullopt;
    for (const std::string& attempt : {text, '[' + text + ']'}) {
        if (json::accept(attempt)) return json::parse(attempt);
    }
    return std::nullopt;
}

bool isWithin(const json& number, Range range) {
    // Blender's numbers are floats, so an end of the range may arrive rounded.
    return number.is_number() && number.get<float>() >= float(range.least) && number.get<float>() <= float(range.most);
}

bool isWhole(const json& number, Range range) {
    return isWithin(number, range) && std::trunc(number.get<double>()) == number.get<double>();
}

}  // namespace

Value::Value(std::string path, const json& given) : path_(std::move(path)), given_(&given) {
    if (given.is_string()) spelled_ = spelledBy(given.get_ref<const std::string&>());
}

bool Value::flag(std::string_view wanted) const {
    const std::string word = lowerCase(name().value_or(""));
    if (meant() == true || meant() == 1 || word == "true" || word == "on") return true;
    if (meant() == false || meant() == 0 || word == "false" || word == "off") return false;
    refuse(wanted);
}

uint32_t Value::whole(Range range) const {
    if (!isWhole(meant(), range)) refuse(fmt::format("a whole number from {} to {}", range.least, range.most));
    return meant().get<uint32_t>();
}

size_t Value::choice(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, lowerCase(name().value_or("")));
    if (found == names.end()) refuse(fmt::format("one of {}", fmt::join(names, ", ")));
    return found - names.begin();
}

std::optional<std::string> Value::name() const {
    return given_->is_string() ? std::optional(given_->get<std::string>()) : std::nullopt;
}

std::optional<size_t> Value::index() const {
    return isWhole(meant(), {0, 1e9}) ? std::optional(meant().get<size_t>()) : std::nullopt;
}

double Value::number(size_t item, size_t count, Range range) const {
    const json& number = meant().is_array() && meant().size() == count ? meant()[item] : meant();
    if (isWithin(number, range)) return number.get<double>();
    refuse(fmt::format("{} from {:g} to {:g}", count == 1 ? "a number" : fmt::format("{} numbers", count), range.least,
                       range.most));
}

void Value::refuse(std::string_view wanted) const {
    constexpr size_t longestShown = 80;
    const std::string shown = given_->is_string() ? given_->get<std::string>() : given_->dump();
    throw InputError("{} takes {}, not '{:.{}}'", path_.empty() ? "it" : path_, wanted, shown, longestShown);
}

}  // namespace woodward::extras
