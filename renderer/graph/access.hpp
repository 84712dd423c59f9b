// How a pass declares what it touches. The graph binds each resource to its slot, and derives the barriers.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

namespace woodward {

/// Handles name a resource within one frame.
struct TextureHandle {
    int id = -1;
};

struct BufferHandle {
    int id = -1;
};

enum class Use : uint8_t {
    Constants,
    ReadUniforms,
    Sample,
    WriteImage,
    ReadStorage,
    WriteStorage,
    Commands,
    Indices,
    ColorTarget,
    OptionalColorTarget,
    DepthTarget,
    DepthTest,
    CopyFrom,
    CopyTo,
};

inline bool isTarget(Use use) {
    return use == Use::ColorTarget || use == Use::OptionalColorTarget || use == Use::DepthTarget ||
           use == Use::DepthTest;
}

inline bool writes(Use use) {
    return use == Use::WriteImage || use == Use::WriteStorage || use == Use::CopyTo ||
           (isTarget(use) && use != Use::DepthTest);
}

struct Access {
    Use use;
    int resource;  ///< For constants, their offset among those of the frame.
    unsigned slot = 0;
    int extent = 0;  ///< The level of an image, or the size of constants.
    bool asBits = false;
    bool unfiltered = false;
};

/// A list of accesses that can be written with other lists inside it.
class Accesses {
public:
    Accesses() = default;
    Accesses(Access access) : list_{access} {}
    Accesses(std::initializer_list<Accesses> parts) {
        for (const Accesses& part : parts) list_.insert(list_.end(), part.begin(), part.end());
    }

    [[nodiscard]] std::vector<Access>::const_iterator begin() const { return list_.begin(); }
    [[nodiscard]] std::vector<Access>::const_iterator end() const { return list_.end(); }

private:
    std::vector<Access> list_;
};

// clang-format off
inline Access sample(unsigned slot, TextureHandle texture) { return {Use::Sample, texture.id, slot}; }
/// For common/fetch.glsl.
inline Access fetch(unsigned slot, TextureHandle texture) { return {.use = Use::Sample, .resource = texture.id, .slot = slot, .unfiltered = true}; }
inline Access sample(unsigned slot, BufferHandle texels) { return {Use::Sample, texels.id, slot}; }
inline Access writeImage(unsigned slot, TextureHandle texture, int level = 0) { return {Use::WriteImage, texture.id, slot, level}; }
inline Access writeImage(unsigned slot, BufferHandle texels) { return {Use::WriteImage, texels.id, slot}; }
/// An image of 32-bit texels as unsigned integers, for atomics.
inline Access writeBits(unsigned slot, TextureHandle texture) { return {Use::WriteImage, texture.id, slot, 0, true}; }
/// The start of a buffer, as a uniform block.
inline Access readUniforms(unsigned slot, BufferHandle buffer, int bytes) { return {Use::ReadUniforms, buffer.id, slot, bytes}; }
inline Access readStorage(unsigned slot, BufferHandle buffer) { return {Use::ReadStorage, buffer.id, slot}; }
inline Access writeStorage(unsigned slot, BufferHandle buffer) { return {Use::WriteStorage, buffer.id, slot}; }
/// The arguments of indirect draws or dispatches.
inline Access commands(BufferHandle buffer) { return {Use::Commands, buffer.id}; }
inline Access indices(BufferHandle buffer) { return {Use::Indices, buffer.id}; }
inline Access colorTarget(unsigned slot, TextureHandle texture) { return {Use::ColorTarget, texture.id, slot}; }
/// A target that is attached only if something reads it later.
inline Access optionalColorTarget(unsigned slot, TextureHandle texture) { return {Use::OptionalColorTarget, texture.id, slot}; }
inline Access depthTarget(TextureHandle texture) { return {Use::DepthTarget, texture.id}; }
inline Access depthTest(TextureHandle texture) { return {Use::DepthTest, texture.id}; }
/// Copies, clears and uploads by GL commands.
inline Access copyFrom(auto handle) { return {Use::CopyFrom, handle.id}; }
inline Access copyTo(auto handle) { return {Use::CopyTo, handle.id}; }
// clang-format on

}  // namespace woodward
