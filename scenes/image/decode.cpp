#include "scenes/image/decode.hpp"

#include <spng.h>
#include <stb_image.h>
#include <tinyexr.h>
#include <turbojpeg.h>
#include <webp/decode.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "scenes/image/npy.hpp"
#include "scenes/import/context.hpp"
#include "scenes/import/files.hpp"
#include "scenes/import/isolated.hpp"
#include "scenes/import/limits.hpp"

namespace woodward {

static auto membersOf(FloatImage& x) {
    return std::tie(x.width, x.height, x.channels, x.values);
}

namespace {

using Encoded = std::span<const uint8_t>;

struct Size {
    int64_t width = 0;
    int64_t height = 0;
};

struct Codec {
    Size (*measure)(Encoded);
    void (*decode)(Encoded, ByteImage&);
};

template <class Value, class Result>
auto owned(Value* pointer, Result (*release)(Value*)) {
    return std::unique_ptr<Value, Result (*)(Value*)>(pointer, release);
}

void checkPng(int status) {
    if (status != 0) throw InputError("broken PNG: {}", spng_strerror(status));
}

auto openPng(Encoded bytes) {
    auto context = owned(spng_ctx_new(0), spng_ctx_free);
    checkPng(spng_set_png_buffer(context.get(), bytes.data(), bytes.size()));
    return context;
}

Size measurePng(Encoded bytes) {
    spng_ihdr header{};
    checkPng(spng_get_ihdr(openPng(bytes).get(), &header));
    return {header.width, header.height};
}

void decodePng(Encoded bytes, ByteImage& image) {
    checkPng(spng_decode_image(openPng(bytes).get(), image.values.data(), image.values.size(), SPNG_FMT_RGBA8,
                               SPNG_DECODE_TRNS));
}

Size measureJpeg(Encoded bytes) {
    const auto decoder = owned(tjInitDecompress(), tjDestroy);
    int width = 0;
    int height = 0;
    int subsampling = 0;
    int colorSpace = 0;
    // Unusual subsampling fails this call after it has found the size, and still decodes.
    tjDecompressHeader3(decoder.get(), bytes.data(), bytes.size(), &width, &height, &subsampling, &colorSpace);
    if (width == 0) throw InputError("broken JPEG: {}", tjGetErrorStr2(decoder.get()));
    return {width, height};
}

void decodeJpeg(Encoded bytes, ByteImage& image) {
    const auto decoder = owned(tjInitDecompress(), tjDestroy);
    const int status = tjDecompress2(decoder.get(), bytes.data(), bytes.size(), image.values.data(), image.width, 0,
                                     image.height, TJPF_RGBA, TJFLAG_LIMITSCANS);
    // Cameras write files that earn warnings, such as for stray bytes. Only a lack of data spoils the picture.
    const std::string_view reason = tjGetErrorStr2(decoder.get());
    if (status != 0 && (tjGetErrorCode(decoder.get()) == TJERR_FATAL || reason.find("remature") != reason.npos)) {
        throw InputError("broken JPEG: {}", reason);
    }
}

Size measureWebp(Encoded bytes) {
    int width = 0;
    int height = 0;
    if (WebPGetInfo(bytes.data(), bytes.size(), &width, &height) == 0) throw InputError("broken WebP header");
    return {width, height};
}

void decodeWebp(Encoded bytes, ByteImage& image) {
    if (WebPDecodeRGBAInto(bytes.data(), bytes.size(), image.values.data(), image.values.size(), image.width * 4) ==
        nullptr) {
        throw InputError("broken WebP data");
    }
}

/// Feeds stb_image, which takes missing bytes for zeros and on some formats waits for ever for others.
class StbInput {
public:
    explicit StbInput(Encoded bytes) : rest_(bytes) {}
    [[nodiscard]] bool overran() const { return overruns_ > 0; }

    static stbi_io_callbacks callbacks() {
        return {.read = [](void* self, char* out, int size) { return static_cast<StbInput*>(self)->read(out, size); },
                .skip = [](void* self, int size) { static_cast<StbInput*>(self)->take(size); },
                .eof = [](void* self) { return int(static_cast<StbInput*>(self)->rest_.empty()); }};
    }

private:
    Encoded take(int size) {
        const Encoded taken = rest_.first(std::min(size_t(size), rest_.size()));
        rest_ = rest_.subspan(taken.size());
        return taken;
    }

