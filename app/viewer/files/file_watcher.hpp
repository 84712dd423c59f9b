#pragma once

#include "scenes/load_progress.hpp"

namespace woodward {

/// Notices that files have been written. It asks for their times, which also works on network drives.
class FileWatcher {
public:
    FileWatcher() = default;
    explicit FileWatcher(const FileTimes& files) : reported_(files), seen_(files) {}
    explicit FileWatcher(const std::filesystem::path& file);

    /// True once for each change, when the files are as the call before found them. That lets their writer finish.
    /// A file that is missing has not changed yet.
    bool changed();

    [[nodiscard]] const FileTimes& files() const { return reported_; }

private:
    FileTimes reported_;
    FileTimes seen_;
};

}  // namespace woodward
