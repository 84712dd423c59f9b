// The node that the lens follows.
#pragma once

#include "post/dof_settings.hpp"
#include "renderer/view.hpp"

namespace woodward {

/// Empty if the settings name none. Throws InputError if the scene has no such node.
std::optional<uint32_t> focusNode(const Scene& scene, const DofSettings& settings);

/// The view depth of that node's origin, if depth of field is on.
std::optional<float> focusNodeDepth(const Pose& pose, const WorldScale& world, const gpu::View& view,
                                    const DofSettings& settings);

}  // namespace woodward
