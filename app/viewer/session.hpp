#pragma once

#include <functional>
#include <memory>
#include <span>

#include "app/cli/request.hpp"
#include "app/viewer/free_camera.hpp"

namespace woodward {

/// A node, one of its materials, or a material alone.
struct Selection {
    std::optional<uint32_t> node;
    std::optional<uint32_t> material;

    bool operator==(const Selection&) const = default;
};

/// What a pixel shows.
struct SurfaceHit {
    Selection owner;
    float depth = 0;
};

/// What a slow device does to keep up. See Pacer.
struct Throttle {
    double reduction = 1;  ///< Divides the sides of a draft.
    bool draft = false;    ///< Frames are drafts.
    bool held = false;     ///< No frame is rendered.
};

/// One scene being looked at: its camera, clock and settings, and the frames that follow from them. It has no window.
class Session {
public:
    /// Throws InputError if the request's environment or view cannot be had.
    Session(gl::Device& device, Request request, LoadedScene loaded);

    /// Moves the clock on, and renders a frame unless the picture is finished. Returns whether it did.
    /// `amend` may ask more of that frame.
    bool advance(glm::ivec2 size, double seconds, const std::function<void(FrameInput&)>& amend = {});
    /// True while advance() has nothing to do.
    [[nodiscard]] bool finished() const;
    /// Whether the next frame would show anything else than the last, and not just refine it.
    [[nodiscard]] bool changed() const;
    /// Makes the picture unfinished again.
    void refresh() { stillFrames_ = 0; }
    [[nodiscard]] int stillFrames() const { return stillFrames_; }
    [[nodiscard]] uint64_t frameCount() const { return frameCount_; }
    /// Whether anything but the size differs from the last frame.
    [[nodiscard]] bool viewChanged() const;
    [[nodiscard]] const Throttle& throttle() const { return throttle_; }
    void setThrottle(const Throttle& throttle) { throttle_ = throttle; }
    [[nodiscard]] bool showsDraft() const { return lastInput_.size != request_.shot.size; }

    /// The request whose capture is the present view, held still.
    [[nodiscard]] Request snapshot() const;
    /// The request that would start a viewer where this one is.
    [[nodiscard]] Request continuation() const;
    /// False for a tilted or orthographic free view, which no request can describe.
    [[nodiscard]] bool snapshotIsExact() const { return !free_ || free_->isLookAt(); }

    [[nodiscard]] const Request& request() const { return request_; }
    [[nodiscard]] const Scene& scene() const { return *loaded_.scene; }
    [[nodiscard]] const std::vector<std::string>& warnings() const { return loaded_.warnings; }
    [[nodiscard]] const Pipeline& pipeline() const { return *pipeline_; }
    Pipeline& pipeline() { return *pipeline_; }
    /// What the last frame was rendered from.
    [[nodiscard]] const FrameInput& lastInput() const { return lastInput_; }
    /// Differs between sessions, and after each edit of the scene, so that whoever has a copy of it can follow.
    [[nodiscard]] uint64_t sceneVersion() const { return sceneVersion_; }

    /// Takes another request's shot and settings. Throws InputError, and changes nothing, if they cannot be had.
    void restage(const Request& request);
    /// Takes the free camera and the selection of a session of the same file, as it was before it was read again.
    void continueFrom(const Session& earlier);
    /// Changes the scene in memory, and notes the edits in the request. After an InputError it must be loaded again.
    void edit(std::span<const SceneEdit> edits);

    [[nodiscard]] const Selection& selection() const { return selection_; }
    void select(const Selection& selection);
    /// Whether the last frame has the outputs `id` and `depth`, as the first of a view has while something is selected.
    [[nodiscard]] bool hasIds() const;
    /// At a place in the picture, from 0 to 1 each way. It may take a frame to find out.
    std::optional<SurfaceHit> hitAt(glm::dvec2 place);
    /// The depth of what the view is about: what is in its middle, or else in sight, or else the scene.
    double subjectDepth();
    [[nodiscard]] const Pose& pose() const;
    /// Never empty nor a point, so that speeds can follow it.
    [[nodiscard]] Box bounds() const;

    Settings& settings() { return loaded_.settings; }
    /// Drops every change to the settings.
    void setPreset(Preset preset);
    /// Throws InputError, and keeps the old one, if it cannot be read.
    void setEnvironment(const std::string& source);
    void setBackground(const Background& background) { request_.shot.background = background; }
    void setReference(std::optional<int> samples);

    /// Empty while the camera is free.
    [[nodiscard]] std::optional<size_t> sceneCamera() const;
    void setSceneCamera(size_t camera);
    /// Takes over from a scene's camera where it stands.
    FreeCamera& freeCamera();
    void frameAll();
    /// Orbits what is seen at a place in the picture, from 0 to 1 each way. Does nothing where nothing is.
    void focusAt(glm::dvec2 place);
    [[nodiscard]] Viewpoint viewpoint() const;
    void setFov(double degrees);

    [[nodiscard]] std::optional<size_t> clip() const { return clip_; }
    void setClip(std::optional<size_t> clip);
    [[nodiscard]] double duration() const { return clip_ ? scene().clips[*clip_].duration : 0; }
    /// From 0 to duration(), if there is a clip. Rain and smoke alone go on for ever.
    [[nodiscard]] double clipTime() const;
    void seek(double seconds);
    [[nodiscard]] bool canPlay() const;
    [[nodiscard]] bool playing() const { return request_.shot.play && canPlay(); }
    void setPlaying(bool playing) { request_.shot.play = playing; }

private:
    static uint64_t newSceneVersion();
    [[nodiscard]] FrameInput frameInput(double seconds) const;
    void takeCamera(const CameraChoice& aimed);
    void render(FrameInput input);
    void renderIds(glm::ivec2 size);
    [[nodiscard]] glm::ivec2 frameSize(bool draft) const;
    [[nodiscard]] Settings uneditedSettings() const;
    [[nodiscard]] CameraChoice camera() const;
    [[nodiscard]] std::optional<double> sceneCameraFov() const;

    Request request_;  ///< Follows the user's choices, but for the camera and the settings.
    LoadedScene loaded_;
    uint64_t sceneVersion_ = newSceneVersion();
    std::unique_ptr<Pipeline> pipeline_;
    std::optional<size_t> clip_;
    mutable Pose pose_;  ///< Brought up to date only when it is needed.
    size_t sceneCamera_ = 0;
    std::optional<FreeCamera> free_;  ///< Takes the place of the scene's camera.
    Selection selection_;

    Throttle throttle_;
    uint64_t frameCount_ = 0;
    FrameInput lastInput_;
    Settings lastSettings_;
    bool cut_ = true;
    bool edited_ = false;  ///< Since the last frame.
    int stillFrames_ = 0;  ///< Rendered since the last change.
};

}  // namespace woodward
