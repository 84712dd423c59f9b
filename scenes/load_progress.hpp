#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <string>

#include "scenes/load.hpp"

namespace woodward {

/// When each of some files was last written.
using FileTimes = std::map<std::filesystem::path, std::filesystem::file_time_type>;

/// What a load has done so far. Any thread may use it.
class LoadProgress {
public:
    struct Step {
        std::string_view name = "Reading";
        size_t done = 0;
        size_t total = 0;  ///< 0: there is no telling.
    };
    [[nodiscard]] Step step() const;
    /// The files that have been read, as they were just before.
    [[nodiscard]] FileTimes files() const;
    /// Makes the load fail at its next step.
    void cancel();

    // The loader's side. Both throw InputError once it is cancelled.
    void begin(std::string_view literal, size_t total = 0);
    void finishOne();

    /// While it lives, the files that its thread reads count as those of a load.
    class Reader {
    public:
        explicit Reader(LoadProgress& progress);
        ~Reader();
        Reader(const Reader&) = delete;
        Reader& operator=(const Reader&) = delete;

        static void note(const std::filesystem::path& file);

    private:
        LoadProgress* outer_;
    };

private:
    mutable std::mutex mutex_;
    Step step_;
    FileTimes files_;
    bool cancelled_ = false;
};

/// As the loadScene of load.hpp, for a caller that watches from another thread.
Scene loadScene(const std::string& source, const LoadOptions& options, LoadProgress& progress);

}  // namespace woodward
