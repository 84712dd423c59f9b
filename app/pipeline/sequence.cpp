#include "app/pipeline/sequence.hpp"

#include <glm/gtx/transform.hpp>

#include "scenes/animation/bounds.hpp"
#include "scenes/error.hpp"

namespace woodward {
namespace {

Box boundsThroughout(Pose pose, const Shot& shot, int count) {
    const int moments = std::min(count, 32);
    Box bounds;
    for (int i = 0; i < moments; ++i) {
        const double picture = double(i) * (count - 1) / std::max(moments - 1, 1);
        if (pose.seek(shot.time + picture / shot.fps) || i == 0) bounds.grow(posedBounds(pose));
    }
    return bounds;
}

/// Moves a view along its line of sight to where the box fits, whichever way it is turned.
void standBack(Viewpoint& view, const Box& bounds, glm::ivec2 size) {
    const double narrowest = std::atan(std::tan(view.verticalFov / 2) * std::min(double(size.x) / size.y, 1.0));
    view.worldFromView[3] =
        glm::dvec4(bounds.centre(), 1) + view.worldFromView[2] * (bounds.radius() / std::sin(narrowest));
}

}  // namespace

int pictureCount(const Scene& scene, const Shot& shot, const SequenceOptions& options) {
    if (options.count) return *options.count;
    const std::optional<size_t> clip = chosenClip(scene, shot);
    if (!options.turntable && !clip) throw InputError("a sequence with no animation needs --count N or --turntable S");
    const double count = std::round((options.turntable ? *options.turntable : scene.clips[*clip].duration) * shot.fps);
    if (count > maxShotFrames) throw InputError("a sequence has at most {} pictures, not {}", maxShotFrames, count);
    return std::max(int(count), 1);
}

Sequence::Sequence(Pipeline& pipeline, Shot shot, Settings settings, const SequenceOptions& options, int count,
                   std::vector<std::string> outputs)
    : pipeline_(pipeline), shot_(std::move(shot)), settings_(std::move(settings)), options_(options) {
    shot_.play |= options.continuous;
    const Scene& scene = pipeline.pose().scene();
    std::optional<Box> bounds;
    if (count > 1 || options.turntable) bounds = boundsThroughout({scene, chosenClip(scene, shot_)}, shot_, count);
    first_ = aim(pipeline, shot_, bounds);
    first_.outputs = std::move(outputs);
    if (!options.turntable) return;

    pivot_ = shot_.target.value_or(bounds->empty() ? glm::dvec3(0) : bounds->centre());
    if (const size_t* camera = std::get_if<size_t>(&first_.camera)) {
        first_.camera = cameraViewpoint({scene, chosenClip(scene, shot_)}, *camera);
    } else if (!shot_.eye && !shot_.target && !bounds->empty() && bounds->radius() > 0) {
        standBack(std::get<Viewpoint>(first_.camera), *bounds, shot_.size);
    }
}

void Sequence::turn(FrameInput& input) const {
    if (!options_.turntable) return;
    const double angle = -glm::two_pi<double>() * input.time / *options_.turntable;
    glm::dmat4& worldFromView = std::get<Viewpoint>(input.camera).worldFromView;
    worldFromView =
        glm::translate(pivot_) * glm::rotate(angle, glm::dvec3(0, 1, 0)) * glm::translate(-pivot_) * worldFromView;
}

void Sequence::render(int picture) {
    FrameInput input = first_;
    input.time += picture / shot_.fps;
    if (options_.continuous && last_ == picture - 1) {
        turn(input);
        pipeline_.render(input, settings_);
    } else {
        renderUpTo(pipeline_, input, shot_, settings_, [this](FrameInput& frame) { turn(frame); });
    }
    last_ = picture;
}

}  // namespace woodward
