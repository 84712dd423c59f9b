#include "app/pipeline/json_file.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "scenes/error.hpp"
#include "scenes/extras/edit.hpp"

namespace woodward {
namespace {

using Json = nlohmann::ordered_json;

constexpr int maxDepth = 8;

std::string readText(const std::filesystem::path& file, size_t maxBytes) {
    std::ifstream stream(file, std::ios::binary);
    std::string text;
    for (std::array<char, 4096> block{}; stream && text.size() <= maxBytes;) {
        stream.read(block.data(), block.size());
        text.append(block.data(), stream.gcount());
    }
    if (!stream.is_open() || stream.bad()) throw InputError("{}", std::strerror(errno));
    if (text.size() > maxBytes) throw InputError("it is larger than {} KiB", maxBytes >> 10);
    return text;
}

Json parse(const std::string& text) {
    const auto limitDepth = [](int depth, Json::parse_event_t, Json&) {
        if (depth > maxDepth) throw InputError("it is nested more than {} deep", maxDepth);
        return false;
    };
    try {
        // The first pass keeps nothing, since keeping a long list through a callback takes quadratic time.
        std::ignore = Json::parse(text, limitDepth, /*allow_exceptions=*/true, /*ignore_comments=*/true);
        return Json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        throw InputError("{}", message.substr(message.find(' ') + 1));  // Past the library's own error code.
    }
}

void flatten(const Json& group, const std::string& prefix, std::vector<Assignment>& assignments) {
    for (const auto& [name, value] : group.items()) {
        if (value.is_object() && !(value.empty() && isSceneEdit(prefix + name))) {
            flatten(value, prefix + name + ".", assignments);
        } else {
            assignments.push_back({prefix + name, wordOf(value)});
        }
    }
}

}  // namespace

Json readVersionedJson(const std::filesystem::path& file, int version, size_t maxBytes) {
    Json root = parse(readText(file, maxBytes));
    if (!root.is_object()) throw InputError("it must hold a JSON object");
    const Json found = root.value("version", Json(version));
    if (found.is_number() && found > version) {
        throw InputError("its version {} needs a newer Woodward; this one reads {}", found.dump(), version);
    }
    if (found != version) throw InputError("\"version\" must be {}", version);
    root.erase("version");
    return root;
}

std::string wordOf(const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
}

std::vector<Assignment> assignmentsIn(const Json& object) {
    std::vector<Assignment> assignments;
    flatten(object, "", assignments);
    return assignments;
}

}  // namespace woodward
