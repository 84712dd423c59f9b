// Woodward's public API: load or build a scene, set things, render, and compare. It includes no GL.
// Bad input throws InputError, and a missing or failed device gl::DeviceError.
#pragma once

#include <map>
#include <memory>

#include "app/pipeline/shot_options.hpp"
#include "renderer/gl/device_error.hpp"
#include "scenes/builtin/shapes.hpp"
#include "scenes/error.hpp"
#include "scenes/image/golden.hpp"
#include "scenes/load.hpp"

namespace woodward {

/// Makes a scene in code, and checks it as a scene file is checked.
class SceneBuilder {
public:
    /// An RGBA image for the textures of materials, which refer to it by the index returned.
    uint32_t addImage(ByteImage image);
    /// A shape such as those of shapes::, or one of your own. The name is its node's.
    SceneBuilder& addShape(Primitive shape, const Material& material, const std::string& name = {});
    SceneBuilder& addLight(Light light, const glm::dvec3& position, const glm::dvec3& direction = {0, -1, 0});

    [[nodiscard]] Scene build() const;

private:
    Scene scene_;
};

/// One scene at a time, on a device of its own that needs no display. Use it on the thread that made it.
/// A picture depends only on the scene, the settings and its shot.
class Renderer {
public:
    /// `device` is as --device: an index or a part of a name.
    explicit Renderer(const std::string& device = {});
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// A file or `builtin:NAME`. If it fails, the last scene stays.
    void load(const std::string& source, const LoadOptions& options = {});
    /// One from SceneBuilder or loadScene. It is not checked again.
    void setScene(Scene scene);
    [[nodiscard]] const Scene& scene() const;

    /// As --preset. It also forgets all that was set.
    void setPreset(const std::string& name);
    /// As --set, for a setting. Materials and nodes are edited through LoadOptions.
    void set(const std::string& key, const std::string& value);

    /// The picture as a screen shows it.
    Picture render(const Shot& shot);
    /// Buffers by the names of --aov. All are floats, and `color` is radiance; only `display` is bytes.
    std::map<std::string, Picture> render(const Shot& shot, const std::vector<std::string>& buffers);

    [[nodiscard]] std::string deviceName() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace woodward
