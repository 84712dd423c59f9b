#pragma once

#include "app/pipeline/gpu_scene.hpp"
#include "renderer/debug/camera_passes.hpp"
#include "renderer/graph/watcher.hpp"

namespace woodward {

/// Sees a frame from the inside. See FrameInput::observer and Pipeline::replay.
class FrameObserver : public PassWatcher {
public:
    /// The frame is listed and about to run. This may add passes to its end, and outputs.
    virtual void extend(const CameraPasses& camera, const GpuScene& scene, std::vector<std::string>& outputs) = 0;
    /// The frame has been queued.
    virtual void finish(const FrameGraph& graph) = 0;
};

}  // namespace woodward
