// The inspector's tabs, each with what it draws over the picture. They keep only what the layout needs.
#pragma once

#include "app/viewer/inspector/inspection.hpp"
#include "app/viewer/widgets.hpp"
#include "app/viewer/workspace.hpp"

namespace woodward {

class PassesTab {
public:
    void draw(Inspection& inspection, const gl::DeviceInfo& device);

private:
    void drawList(Inspection& inspection, float height);

    std::string word_;
    std::optional<PassKey> revealed_;
};

/// The texture on show, with its controls, over the part of the window that is left of `right`.
class TextureCanvas {
public:
    void draw(Inspection& inspection, float right);
    /// Frees its textures.
    void close() { *this = {}; }

private:
    void follow(PassLog& log);
    void drawTitle(Inspection& inspection);
    void drawControls(TextureCopy& texture);
    void drawImage(TextureCopy& texture, uint64_t revision, float preExposure);
    void drawMagnifier(TextureCopy& texture, glm::ivec2 texel, float preExposure);

    std::optional<TextureKey> key_;
    gl::TextureShape shape_;
    std::string name_;
    gpu::TextureLook look_{};
    glm::vec2 centre_{0.5f};  // From 0 to 1 across and down the texture.
    float zoom_ = 1;          // 1 fits it.
    gl::Texture canvas_;
    gl::Texture magnifier_;
    std::string painted_;  // All that the canvas depends on.
};

class LightsTab {
public:
    void draw(Inspection& inspection, Session& session);
    void drawOverPicture(const Inspection& inspection) const;

private:
    void drawFreezing(Inspection& inspection, Session& session);
    void drawLights(const PixelReport& report, const Scene& scene);
    void drawSlice(const FrozenView& frozen, const gpu::View& view) const;

    bool showsVolumes_ = true;
    int slice_ = -1;
    std::optional<uint32_t> markedLight_;
};

void drawViewsTab(Settings& settings);
/// In the top right corner of the strip.
void drawLegend(DebugView view, ui::Strip strip);
/// As the shaders have it.
glm::vec3 heatOf(uint32_t count, uint32_t hottest);

class CompareTab {
public:
    void draw(SplitView& split, Session& session);
    /// `right` is where the inspector starts.
    void drawOverPicture(const SplitView& split, float right);

private:
    void drawResult(const SplitView& split);
    void drawSettings(SplitView& split, Session& session);

    bool showsFlip_ = false;
    bool onlyDifferences_ = false;
    float divider_ = 0.5f;  // From 0 to 1 across the window.
    std::string word_;
};

void drawShadersTab(ShaderReload& shaders, Workspace& workspace);
/// In a right corner of the strip, if there is an error.
void drawShaderError(const ShaderReload& shaders, ui::Strip strip, bool top);

}  // namespace woodward
