// The library's interface for one frame at a time. shot.hpp builds whole pictures and benchmarks on it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "app/pipeline/settings.hpp"
#include "renderer/gl/device.hpp"
#include "renderer/graph/pass_record.hpp"
#include "renderer/shading/background.hpp"
#include "scenes/viewpoint.hpp"

namespace woodward {

class FrameObserver;

/// The longest side of a picture, and the most pixels in one.
inline constexpr int maxPictureSide = 16384;
inline constexpr int64_t maxPicturePixels = int64_t(8192) * 8192;

/// The index of one of the scene's cameras, or a free view.
using CameraChoice = std::variant<size_t, Viewpoint>;

/// One of the plain renders that a reference picture averages.
struct ReferenceSample {
    int index = 0;  ///< 0 starts a new picture.
    int count = 1;
};

struct FrameInput {
    glm::ivec2 size{1280, 720};
    CameraChoice camera;
    std::optional<double> verticalFov;  ///< Radians, in place of the camera's own.
    Background background;
    double time = 0;     ///< Seconds into the clip.
    double elapsed = 0;  ///< Seconds since the last frame, for adaptation. With 0 it is instant.
    bool cut = false;    ///< This frame does not continue the last one. A new size, clip or sky implies it.
    /// Picks the frame's jitter; 0 samples the centres of the pixels. Empty: one more than the last frame's.
    std::optional<int> index;
    /// With motion blur, its shutter opens for a share of `elapsed`.
    std::optional<ReferenceSample> reference;

    /// The textures to keep for reading; passes that none of them needs are skipped. `display` is the finished 8-bit
    /// sRGB picture with straight alpha, and `color` its linear radiance. There are also `depth`, `velocity`,
    /// `normal`, `albedo`, `id` and the rest of textureNames().
    std::vector<std::string> outputs{"display"};
    bool timePasses = false;
    FrameObserver* observer = nullptr;
};

/// Whether it rains on any wet surface, which then changes with time although no clip plays.
bool hasRipples(const Scene& scene);

/// Renders one scene on one device. Both must outlive it.
class Pipeline {
public:
    /// Starts with the first clip and the `auto` environment.
    Pipeline(gl::Device& device, const Scene& scene);
    ~Pipeline();
    Pipeline(const Pipeline&) = delete;
    Pipeline& operator=(const Pipeline&) = delete;

    /// Empty is the rest pose.
    void setClip(std::optional<size_t> clip);
    /// Follows edits of the scene that changed only numbers (see changesOnlyNumbers). Others need a new pipeline.
    void takeEdits();
    /// `none`, `white`, `studio`, a .hdr or .exr file, or `auto`: the scene's own sky, or else the studio, which is
    /// matched to the scene's lights if it has any. Throws InputError and keeps the old one if it cannot be read.
    void setEnvironment(const std::string& source);

    /// Queues a frame. Throws InputError for a size past the limits or an unknown output.
    void render(const FrameInput& input, const Settings& wanted);

    /// Runs the last frame again, from the same history and so to the same picture, with its passes timed.
    /// Returns false if it cannot, since there is none or the scene has changed.
    bool replay(FrameObserver& observer);

    /// An output of the last frame, top row first. It is valid until the next frame.
    [[nodiscard]] const gl::Texture& texture(const std::string& output) const;
    /// Waits for an output of the last frame, and returns it in the units of the docs.
    [[nodiscard]] FloatImage read(const std::string& output) const;
    [[nodiscard]] ByteImage readDisplay() const;

    /// Every name that the last frame would have accepted as an output.
    [[nodiscard]] std::vector<std::string> textureNames() const;
    /// The passes of the last frame, in order. If it was timed, this waits for it.
    [[nodiscard]] std::vector<PassRecord> passes() const;
    /// True once more frames of an unchanged view would no longer change the picture.
    [[nodiscard]] bool converged() const;

    /// The pose of the last frame.
    [[nodiscard]] const Pose& pose() const;
    [[nodiscard]] gl::Device& device() const;

private:
    struct State;
    void renderFrame(const FrameInput& input, const Settings& wanted);
    /// A reference must know its focus before its first sample, so auto-focus takes a frame of depth alone.
    float findFocus(FrameInput input, Settings settings);

    std::unique_ptr<State> state_;
};

}  // namespace woodward
