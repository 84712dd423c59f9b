#include "app/viewer/inspector/shader_reload.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <condition_variable>
#include <fstream>
#include <set>

#include "scenes/error.hpp"
#include "scenes/output_file.hpp"

namespace woodward {
namespace {

namespace fs = std::filesystem;

using ShaderStamps = std::map<std::string, std::pair<fs::file_time_type, uintmax_t>>;

/// It looks only into the folders that shaders/ has, so that a wrong path costs no walk over a disk.
ShaderStamps stampShaders(const fs::path& folder) {
    constexpr std::array<std::string_view, 5> endings{".glsl", ".comp", ".vert", ".frag", ".h"};
    constexpr uintmax_t mostBytes = 1 << 20;
    std::set<fs::path> parts;
    for (const gl::ShaderFile& file : gl::embeddedShaders()) parts.insert(fs::path(file.path).parent_path());

    ShaderStamps stamps;
    std::error_code gone;  // Editors replace files as they save them.
    for (const fs::path& part : parts) {
        for (fs::directory_iterator entry(folder / part, gone); entry != fs::end(entry); entry.increment(gone)) {
            const uintmax_t bytes = entry->file_size(gone);
            if (bytes > mostBytes || std::ranges::count(endings, entry->path().extension().native()) == 0) continue;
            stamps[part / entry->path().filename()] = {entry->last_write_time(gone), bytes};
        }
    }
    return stamps;
}

std::map<std::string, std::string> readShaders(const fs::path& folder, const ShaderStamps& stamps) {
    std::map<std::string, std::string> texts;
    for (const auto& [path, stamp] : stamps) {
        std::ifstream stream(folder / path, std::ios::binary);
        if (stream) texts[path].assign(std::istreambuf_iterator<char>(stream), {});
    }
    return texts;
}

}  // namespace

void exportShaders(const fs::path& folder) {
    std::error_code failure;
    if (!fs::create_directory(folder, failure))
        throw InputError("cannot make '{}': {}", folder.string(), failure ? failure.message() : "it exists");
    try {
        for (const auto& [path, text] : gl::embeddedShaders()) {
            fs::create_directories((folder / path).parent_path(), failure);
            OutputFile file(folder / path);
            file.write({reinterpret_cast<const uint8_t*>(text.data()), text.size()});
            file.commit();
        }
    } catch (const InputError&) {
        fs::remove_all(folder, failure);
        throw;
    }
}

void ShaderReload::watch(const fs::path& folder) {
    watcher_ = {};
    folder_ = folder;
    ShaderStamps stamps = folder.empty() ? ShaderStamps() : stampShaders(folder);
    read_.put(readShaders(folder, stamps));
    if (folder.empty()) return;
    watcher_ = std::jthread([this, folder, stamps = std::move(stamps)](const std::stop_token& stop) mutable {
        constexpr std::chrono::milliseconds betweenLooks(250);
        std::mutex mutex;
        std::unique_lock lock(mutex);
        while (
            !std::condition_variable_any().wait_for(lock, stop, betweenLooks, [&] { return stop.stop_requested(); })) {
            const ShaderStamps now = stampShaders(folder);
            if (std::exchange(stamps, now) == now) continue;
            read_.put(readShaders(folder, stamps));
            wake_();
        }
    });
}

bool ShaderReload::apply() {
    std::optional<Texts> texts = read_.take();
    if (!texts) return false;
    error_ = texts->empty() && !folder_.empty() ? fmt::format("there are no shaders in '{}'", folder_.string()) : "";
    ignored_.clear();
    for (const gl::ShaderFile& file : gl::embeddedShaders()) {
        const auto found = texts->find(std::string(file.path));
        if (found == texts->end()) continue;
        const bool differs = found->second != file.text;
        const bool shared = file.path.starts_with("shared/");
        if (differs && shared) ignored_.emplace_back(file.path);
        if (!differs || shared) texts->erase(found);
    }
    if (texts->empty() && edited_.empty()) return false;

    std::vector<std::string> paths;
    for (const auto& [path, text] : *texts) paths.push_back(path);
    try {
        rebuiltCount_ = device_->programs().replaceShaders(
            paths.empty() ? nullptr : std::make_shared<const gl::ShaderEdits>(std::move(*texts)));
    } catch (const gl::DeviceError& error) {
        error_ = error.what();
        return false;
    }
    edited_ = std::move(paths);
    return rebuiltCount_ > 0;
}

bool ShaderReload::abandon(const std::string& reason) {
    if (edited_.empty()) return false;
    device_->programs().replaceShaders(nullptr);
    edited_.clear();
    error_ = reason;
    return true;
}

std::string ShaderReload::error() const {
    const auto& fallenBack = device_->programs().fallenBack();
    return error_.empty() && !fallenBack.empty() ? fallenBack.begin()->second : error_;
}

}  // namespace woodward
