#pragma once

#include "scenes/extras/edit.hpp"
#include "scenes/import/draft.hpp"

namespace woodward {

/// Applies the file's own extras to a validated draft, and then the edits. Its images are not yet loaded, so both can
/// name any image or material of the file.
void applyExtras(Draft& draft, const std::filesystem::path& file, std::span<const SceneEdit> edits);

}  // namespace woodward
