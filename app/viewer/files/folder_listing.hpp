#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace woodward {

enum class FileKind : uint8_t { Folder, Scene, Environment, Settings, Other };

/// By its ending alone, and so never a folder.
FileKind fileKindOf(const std::filesystem::path& file);

struct FolderEntry {
    std::string name;
    FileKind kind = FileKind::Other;
    uintmax_t bytes = 0;
};

/// The folders and then the files that the viewer can open, each by name, without hidden ones. Throws InputError.
std::vector<FolderEntry> listFolder(const std::filesystem::path& folder);

}  // namespace woodward
