#pragma once

#include "scenes/import/draft.hpp"
#include "scenes/load_progress.hpp"

namespace woodward {

/// Decodes the images that the materials in use need, and numbers them anew. Other materials lose their textures.
/// An image that cannot be had is an InputError or, with `allowMissing`, a warning and a material without it.
void loadTextures(Draft& draft, bool allowMissing, LoadProgress& progress);

}  // namespace woodward
