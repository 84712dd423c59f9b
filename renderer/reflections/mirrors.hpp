// Planar mirrors: the scene again, from the camera's mirror image.
#pragma once

#include "renderer/geometry/prepass.hpp"
#include "renderer/reflections/mirror_planes.hpp"
#include "renderer/shading/lighting.hpp"

namespace woodward {

struct ViewPicture {
    TextureHandle color;
    TextureHandle velocity;
};

struct MirrorPicture {
    gpu::MirrorParameters place;
    ViewPicture picture;
};

/// Renders each mirror's part of the screen.
std::vector<MirrorPicture> drawMirrors(const Frame& frame, std::span<const SeenMirror> mirrors,
                                       const std::function<ViewPicture(const Frame&)>& render);

/// Lays their pictures on the screen, for applyReflections(), and puts their motion into `velocity`.
/// `lobes` is a DeferredLobes::reader().
std::optional<TextureHandle> placeMirrors(const Frame& frame, std::span<const MirrorPicture> mirrors,
                                          const Lighting& lobes, TextureHandle velocity);

}  // namespace woodward
