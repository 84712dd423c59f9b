#pragma once

#include "scenes/import/draft.hpp"

namespace woodward {

/// Makes a draft all that the scene's headers promise, or throws an InputError that names the element at fault.
/// The importer vouches only for the references between elements: parents, meshes, materials, skins and curves.
void validate(Draft& draft);

// Two of its steps, for whatever changes a scene later.
void checkFixtureTotals(const Scene& scene);
void dropUnplacedMeshes(Scene& scene);

}  // namespace woodward
