#pragma once

#include <optional>

#include "renderer/graph/access.hpp"

namespace woodward {

/// What the camera's effects know of a picture besides its colour.
struct ShotBuffers {
    TextureHandle depth;                    ///< Reversed, and 0 where nothing is hit.
    std::optional<TextureHandle> velocity;  ///< Pixels since the last frame.
    bool antiAliased = false;               ///< The colour of an edge mixes surfaces, while depth and velocity do not.
    bool jittered = false;                  ///< Depth samples another spot in each frame. This needs a velocity.
    int stillFrames = 0;                    ///< For how many frames nothing has changed.
    double elapsed = 0;                     ///< Seconds since the last frame. With 0, whatever adapts does so at once.
    std::optional<float> subjectDepth;      ///< The view depth of the node to focus on, if there is one.
};

}  // namespace woodward
