// A shot pictured at one moment after another.
#pragma once

#include "app/pipeline/shot.hpp"

namespace woodward {

struct SequenceOptions {
    std::optional<int> count;         ///< Empty: one turn of the turntable, or else one run of the clip.
    std::optional<double> turntable;  ///< Seconds in which the camera goes once around its target.
    bool continuous = false;          ///< Each picture is one more frame, as in the viewer, instead of a new shot.
};

/// The number of pictures. Throws InputError if nothing says how many, or if they are too many.
int pictureCount(const Scene& scene, const Shot& shot, const SequenceOptions& options);

/// Picture i shows the shot's time plus i / fps. A camera that frames the scene stands still, and fits all of them.
class Sequence {
public:
    /// The pipeline must already have the shot's environment.
    Sequence(Pipeline& pipeline, Shot shot, Settings settings, const SequenceOptions& options, int count,
             std::vector<std::string> outputs);

    /// Queues a picture, whose outputs can then be read from the pipeline.
    void render(int picture);

private:
    void turn(FrameInput& input) const;

    Pipeline& pipeline_;
    Shot shot_;
    Settings settings_;
    SequenceOptions options_;
    FrameInput first_;
    glm::dvec3 pivot_{0};
    std::optional<int> last_;
};

}  // namespace woodward
