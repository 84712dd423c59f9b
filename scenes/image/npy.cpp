#include "scenes/image/npy.hpp"

#include <glm/gtc/packing.hpp>

#include <algorithm>
#include <cstring>
#include <sstream>

#include "scenes/error.hpp"
#include "scenes/import/files.hpp"
#include "scenes/import/limits.hpp"

namespace woodward {
namespace {

template <class Value>
Value valueAt(std::span<const uint8_t> bytes, size_t offset) {
    if (offset + sizeof(Value) > bytes.size()) throw InputError("the array is cut short");
    Value value{};
    std::memcpy(&value, &bytes[offset], sizeof value);
    return value;
}

/// What follows a key in the header, which is a Python dictionary, up to a closing character.
std::string entryOf(std::string header, std::string_view key, char closing) {
    std::erase_if(header, [](char letter) { return letter == ' ' || letter == '\'' || letter == '"'; });
    const size_t found = header.find(key);
    if (found == std::string::npos) throw InputError("broken NPY header");
    const size_t start = found + key.size();
    return header.substr(start, header.find(closing, start) - start);
}

glm::ivec3 shapeOf(const std::string& text) {
    std::vector<int> sides;
    std::istringstream stream(text);
    for (int side = 0; stream >> side; stream.ignore()) sides.push_back(side);
    if (sides.size() == 2) sides.push_back(1);
    if (sides.size() != 3 || std::ranges::min(sides) < 1 || std::ranges::max(sides) > maxImageSide || sides[2] > 4) {
        throw InputError("the array's shape is ({}), not height x width x 1 to 4 channels with sides up to {}", text,
                         maxImageSide);
    }
    return {sides[1], sides[0], sides[2]};
}

}  // namespace

FloatImage decodeNpy(std::span<const uint8_t> bytes) {
    const bool firstVersion = valueAt<uint8_t>(bytes, 6) == 1;
    const size_t headerSize = firstVersion ? valueAt<uint16_t>(bytes, 8) : valueAt<uint32_t>(bytes, 8);
    const size_t headerStart = firstVersion ? 10 : 12;
    const std::string header(asText(bytes).substr(headerStart, headerSize));

    const std::string type = entryOf(header, "descr:", ',');
    if (type != "<f2" && type != "<f4" && type != "<f8") {
        throw InputError("the array holds '{}'; save it as float32", type);
    }
    const size_t width = type.back() - '0';
    const bool columnMajor = entryOf(header, "fortran_order:", ',').starts_with("True");
    const glm::u64vec3 shape = shapeOf(entryOf(header, "shape:(", ')'));
    const size_t start = headerStart + headerSize;
    valueAt<uint8_t>(bytes, start + shape.x * shape.y * shape.z * width - 1);  // Before memory is spent on it.

    FloatImage image(int(shape.x), int(shape.y), int(shape.z));
    for (size_t i = 0; i < image.values.size(); ++i) {
        const size_t pixel = i / shape.z;
        const size_t index = columnMajor ? (i % shape.z * shape.x + pixel % shape.x) * shape.y + pixel / shape.x : i;
        const size_t offset = start + index * width;
        image.values[i] = width == 4   ? valueAt<float>(bytes, offset)
                          : width == 8 ? float(valueAt<double>(bytes, offset))
                                       : glm::unpackHalf1x16(valueAt<uint16_t>(bytes, offset));
    }
    return image;
}

}  // namespace woodward
