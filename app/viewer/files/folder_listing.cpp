#include "app/viewer/files/folder_listing.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "scenes/error.hpp"
#include "scenes/import/files.hpp"

namespace woodward {

FileKind fileKindOf(const std::filesystem::path& file) {
    constexpr std::array sceneEndings{".gltf", ".glb", ".fbx", ".obj", ".dae", ".ply", ".stl"};
    const std::string ending = endingOf(file);
    if (ending == ".hdr" || ending == ".exr") return FileKind::Environment;
    if (ending == ".json") return FileKind::Settings;
    return std::ranges::count(sceneEndings, ending) > 0 ? FileKind::Scene : FileKind::Other;
}

std::vector<FolderEntry> listFolder(const std::filesystem::path& folder) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator next(folder, error); next != end(next); next.increment(error)) {
        std::error_code unknown;
        const std::string name = next->path().filename();
        const FileKind kind = next->is_directory(unknown) ? FileKind::Folder : fileKindOf(name);
        if (kind == FileKind::Other || name.starts_with('.')) continue;
        const uintmax_t bytes = next->file_size(unknown);
        entries.push_back({name, kind, unknown ? 0 : bytes});
    }
    if (error) throw InputError("{}: {}", folder.string(), lowerCase(error.message()));
    std::ranges::sort(entries, {}, [](const FolderEntry& entry) {
        return std::pair(entry.kind != FileKind::Folder, lowerCase(entry.name));
    });
    return entries;
}

}  // namespace woodward
