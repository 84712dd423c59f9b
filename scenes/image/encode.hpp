#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "scenes/image/image.hpp"

namespace woodward {

enum class ImageFormat : uint8_t { Png, Jpeg, Exr, Npy };

/// The format that a file's ending names, in any case. Throws an InputError that lists the endings.
ImageFormat imageFormatOf(const std::filesystem::path& file);

/// Whether it has one of those endings.
bool isPictureFile(const std::filesystem::path& file);

/// Whether the format stores a FloatImage, and not a ByteImage.
bool holdsFloats(ImageFormat format);

// Every format but NPY keeps the comment, which must be ASCII.

/// A PNG or JPEG file of RGBA pixels with straight alpha. JPEG has no alpha, and shows them over black.
std::vector<uint8_t> encodeImage(const ByteImage& image, ImageFormat format, const std::string& comment = {});

/// An EXR or NPY file of 32-bit floats, with 1 to 4 channels. EXR names them Y, RG, RGB or RGBA.
std::vector<uint8_t> encodeImage(const FloatImage& image, ImageFormat format, const std::string& comment = {});

}  // namespace woodward
