#include "scenes/choose.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>
#include <utility>

#include "scenes/error.hpp"
#include "scenes/import/files.hpp"

namespace woodward {
namespace {

size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        size_t diagonal = row[0]++;
        for (size_t i = 0; i < b.size(); ++i) {
            const size_t best = std::min({row[i] + 1, row[i + 1] + 1, diagonal + (letter == b[i] ? 0 : 1)});
            diagonal = std::exchange(row[i + 1], best);
        }
    }
    return row.back();
}

}  // namespace

std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates) {
    constexpr size_t longestCompared = 64;
    const auto folded = [](std::string_view text) { return lowerCase(std::string(text.substr(0, longestCompared))); };
    const std::string typed = folded(word);
    // People leave out a part of a name as often as they misspell one.
    return std::ranges::min(candidates, {}, [&](std::string_view candidate) {
        const std::string other = folded(candidate);
        return std::pair(other.find(typed) == std::string::npos, editDistance(typed, other));
    });
}

std::string unknownName(std::string_view kind, std::string_view name, std::span<const std::string> known) {
    std::vector<std::string_view> candidates(known.begin(), known.end());
    std::erase(candidates, "");
    if (candidates.empty())
        return fmt::format("unknown {} '{}'; none has a name, and there are {}", kind, name, known.size());
    return fmt::format("unknown {} '{}'; the nearest is '{}'", kind, name, nearestWord(name, candidates));
}

size_t chooseByIndexOrName(std::string_view choice, std::span<const std::string> names, std::string_view kind) {
    size_t index = 0;
    const auto [end, error] = std::from_chars(choice.begin(), choice.end(), index);
    if (error == std::errc() && end == choice.end() && index < names.size()) return index;

    const auto named = std::ranges::find(names, choice);
    if (named != names.end() && !choice.empty()) return named - names.begin();

    constexpr size_t mostListed = 12;
    std::string known = names.empty() ? "none" : "";
    for (size_t i = 0; i < std::min(names.size(), mostListed); ++i) {
        known += fmt::format("{}{}", i > 0 ? ", " : "", i);
        if (!names[i].empty()) known += fmt::format(" '{}'", names[i]);
    }
    if (names.size() > mostListed) known += fmt::format(" and {} more", names.size() - mostListed);
    throw InputError("no {} '{}': the scene has {}", kind, choice, known);
}

}  // namespace woodward
