#include "app/cli/numbered_file.hpp"

#include <fmt/format.h>

#include <cctype>
#include <optional>

namespace woodward {
namespace {

struct Mark {
    size_t start;
    size_t length;
    int digits;
};

std::optional<Mark> markIn(const std::string& name) {
    const auto at = [&](size_t i) { return i < name.size() ? uint8_t(name[i]) : 0; };
    for (size_t start = name.find('%'); start != std::string::npos; start = name.find('%', start + 1)) {
        const bool padded = at(start + 1) == '0' && std::isdigit(at(start + 2)) != 0;
        const size_t length = padded ? 4 : 2;
        if (at(start + length - 1) == 'd' && std::isalpha(at(start + length)) == 0) {
            return Mark{start, length, padded ? at(start + 2) - '0' : 1};
        }
    }
    return std::nullopt;
}

}  // namespace

bool isNumbered(const std::filesystem::path& file) {
    return markIn(file.filename()).has_value();
}

std::filesystem::path withNumber(const std::filesystem::path& file, int number) {
    std::string name = file.filename();
    const std::optional<Mark> mark = markIn(name);
    if (!mark) return file;
    return file.parent_path() / name.replace(mark->start, mark->length, fmt::format("{:0{}}", number, mark->digits));
}

}  // namespace woodward
