#pragma once

#include <filesystem>
#include <string>
#include <variant>

#include "scenes/image/encode.hpp"

namespace woodward {

/// What a capture gives, and a picture file holds.
struct Picture {
    /// RGBA bytes as a screen shows them, or 1 to 4 channels of floats.
    std::variant<ByteImage, FloatImage> pixels;
    /// What made it, as one line of JSON that starts with recordStart. It may be empty.
    std::string record;

    /// These throw std::bad_variant_access for a picture of the other kind.
    [[nodiscard]] const ByteImage& bytes() const { return std::get<ByteImage>(pixels); }
    [[nodiscard]] const FloatImage& floats() const { return std::get<FloatImage>(pixels); }

    [[nodiscard]] bool holdsFloats() const { return std::holds_alternative<FloatImage>(pixels); }
    [[nodiscard]] int width() const { return holdsFloats() ? floats().width : bytes().width; }
    [[nodiscard]] int height() const { return holdsFloats() ? floats().height : bytes().height; }
};

inline constexpr std::string_view recordStart = R"({"woodward":)";

/// Reads any file that capture writes, or another PNG, JPEG, WebP, EXR, HDR or NPY. Throws InputError.
Picture readPicture(const std::filesystem::path& file);

/// The contents of the given file. Throws InputError if its ending names a format of the other kind.
std::vector<uint8_t> encodePicture(const Picture& picture, const std::filesystem::path& file);

/// Writes the file whole or not at all. Throws InputError.
void writePicture(const Picture& picture, const std::filesystem::path& file);

}  // namespace woodward
