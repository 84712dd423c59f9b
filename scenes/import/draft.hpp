#pragma once

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <string>
#include <vector>

#include "scenes/import/files.hpp"
#include "scenes/scene.hpp"

namespace woodward {

/// An image that is read only if a material in use needs it.
struct ImageSource {
    std::string label;
    std::function<Bytes()> read;  ///< The encoded bytes. Throws InputError.
    std::string name{};
};

enum class MapRole : uint8_t { Opacity, Roughness, Metallic, Bump };

/// A map that glTF would keep in a channel of another. A bump map is in the normal slot, but may hold heights.
struct LooseMap {
    uint32_t material = 0;
    MapRole role = MapRole::Opacity;
    std::optional<TextureUse> use;
};

/// A member of `extras.woodward`, or with an empty path the whole of it, on a node or a material.
struct Extra {
    bool ofNode = false;
    uint32_t index = 0;
    std::string path;
    std::shared_ptr<const nlohmann::json> value;
};

/// A scene as an importer hands it over: not yet validated, and with meshes and materials numbered as in the file.
struct Draft {
    Scene scene;
    std::vector<ImageSource> images;  ///< What TextureUse::image counts until the textures are loaded.
    std::vector<LooseMap> looseMaps;
    std::vector<Extra> extras;
    std::vector<uint32_t> nodeNumbers;  ///< For messages: each node's index in the file, if that differs.
};

/// The translation, rotation and scale that come closest to a matrix.
Transform decompose(const glm::dmat4& matrix);

}  // namespace woodward
