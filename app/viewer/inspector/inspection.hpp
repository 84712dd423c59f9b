#pragma once

#include "app/pipeline/frame_observer.hpp"
#include "app/viewer/inspector/frozen_view.hpp"
#include "app/viewer/inspector/pass_log.hpp"
#include "app/viewer/inspector/pixel_probe.hpp"
#include "app/viewer/inspector/shader_reload.hpp"
#include "app/viewer/inspector/split_view.hpp"

namespace woodward {

/// All that the inspector knows and does. It has no window. What is asked of it takes effect in the next advance(),
/// which replays the last frame if there is no new one to look into.
class Inspection : private FrameObserver {
public:
    /// `wake` is called from other threads when advance() has something new to take.
    Inspection(gl::Device& device, const std::function<void()>& wake)
        : log_(device), split_(wake), shaders_(device, wake) {}

    /// See Inspector.
    bool advance(Session& session, glm::ivec2 size, double seconds);
    [[nodiscard]] bool busy(const Session& session) const;

    /// Closing it lets go of all but the shaders, and frames then cost what they would without it.
    void setOpen(bool open, Session& session);

    /// While stopped, the clock stands and nothing is refined. A change of the view or settings renders one frame.
    void setStopped(bool stopped, Session& session);
    [[nodiscard]] bool stopped() const { return stopped_; }
    /// Stops after one more frame, 1 / fps later if the scene was playing.
    void step(Session& session);
    /// Makes the next frame a cut, which has no history and renders all that is otherwise cached.
    void cut() { cuts_ = true; }

    /// Also shows its main output, if it has one.
    void openPass(const PassKey& pass);
    /// Also opens its pass.
    void showTexture(const std::optional<TextureKey>& texture);
    void closePass();
    /// Runs the passes of `depth`, `id`, `normal` and `albedo` too, which the picture does not need.
    void setExtraBuffers(bool wanted);
    [[nodiscard]] bool extraBuffers() const { return extraBuffers_; }
    PassLog& log() { return log_; }

    /// From 0 to 1 across and down the picture. While the camera is frozen, the last report stands.
    void pickPixel(std::optional<glm::dvec2> place);
    [[nodiscard]] const std::optional<glm::dvec2>& pickedPlace() const { return place_; }
    [[nodiscard]] const std::optional<PixelReport>& pixel() const { return pixel_; }

    /// Freezes the clusters and the clock. Thawing returns the camera to them.
    void freeze(Session& session);
    void thaw(Session& session);
    /// Moves the camera to where the frozen clusters are seen from outside.
    void flyOut(Session& session) const;
    /// Null unless there is one.
    [[nodiscard]] const FrozenView* frozen() const { return frozen_.get(); }
    void setTinted(bool tinted);
    [[nodiscard]] bool tinted() const { return tinted_; }
    /// Of the last frame that was looked into.
    [[nodiscard]] const gpu::View& view() const { return view_; }
    /// Changes with each such frame.
    [[nodiscard]] uint64_t revision() const { return revision_; }

    SplitView& split() { return split_; }
    ShaderReload& shaders() { return shaders_; }

private:
    bool turn(Session& session, glm::ivec2 size, double seconds);
    void followScene(const Session& session);

    void extend(const CameraPasses& camera, const GpuScene& scene, std::vector<std::string>& outputs) override;
    [[nodiscard]] bool wantsBlankTextures() const override { return log_.shown.has_value(); }
    void onProgram(const gl::ProgramSource& source, const gl::LinkedProgram& program) override {
        log_.onProgram(source, program);
    }
    void afterPass(const FrameGraph& graph, PassOutline pass) override { log_.afterPass(graph, std::move(pass)); }
    void finish(const FrameGraph& graph) override;

    bool open_ = false;
    bool stale_ = false;  // What it shows is not what was asked for.
    bool replaying_ = false;
    uint64_t revision_ = 0;
    uint64_t sceneVersion_ = 0;
    std::optional<size_t> clip_;
    gpu::View view_{};

    bool stopped_ = false;
    bool wasPlaying_ = false;
    bool steps_ = false;
    bool cuts_ = false;

    PassLog log_;
    bool extraBuffers_ = false;

    std::optional<glm::dvec2> place_;
    PixelProbe probe_;
    bool probes_ = false;  // In the running frame.
    std::optional<PixelReport> pixel_;

    std::optional<std::variant<size_t, FreeCamera>> frozenCamera_;
    std::unique_ptr<FrozenView> frozen_;
    bool freezes_ = false;  // In the running frame.
    bool tinted_ = true;

    SplitView split_;
    ShaderReload shaders_;
};

}  // namespace woodward
