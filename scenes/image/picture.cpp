#include "scenes/image/picture.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "scenes/image/decode.hpp"
#include "scenes/import/context.hpp"
#include "scenes/import/files.hpp"
#include "scenes/output_file.hpp"

namespace woodward {
namespace {

/// Every format keeps a comment as plain text near its start, so the record's line is found without parsing it.
std::string recordIn(std::string_view file) {
    constexpr size_t searched = 1 << 16;
    file = file.substr(0, searched);
    const size_t start = file.find(recordStart);
    if (start == std::string_view::npos) return {};
    const std::string_view line = file.substr(start, file.find('\n', start) - start);
    constexpr int mostBrackets = 1000;  // So that whoever reads it need not fear its depth.
    const bool shallow = std::ranges::count(line, '[') + std::ranges::count(line, '{') <= mostBrackets;
    return shallow && nlohmann::json::accept(line) ? std::string(line) : "";
}

}  // namespace

Picture readPicture(const std::filesystem::path& file) {
    return within(file.string(), [&] {
        const Bytes bytes = readFile(file);
        if (asText(bytes.view).starts_with("version https://git-lfs")) {
            throw InputError("it is a Git LFS pointer, not the picture; run 'git lfs pull'");
        }
        Picture picture{.record = recordIn(asText(bytes.view))};
        if (encodesFloats(bytes.view)) {
            picture.pixels = decodeFloats(bytes.view);
        } else {
            picture.pixels = decodeImage(bytes.view);
        }
        return picture;
    });
}

std::vector<uint8_t> encodePicture(const Picture& picture, const std::filesystem::path& file) {
    const ImageFormat format = imageFormatOf(file);
    if (holdsFloats(format) != picture.holdsFloats()) {
        throw InputError("'{}' cannot hold {}", file.string(),
                         picture.holdsFloats() ? "floats; use .exr or .npy" : "displayed colours; use .png or .jpg");
    }
    const std::string comment = picture.record.empty() ? "" : picture.record + "\n";
    return std::visit([&](const auto& image) { return encodeImage(image, format, comment); }, picture.pixels);
}

void writePicture(const Picture& picture, const std::filesystem::path& file) {
    OutputFile output(file);
    output.write(encodePicture(picture, file));
    output.commit();
}

}  // namespace woodward
