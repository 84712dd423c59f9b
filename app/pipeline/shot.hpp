// Whole pictures and benchmarks, described in the terms of the command line.
#pragma once

#include <functional>

#include "app/pipeline/pipeline.hpp"
#include "app/pipeline/shot_options.hpp"

namespace woodward {

/// The clip that a shot plays. Empty is the rest pose.
std::optional<size_t> chosenClip(const Scene& scene, const Shot& shot);

/// Gives the pipeline the shot's clip, and returns the frame at its time. A camera that frames the scene fits
/// `subject`, or else the pose at that time. Throws InputError for a camera or clip that does not exist.
FrameInput aim(Pipeline& pipeline, const Shot& shot, const std::optional<Box>& subject = {});

/// Gives the pipeline the shot's clip and environment, and returns the frame at its time.
/// Throws InputError for a camera, clip or environment that does not exist.
FrameInput stage(Pipeline& pipeline, const Shot& shot);

/// Renders every frame of a shot. The outputs (see FrameInput) can then be read from the pipeline.
void capture(Pipeline& pipeline, const Shot& shot, const Settings& settings,
             const std::vector<std::string>& outputs = {"display"});

/// Moves the camera of a frame to where it is at the frame's time.
using CameraMove = std::function<void(FrameInput&)>;

/// Renders the frames that lead up to the one that was aimed. They start with a cut, so nothing earlier shows in them.
void renderUpTo(Pipeline& pipeline, FrameInput last, const Shot& shot, const Settings& settings,
                const CameraMove& move = {});

struct BenchResult {
    int frames = 0;
    double frameMilliseconds = 0;    ///< Wall clock, with the device idle at both ends.
    double cpuMilliseconds = 0;      ///< Median time to queue one frame on an idle device.
    std::vector<PassRecord> passes;  ///< Median times, from a separate run.
    size_t gpuBytes = 0;             ///< Held by buffers and textures.
    size_t peakProcessBytes = 0;
};

/// Times a shot's frames after a warm-up.
BenchResult bench(Pipeline& pipeline, const Shot& shot, const Settings& settings);

}  // namespace woodward
