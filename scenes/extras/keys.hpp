// The keys of edits, for a program that writes them.
#pragma once

#include "scenes/scene.hpp"

namespace woodward {

// Each key reaches that one thing alone: by its name where that is plain and its own, and otherwise by its index.
std::string materialKey(const Scene& scene, uint32_t material, std::string_view field);
std::string nodeKey(const Scene& scene, uint32_t node, std::string_view field);
/// It also reaches any other light of the same node.
std::string lightKey(const Scene& scene, uint32_t light, std::string_view field);

/// Whether an edit only changes numbers, and so leaves the scene with the same meshes, images, lights and fixtures.
bool changesOnlyNumbers(std::string_view key);

}  // namespace woodward