    int read(char* out, int size) {
        if (!rest_.empty()) return int(std::ranges::copy(take(size), out).out - out);
        ++overruns_;
        std::fill_n(out, size, 1);  // A run of length 1 always makes progress.
        return size;
    }

    Encoded rest_;
    size_t overruns_ = 0;
};

Size measureWithStb(Encoded bytes) {
    int width = 0;
    int height = 0;
    const int length = int(std::min<size_t>(bytes.size(), std::numeric_limits<int>::max()));
    if (stbi_info_from_memory(bytes.data(), length, &width, &height, nullptr) == 0) {
        throw InputError("not a PNG, JPEG, WebP, TGA, BMP or HDR image");
    }
    return {width, std::abs(int64_t(height))};  // Negative in a BMP whose top row comes first.
}

template <class Value, class Load>
void decodeWithStb(Encoded bytes, Raster<Value>& image, Load load) {
    StbInput input(bytes);
    const stbi_io_callbacks callbacks = StbInput::callbacks();
    int width = 0;
    int height = 0;
    int channels = 0;
    const auto pixels = owned<void>(load(&callbacks, &input, &width, &height, &channels, 4), stbi_image_free);
    if (input.overran()) throw InputError("the image is cut short");
    if (!pixels || width != image.width || height != image.height) throw InputError("broken image data");
    std::copy_n(static_cast<const Value*>(pixels.get()), image.values.size(), image.values.begin());
}

Codec codecOf(Encoded bytes) {
    const std::string_view text = asText(bytes);
    if (text.starts_with("\x89PNG")) return {measurePng, decodePng};
    if (text.starts_with("\xff\xd8")) return {measureJpeg, decodeJpeg};
    if (text.starts_with("RIFF")) return {measureWebp, decodeWebp};
    // stb_image would take GIF and those after it, with decoders that are not safe on damaged files.
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> refused{{{"\xabKTX", "KTX"},
                                                                                    {"DDS ", "DDS"},
                                                                                    {"II*", "TIFF"},
                                                                                    {"GIF8", "GIF"},
                                                                                    {"8BPS", "PSD"},
                                                                                    {"S\x80\xf6", "PIC"},
                                                                                    {"P5", "PGM"},
                                                                                    {"P6", "PPM"}}};
    for (const auto& [signature, name] : refused) {
        if (text.starts_with(signature)) throw InputError("{} images are not supported; save it as PNG or JPEG", name);
    }
    return {measureWithStb, [](Encoded all, ByteImage& image) { decodeWithStb(all, image, stbi_load_from_callbacks); }};
}

/// The bytes of an image that is within the limits.
size_t checkedBytes(Size size, size_t bytesPerPixel, Encoded bytes) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > maxImageSide) {
        throw InputError("the image is {}x{} pixels, and a side must be from 1 to {}", size.width, size.height,
                         maxImageSide);
    }
    const size_t decoded = size.width * size.height * bytesPerPixel;
    checkExpansion(decoded, bytes.size());
    return decoded;
}

template <class Value>
Raster<Value> allocate(Size size, Encoded bytes) {
    checkedBytes(size, 4 * sizeof(Value), bytes);
    return {int(size.width), int(size.height)};
}

void checkExr(int status, const char* const& message) {
    if (status == TINYEXR_SUCCESS) return;
    const auto reason = owned(message, FreeEXRErrorMessage);
    throw InputError("cannot read this EXR: {}", reason ? reason.get() : "broken header");
}

/// A header whose picture is within the limits.
struct ExrHeader : EXRHeader {
    explicit ExrHeader(Encoded bytes) : EXRHeader() {
        const char* message = nullptr;
        EXRVersion version{};
        checkExr(ParseEXRVersionFromMemory(&version, bytes.data(), bytes.size()), message);
        checkExr(ParseEXRHeaderFromMemory(this, &version, bytes.data(), bytes.size(), &message), message);
        const Size size{int64_t(data_window.max_x) - data_window.min_x + 1,
                        int64_t(data_window.max_y) - data_window.min_y + 1};
        checkedBytes(size, sizeof(float) * std::max(num_channels, 4), bytes);
    }

    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> all(num_channels);
        for (int c = 0; c < num_channels; ++c) all[c] = channels[c].name;
        return all;
    }

private:
    std::unique_ptr<EXRHeader, int (*)(EXRHeader*)> owner_{this, FreeEXRHeader};
};

