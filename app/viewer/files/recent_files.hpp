#pragma once

#include <filesystem>
#include <utility>
#include <vector>

namespace woodward {

/// The files that were opened last, kept between runs. They are a convenience, so no failure here is an error.
class RecentFiles {
public:
    /// With no store, nothing is remembered.
    explicit RecentFiles(std::filesystem::path store = {}) : store_(std::move(store)) {}
    /// In the user's XDG state folder.
    static RecentFiles ofUser();

    /// The latest first. A store that is damaged holds none.
    [[nodiscard]] std::vector<std::filesystem::path> list() const;
    void add(const std::filesystem::path& file) const;

private:
    std::filesystem::path store_;
};

}  // namespace woodward
