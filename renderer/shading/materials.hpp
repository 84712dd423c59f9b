#pragma once

#include <array>

#include "renderer/gpu.hpp"
#include "renderer/shading/material_textures.hpp"
#include "scenes/animation/pose.hpp"

namespace woodward {

/// What a material asks of a shader. See shared/material.h.
struct ShaderVariant {
    uint32_t features = 0;
    uint32_t textures = 0;
    uint32_t uvSets = 1;

    auto operator<=>(const ShaderVariant&) const = default;

    /// Leaves out the textures outside a mask, and the features outside another.
    [[nodiscard]] ShaderVariant only(uint32_t featureMask, uint32_t textureMask) const;
    [[nodiscard]] std::string defines() const;
};

/// Which passes draw a material.
enum class Coverage : uint8_t {
    Opaque,
    Masked,
    Hair,           ///< Its core joins the masked surfaces, and the rest has passes of its own.
    PartlyBlended,  ///< Where its alpha is 1 it is also drawn as masked, and so hides what lies behind in any order.
    Blended,
};

/// Everything about a material that must be the same within one draw. Its numbers need not be.
struct MaterialState {
    Coverage coverage = Coverage::Opaque;
    bool doubleSided = false;
    ShaderVariant variant;
    std::array<GLuint, textureSlotCount> textures{};
    std::array<GLuint, textureSlotCount> samplers{};

    auto operator<=>(const MaterialState&) const = default;

    /// The state for a primitive, whose attributes add features and rule others out.
    [[nodiscard]] MaterialState on(const Primitive& primitive) const;
    [[nodiscard]] std::string maskDefine() const;
    void bindTextures() const;
};

/// A scene's materials on the GPU.
class Materials {
public:
    explicit Materials(const Scene& scene);

    struct Changes {
        bool states = false;
        bool shadows = false;  ///< Some material now casts another.
    };
    /// Uploads the given materials, in rising order, as the pose has them.
    Changes update(const Pose& pose, std::span<const uint32_t> which, bool cut);

    [[nodiscard]] const MaterialState& state(uint32_t material) const { return states_[material]; }
    [[nodiscard]] const gl::Buffer& buffer() const { return buffer_; }
    MaterialTextures& textures() { return textures_; }

private:
    MaterialState stateOf(const Material& material);

    MaterialTextures textures_;
    std::vector<MaterialState> states_;
    std::vector<gpu::Material> records_;
    gl::Buffer buffer_;
};

}  // namespace woodward
