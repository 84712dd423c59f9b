#include "app/viewer/files/file_watcher.hpp"

#include <utility>

namespace woodward {
namespace {

FileTimes withPresentTimes(FileTimes files) {
    for (auto& [file, written] : files) {
        std::error_code missing;
        const auto now = std::filesystem::last_write_time(file, missing);
        if (!missing) written = now;
    }
    return files;
}

}  // namespace

FileWatcher::FileWatcher(const std::filesystem::path& file) : FileWatcher(withPresentTimes({{file, {}}})) {}

bool FileWatcher::changed() {
    const FileTimes before = std::exchange(seen_, withPresentTimes(reported_));
    return seen_ == before && std::exchange(reported_, seen_) != seen_;
}

}  // namespace woodward
