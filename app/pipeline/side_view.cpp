#include "app/pipeline/side_view.hpp"

#include "renderer/geometry/cull.hpp"
#include "renderer/shading/opaque.hpp"

namespace woodward {

TextureHandle SideViews::probeFace(const Frame& frame, const Lighting& lighting) const {
    const gpu::ZoneSight sight = scene_.lights().zones().sightOf(frame.view);
    const Accesses draws = cull(frame, geometry_, sight, Movers::Drop);
    const Prepass prepass = depthPrepass(frame, geometry_, draws);
    const Clusters clusters = assignLights(frame, scene_.lights(), scene_.lightIndices(), sight, settings_.lights);
    const TextureHandle color = shadeOpaque(frame, geometry_, draws, prepass, lighting.with(clusters.reads),
                                            {frame, false, false}, settings_.shading.path);
    drawSky(frame, scene_.importEnvironment(frame.graph, settings_.environment, {}), prepass.depth, color);
    return color;
}

}  // namespace woodward
