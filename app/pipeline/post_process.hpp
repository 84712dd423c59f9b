// The post stack on buffers that were rendered elsewhere.
#pragma once

#include "app/pipeline/pipeline.hpp"

namespace woodward {

/// In the channels and units of scenes/image/render_pass.hpp.
struct PostInput {
    FloatImage color;
    std::optional<FloatImage> depth;
    std::optional<FloatImage> velocity;
    double verticalFov = Viewpoint().verticalFov;
    bool antiAliased = true;  ///< The colour is, and the other two are not.
};

struct PostResult {
    FloatImage color;
    ByteImage display;
};

/// Ambient occlusion here darkens all of the light, since it cannot tell what is direct.
/// Throws InputError for buffers of unequal size, and for an effect whose buffer is missing.
PostResult postProcess(gl::Device& device, PostInput input, const Settings& settings);

}  // namespace woodward
