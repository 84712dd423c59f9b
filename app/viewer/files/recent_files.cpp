#include "app/viewer/files/recent_files.hpp"

#include <algorithm>
#include <cstdlib>

#include "app/pipeline/json_file.hpp"
#include "scenes/output_file.hpp"

namespace woodward {
namespace {

constexpr int recentsVersion = 1;
constexpr size_t mostRecents = 12;
constexpr size_t mostRecentsBytes = 1 << 20;

std::filesystem::path folderInVariable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && *value == '/' ? value : "";
}

}  // namespace

RecentFiles RecentFiles::ofUser() {
    std::filesystem::path state = folderInVariable("XDG_STATE_HOME");
    if (const auto home = folderInVariable("HOME"); state.empty() && !home.empty()) state = home / ".local/state";
    return RecentFiles(state.empty() ? "" : state / "woodward/recent.json");
}

std::vector<std::filesystem::path> RecentFiles::list() const try {
    if (!std::filesystem::is_regular_file(store_)) return {};
    const auto root = readVersionedJson(store_, recentsVersion, mostRecentsBytes);
    std::vector<std::filesystem::path> files;
    for (const auto& file : root.at("files")) {
        if (file.is_string() && files.size() < mostRecents) files.emplace_back(file.get<std::string>());
    }
    return files;
} catch (const std::exception&) {
    return {};
}

void RecentFiles::add(const std::filesystem::path& file) const try {
    if (store_.empty() || !std::filesystem::is_regular_file(file)) return;
    std::vector<std::string> files{std::filesystem::absolute(file).lexically_normal()};
    for (const std::filesystem::path& older : list()) {  // Read again, since another viewer may have added some.
        if (older != files.front() && files.size() < mostRecents) files.push_back(older);
    }
    const std::string text = nlohmann::ordered_json{{"version", recentsVersion}, {"files", files}}.dump(4) + "\n";
    makeFoldersAbove(store_);
    OutputFile output(store_);
    commitText(output, text);
} catch (const std::exception&) {
    return;  // Such as for a home that is read-only, or a name that is not UTF-8.
}

}  // namespace woodward
