#pragma once

#include <filesystem>
#include <span>

#include "scenes/image/image.hpp"

namespace woodward {

/// The bytes that decodeImage would give, from the header alone. Throws InputError as it does.
size_t decodedSize(std::span<const uint8_t> bytes);

/// Decodes PNG, JPEG, WebP, TGA or BMP to RGBA. Throws InputError for broken data and for sizes past the limits.
ByteImage decodeImage(std::span<const uint8_t> bytes);

/// Whether the bytes start as an EXR, HDR or NPY file does.
bool encodesFloats(std::span<const uint8_t> bytes);

/// Decodes such a file to the 1 to 4 channels that it stores, with every value as it is. Throws InputError.
FloatImage decodeFloats(std::span<const uint8_t> bytes);

/// Such as "ViewLayer.Depth.Z". Other formats have none. Throws InputError.
std::vector<std::string> exrChannelNames(std::span<const uint8_t> bytes);

/// The named channels of an EXR, in that order. Throws InputError.
FloatImage decodeExrChannels(std::span<const uint8_t> bytes, std::span<const std::string> names);

/// Reads a .hdr or .exr file as RGBA whose values are all finite and not negative. Throws InputError.
FloatImage readRadianceImage(const std::filesystem::path& file);

}  // namespace woodward
