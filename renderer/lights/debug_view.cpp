#include "renderer/lights/debug_view.hpp"

namespace woodward {

static_assert(uint32_t(DebugView::Clusters) == gpu::showClusters && uint32_t(DebugView::Exits) == gpu::showExits);

void drawDebugView(const Frame& frame, const Prepass& prepass, const Lighting& lighting, DebugView shown,
                   TextureHandle display) {
    if (shown == DebugView::None) return;
    frame.addScreenPass({.name = "debug view",
                         .description = "Shows how the light loop sees each pixel.",
                         .accesses = {prepass.reads, lighting.reads, frame.parameters(uint32_t(shown)),
                                      writeImage(gpu::resultSlot, display)}},
                        {.compute = "lights/debug_view.comp", .defines = lighting.defines});
}

}  // namespace woodward
