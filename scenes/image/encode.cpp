#include "scenes/image/encode.hpp"

#include <spng.h>
#include <tinyexr.h>
#include <turbojpeg.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>
#include <cstring>
#include <memory>
#include <optional>
#include <string>

#include "scenes/error.hpp"

namespace woodward {
namespace {

/// Copies, then frees, what a C library returned from malloc.
std::vector<uint8_t> adopt(void* bytes, size_t size) {
    const std::unique_ptr<uint8_t, void (*)(void*)> owner(static_cast<uint8_t*>(bytes), std::free);
    return {owner.get(), owner.get() + size};
}

std::vector<uint8_t> encodePng(const ByteImage& image, std::string comment) {
    const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> context(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    spng_ihdr header{.width = uint32_t(image.width),
                     .height = uint32_t(image.height),
                     .bit_depth = 8,
                     .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    spng_set_ihdr(context.get(), &header);
    spng_set_option(context.get(), SPNG_ENCODE_TO_BUFFER, 1);
    spng_text text{.keyword = "Comment", .type = SPNG_TEXT, .length = comment.size(), .text = comment.data()};
    if (!comment.empty()) spng_set_text(context.get(), &text, 1);
    // One cheap filter and no search for matches: several times faster than the defaults, and not much larger.
    constexpr int runLengthStrategy = 3;  // zlib's Z_RLE.
    spng_set_option(context.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP);
    spng_set_option(context.get(), SPNG_IMG_COMPRESSION_LEVEL, 1);
    spng_set_option(context.get(), SPNG_IMG_COMPRESSION_STRATEGY, runLengthStrategy);

    int error =
        spng_encode_image(context.get(), image.values.data(), image.values.size(), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    size_t size = 0;
    void* bytes = error == 0 ? spng_get_png_buffer(context.get(), &size, &error) : nullptr;
    if (bytes == nullptr) throw InputError("cannot encode a PNG: {}", spng_strerror(error));
    return adopt(bytes, size);
}

std::vector<uint8_t> encodeJpeg(const ByteImage& image, const std::string& comment) {
    constexpr int quality = 95;
    std::vector<uint8_t> overBlack = image.values;
    for (size_t i = 0; i < overBlack.size(); ++i) overBlack[i] = (image.values[i] * image.values[i | 3] + 127) / 255;

    const std::unique_ptr<void, int (*)(tjhandle)> encoder(tjInitCompress(), tjDestroy);
    unsigned char* bytes = nullptr;
    unsigned long size = 0;
    const int error = tjCompress2(encoder.get(), overBlack.data(), image.width, 0, image.height, TJPF_RGBX, &bytes,
                                  &size, TJSAMP_444, quality, 0);
    const std::unique_ptr<unsigned char, void (*)(unsigned char*)> owner(bytes, tjFree);
    if (error != 0) throw InputError("cannot encode a JPEG: {}", tjGetErrorStr2(encoder.get()));

    std::vector<uint8_t> file(bytes, bytes + size);
    const size_t length = comment.size() + 2;
    if (!comment.empty() && length <= 0xffff) {
        constexpr int afterJfifHeader = 20;
        const std::string segment = std::string{'\xff', '\xfe', char(length >> 8), char(length)} + comment;
        file.insert(file.begin() + afterJfifHeader, segment.begin(), segment.end());
    }
    return file;
}

std::vector<uint8_t> encodeExr(const FloatImage& image, std::string comment) {
    // EXR stores a plane for each channel, in the order of their names, which is RGBA backwards.
    const size_t count = image.channels;
    const size_t pixels = image.values.size() / count;
    std::vector<float> planes(image.values.size());
    std::array<unsigned char*, 4> planeStarts{};
    std::array<EXRChannelInfo, 4> channels{};
    std::array<int, 4> types{};
    for (size_t plane = 0; plane < count; ++plane) {
        const size_t channel = count - 1 - plane;
        for (size_t i = 0; i < pixels; ++i) planes[plane * pixels + i] = image.values[i * count + channel];
        planeStarts.at(plane) = reinterpret_cast<unsigned char*>(&planes[plane * pixels]);
        channels.at(plane).name[0] = count == 1 ? 'Y' : "RGBA"[channel];
        types.at(plane) = TINYEXR_PIXELTYPE_FLOAT;
    }

    EXRHeader header;
    InitEXRHeader(&header);
    header.compression_type = TINYEXR_COMPRESSIONTYPE_NONE;  // Deflating floats takes longer than rendering them.
    header.num_channels = image.channels;
    header.channels = channels.data();
    header.pixel_types = types.data();
    header.requested_pixel_types = types.data();
    EXRAttribute comments{.name = "comments",
                          .type = "string",
                          .value = reinterpret_cast<unsigned char*>(comment.data()),
                          .size = int(comment.size())};
    header.custom_attributes = &comments;
    header.num_custom_attributes = int(!comment.empty());
    EXRImage picture;
    InitEXRImage(&picture);
    picture.width = image.width;
    picture.height = image.height;
    picture.num_channels = image.channels;
    picture.images = planeStarts.data();

    unsigned char* bytes = nullptr;
    const char* error = nullptr;
    const size_t size = SaveEXRImageToMemory(&picture, &header, &bytes, &error);
    const std::unique_ptr<const char, void (*)(const char*)> message(error, FreeEXRErrorMessage);
    if (size == 0) throw InputError("cannot encode an EXR: {}", error != nullptr ? error : "no reason given");
    return adopt(bytes, size);
}

/// Version 1.0 of NumPy's format: a signature, the length of a description, the description, and the values.
std::vector<uint8_t> encodeNpy(const FloatImage& image) {
    static_assert(std::endian::native == std::endian::little);
    constexpr size_t valuesStart = 128;
    constexpr uint8_t descriptionSize = valuesStart - 10;
    const std::string description = fmt::format("{{'descr': '<f4', 'fortran_order': False, 'shape': ({}, {}, {}), }}",
                                                image.height, image.width, image.channels);
    const std::string header = fmt::format("{}NUMPY{}{}{}{}{:<{}}\n", '\x93', '\1', '\0', char(descriptionSize), '\0',
                                           description, descriptionSize - 1);

    std::vector<uint8_t> bytes(valuesStart + image.values.size() * sizeof(float));
    std::ranges::copy(header, bytes.begin());
    std::memcpy(bytes.data() + valuesStart, image.values.data(), bytes.size() - valuesStart);
    return bytes;
}

std::optional<ImageFormat> formatByEnding(const std::filesystem::path& file) {
    std::string name = file.filename().string();
    std::ranges::transform(name, name.begin(), [](unsigned char letter) { return char(std::tolower(letter)); });
    if (name.ends_with(".png")) return ImageFormat::Png;
    if (name.ends_with(".jpg") || name.ends_with(".jpeg")) return ImageFormat::Jpeg;
    if (name.ends_with(".exr")) return ImageFormat::Exr;
    if (name.ends_with(".npy")) return ImageFormat::Npy;
    return std::nullopt;
}

}  // namespace

bool isPictureFile(const std::filesystem::path& file) {
    return formatByEnding(file).has_value();
}

ImageFormat imageFormatOf(const std::filesystem::path& file) {
    if (const auto format = formatByEnding(file)) return *format;
    throw InputError("cannot tell the format of '{}': end it in .png, .jpg, .jpeg, .exr or .npy", file.string());
}

bool holdsFloats(ImageFormat format) {
    return format == ImageFormat::Exr || format == ImageFormat::Npy;
}

std::vector<uint8_t> encodeImage(const ByteImage& image, ImageFormat format, const std::string& comment) {
    if (holdsFloats(format) || image.channels != 4) throw std::invalid_argument("bytes encode as RGBA in PNG or JPEG");
    return format == ImageFormat::Png ? encodePng(image, comment) : encodeJpeg(image, comment);
}

std::vector<uint8_t> encodeImage(const FloatImage& image, ImageFormat format, const std::string& comment) {
    if (!holdsFloats(format) || image.channels < 1 || image.channels > 4) {
        throw std::invalid_argument("floats encode as 1 to 4 channels in EXR or NPY");
    }
    return format == ImageFormat::Exr ? encodeExr(image, comment) : encodeNpy(image);
}

}  // namespace woodward