/// Any choice of channels, where tinyexr's simple loader takes only one or RGB.
FloatImage decodeNamedChannels(Encoded bytes, ExrHeader& header, std::span<const std::string> wanted) {
    if (header.tiled != 0) throw InputError("cannot read these channels from a tiled EXR");
    const std::vector<std::string> names = header.names();
    std::vector<int> places;
    for (const std::string& name : wanted) {
        const int place = places.emplace_back(int(std::ranges::find(names, name) - names.begin()));
        if (place == header.num_channels) throw InputError("this EXR has no channel '{}'", name);
        if (header.pixel_types[place] == TINYEXR_PIXELTYPE_UINT) throw InputError("cannot read an EXR of integers");
        header.requested_pixel_types[place] = TINYEXR_PIXELTYPE_FLOAT;
    }
    const char* message = nullptr;
    EXRImage planes;
    InitEXRImage(&planes);
    const auto planeOwner = owned(&planes, FreeEXRImage);
    checkExr(LoadEXRImageFromMemory(&planes, &header, bytes.data(), bytes.size(), &message), message);
    FloatImage image(planes.width, planes.height, int(places.size()));
    for (size_t i = 0; i < image.values.size(); ++i) {
        image.values[i] = reinterpret_cast<const float*>(planes.images[places[i % places.size()]])[i / places.size()];
    }
    return image;
}

enum class Channels : uint8_t { Rgba, AsStored };

FloatImage decodeExr(Encoded bytes, Channels channels) {
    ExrHeader header(bytes);
    const int count = channels == Channels::Rgba ? 4 : std::min(header.num_channels, 4);
    if (count == 2) {
        std::vector<std::string> pair = header.names();  // They are stored in the order of their names.
        if (pair.front() == "G") std::ranges::reverse(pair);
        return decodeNamedChannels(bytes, header, pair);
    }

    const char* message = nullptr;
    float* pixels = nullptr;
    int width = 0;
    int height = 0;
    checkExr(LoadEXRFromMemory(&pixels, &width, &height, bytes.data(), bytes.size(), &message), message);
    const auto pixelOwner = owned<void>(pixels, std::free);
    FloatImage image(width, height, count);
    for (size_t i = 0; i < image.values.size(); ++i) image.values[i] = pixels[i / count * 4 + i % count];
    return image;
}

constexpr std::string_view exrSignature = "v/1\x01";
constexpr std::string_view hdrSignature = "#?";

FloatImage decodeRadiance(Encoded bytes, Channels channels = Channels::Rgba) {
    if (asText(bytes).starts_with(exrSignature)) {
        return isolated(bytes.size(), [&] { return decodeExr(bytes, channels); });
    }
    if (!asText(bytes).starts_with(hdrSignature)) throw InputError("not a Radiance .hdr or OpenEXR image");
    FloatImage image = allocate<float>(measureWithStb(bytes), bytes);
    decodeWithStb(bytes, image, stbi_loadf_from_callbacks);
    return image;
}

}  // namespace

size_t decodedSize(Encoded bytes) {
    return checkedBytes(codecOf(bytes).measure(bytes), 4, bytes);
}

ByteImage decodeImage(Encoded bytes) {
    const Codec codec = codecOf(bytes);
    ByteImage image = allocate<uint8_t>(codec.measure(bytes), bytes);
    codec.decode(bytes, image);
    return image;
}

bool encodesFloats(Encoded bytes) {
    const std::string_view text = asText(bytes);
    return text.starts_with(exrSignature) || text.starts_with(hdrSignature) || text.starts_with(npySignature);
}

FloatImage decodeFloats(Encoded bytes) {
    return asText(bytes).starts_with(npySignature) ? decodeNpy(bytes) : decodeRadiance(bytes, Channels::AsStored);
}

std::vector<std::string> exrChannelNames(Encoded bytes) {
    if (!asText(bytes).starts_with(exrSignature)) return {};
    return isolated(bytes.size(), [&] { return ExrHeader(bytes).names(); });
}

FloatImage decodeExrChannels(Encoded bytes, std::span<const std::string> names) {
    return isolated(bytes.size(), [&] {
        ExrHeader header(bytes);
        return decodeNamedChannels(bytes, header, names);
    });
}

FloatImage readRadianceImage(const std::filesystem::path& file) {
    FloatImage image = within(file.string(), [&] { return decodeRadiance(readFile(file).view); });
    constexpr float largestHalf = 65504;  // Infinity is a sun that overflowed a half float.
    for (float& value : image.values) {
        if (!(value > 0)) value = 0;
        if (std::isinf(value)) value = largestHalf;
    }
    return image;
}

}  // namespace woodward
