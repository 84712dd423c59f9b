#include "scenes/import/files.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>
#include <optional>

#include "scenes/error.hpp"
#include "scenes/import/limits.hpp"
#include "scenes/load_progress.hpp"

namespace woodward {
namespace {

namespace fs = std::filesystem;

/// The path below `folder`, whose parts may differ in case, as they can in files that were made on Windows.
std::optional<fs::path> locate(fs::path folder, const fs::path& path) {
    std::error_code error;
    for (const fs::path& part : path) {
        if (fs::exists(folder / part, error)) {
            folder /= part;
            continue;
        }
        const std::string wanted = lowerCase(part);
        std::optional<fs::path> match;
        for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
            if (lowerCase(entry->path().filename()) == wanted && (!match || entry->path() < *match)) match = *entry;
        }
        if (!match) return std::nullopt;
        folder = *match;
    }
    return folder;
}

/// The paths that a reference can mean: as a URI, and as it stands.
std::vector<fs::path> readings(std::string_view reference) {
    constexpr std::string_view fileScheme = "file://";
    constexpr size_t longestPath = 4096;
    if (reference.starts_with(fileScheme)) reference.remove_prefix(fileScheme.size());
    if (reference.size() > longestPath) throw InputError("the path is longer than {} bytes", longestPath);
    const size_t schemeEnd = reference.find("://");
    if (schemeEnd != std::string_view::npos && schemeEnd > 1) {  // One letter is a drive.
        throw InputError("a URL is never fetched; save the file beside the scene and refer to it by name");
    }
    std::vector<fs::path> paths;
    for (std::string path : {percentDecoded(reference), std::string(reference)}) {
        std::ranges::replace(path, '\\', '/');
        if (!path.empty() && path.find('\0') == std::string::npos) paths.emplace_back(path);
    }
    return paths;
}

bool mayLieOutside(const fs::path& file) {
    constexpr std::array endings{".png", ".jpg", ".jpeg", ".webp", ".tga", ".bmp", ".bin", ".mtl"};
    return std::ranges::find(endings, endingOf(file)) != endings.end();
}

}  // namespace

Bytes::Bytes(std::vector<uint8_t> bytes) {
    const auto shared = std::make_shared<const std::vector<uint8_t>>(std::move(bytes));
    owner = shared;
    view = *shared;
}

Bytes Bytes::slice(size_t offset, size_t length) const {
    if (offset > view.size() || length > view.size() - offset) {
        throw InputError("needs {} bytes from byte {}, but the data has only {}", length, offset, view.size());
    }
    Bytes part = *this;
    part.view = view.subspan(offset, length);
    return part;
}

Bytes readFile(const fs::path& file, size_t mostBytes) {
    LoadProgress::Reader::note(file);
    std::error_code error;
    const bool regular = fs::is_regular_file(file, error);  // Opening a pipe or a device could block for ever.
    if (error) throw InputError("{}", lowerCase(error.message()));
    if (!regular) throw InputError("not a regular file");
    const size_t size = std::min<size_t>(fs::file_size(file, error), mostBytes);
    if (size == 0) throw InputError("the file is empty");
    if (size > maxFileBytes) throw InputError("the file is larger than {} MiB", maxFileBytes / mebibyte);

    const std::unique_ptr<FILE, int (*)(FILE*)> stream(std::fopen(file.c_str(), "rbe"), std::fclose);
    if (!stream) throw InputError("{}", lowerCase(std::generic_category().message(errno)));
    std::vector<uint8_t> bytes(size);
    if (std::fread(bytes.data(), 1, size, stream.get()) != size) throw InputError("the file cannot be read to its end");
    return Bytes(std::move(bytes));
}

std::string lowerCase(std::string text) {
    for (char& letter : text) letter = char(std::tolower(static_cast<unsigned char>(letter)));
    return text;
}

std::string endingOf(const fs::path& file) {
    return lowerCase(file.extension());
}

std::string percentDecoded(std::string_view uri) {
    std::string text;
    for (size_t i = 0; i < uri.size(); ++i) {
        uint8_t code = 0;
        const char* digits = uri.data() + i + 1;
        const bool escape =
            uri[i] == '%' && i + 2 < uri.size() && std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
        text += escape ? char(code) : uri[i];
        if (escape) i += 2;
    }
    return text;
}

SceneFolder::SceneFolder(const fs::path& sceneFile) {
    std::error_code error;
    folder_ = fs::canonical(fs::absolute(sceneFile, error).parent_path(), error);
    if (error) throw InputError("{}", lowerCase(error.message()));
}

fs::path SceneFolder::find(std::string_view reference) const {
    return firstOf(readings(reference));
}

fs::path SceneFolder::findMoved(std::string_view reference) const {
    std::vector<fs::path> candidates;
    for (const fs::path& path : readings(reference)) {
        candidates.push_back(path);
        const std::string& text = path.native();
        for (size_t slash = text.find('/'); slash != std::string::npos; slash = text.find('/', slash + 1)) {
            if (slash + 1 < text.size() && text[slash + 1] != '/') candidates.emplace_back(text.substr(slash + 1));
        }
        candidates.push_back("textures" / path.filename());
        candidates.push_back("../textures" / path.filename());
    }
    return firstOf(candidates);
}

fs::path SceneFolder::firstOf(std::span<const fs::path> candidates) const {
    for (const fs::path& candidate : candidates) {
        const std::optional<fs::path> found = locate(folder_, candidate);
        std::error_code error;
        // The rule applies to where links lead, not to what they are called.
        fs::path file = found ? fs::canonical(*found, error) : fs::path();
        if (file.empty()) continue;
        const bool inside = std::ranges::mismatch(folder_, file).in1 == folder_.end();
        if (inside || mayLieOutside(file)) return file;
        throw InputError("outside the scene's folder, only images, .bin and .mtl files are read");
    }
    throw InputError("no such file");
}

}  // namespace woodward
