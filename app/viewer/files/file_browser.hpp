#pragma once

#include <array>
#include <optional>

#include "app/viewer/files/folder_listing.hpp"

namespace woodward {

/// A dialog that picks a file to open: from a folder, from the recent ones, or by its typed path.
class FileBrowser {
public:
    /// It starts in the folder of the file that was opened last, and later stays where it was left.
    void open(std::vector<std::filesystem::path> recent);
    [[nodiscard]] bool isOpen() const { return open_; }

    /// Returns the file or built-in scene that was just picked.
    std::optional<std::filesystem::path> draw();

private:
    void drawPathField();
    void drawPlaces();
    void drawEntries();
    /// Enters a folder, or picks anything else.
    void follow(std::filesystem::path path);

    bool open_ = false;
    bool appearing_ = false;
    std::filesystem::path folder_;
    std::vector<FolderEntry> entries_;
    std::vector<std::filesystem::path> recent_;
    std::array<char, 4096> typed_{};
    std::string error_;
    std::optional<std::filesystem::path> chosen_;  // Followed once the lists are no longer being drawn.
    std::optional<std::filesystem::path> picked_;
};

}  // namespace woodward
