#pragma once

#include "renderer/frame.hpp"
#include "renderer/reflections/settings.hpp"
#include "renderer/shading/lighting.hpp"

namespace woodward {

/// Screen-space reflections of `color`, for applyReflections(). `lobes` is a DeferredLobes::reader().
/// Only a `moving` picture needs a filter over time: a still one is averaged as a whole.
std::optional<TextureHandle> traceReflections(const Frame& frame, const Lighting& lobes, TextureHandle color,
                                              TextureHandle velocity, const SsrSettings& settings, bool moving);

}  // namespace woodward
