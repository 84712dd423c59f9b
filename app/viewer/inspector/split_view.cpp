#include "app/viewer/inspector/split_view.hpp"

#include "renderer/gl/read_back.hpp"
#include "scenes/image/compare.hpp"

namespace woodward {
namespace {

void upload(gl::Texture& texture, const ByteImage& image) {
    const gl::TextureShape shape{{image.width, image.height}, GL_RGBA8};
    if (texture.name() == 0 || texture.shape() != shape) texture = gl::Texture(shape);
    texture.write(image.values.data(), GL_UNSIGNED_BYTE);
}

/// Without what a reference ignores, so that trying those settings against it does not start it again.
Settings truthSettings(Settings settings) {
    settings.taa = {};
    settings.shading.specularFiltering = false;
    settings.debugView = DebugView::None;
    return settings;
}

}  // namespace

void SplitView::compareWith(Against against, Session& session) {
    if (std::exchange(against_, against) == against) return;
    if (against != Against::Nothing && !std::exchange(settingsChosen_, true)) settings = session.settings();
    if (against == Against::Truth) session.setPlaying(false);
    if (truth_) truth_->release();
    pipeline_.reset();
    sceneCopy_.reset();
    error_.clear();
    forgetPictures();
}

void SplitView::forgetPictures() {
    ++subject_;
    samplesDone_ = 0;
    difference_.reset();
    truthPicture_ = {};
    flipMap_ = {};
}

bool SplitView::wantsFrame(const Session& session) const {
    if (against_ != Against::Settings) return false;
    return settings != renderedSettings_ || sceneVersion_ != session.sceneVersion() || (!pipeline_ && error_.empty());
}

void SplitView::amend(FrameInput& input) {
    if (against_ != Against::Settings) return;
    input.cut |= !pipeline_ && error_.empty();
    input.index = frameIndex_ = (frameIndex_ + 1) & 0xffffff;
}

bool SplitView::refining(const Session& session) const {
    if (!pipeline_ || session.lastInput().reference) return false;
    const std::optional<int>& frames = session.request().shot.frames;
    return frames ? stillFrames_ < *frames : !pipeline_->converged();
}

void SplitView::follow(Session& session, bool rendered, bool held) {
    if (against_ == Against::Nothing) return;
    if (std::exchange(sceneVersion_, session.sceneVersion()) != session.sceneVersion()) {
        pipeline_.reset();
        sceneCopy_.reset();
        error_.clear();
    }
    unmeasured_ |= rendered;
    try {
        if (against_ == Against::Truth) {
            followTruth(session,
                        !session.playing() && !session.viewChanged() && (!rendered || session.stillFrames() > 1));
        } else if (rendered || (!held && refining(session))) {
            renderSettings(session, rendered);
        }
    } catch (const std::runtime_error& error) {  // Settings may name no node, and memory may not hold two scenes.
        error_ = error.what();
        pipeline_.reset();
        forgetPictures();
    }
    measure(session);
}

void SplitView::renderSettings(Session& session, bool rendered) {
    const bool changed = std::exchange(renderedSettings_, settings) != settings;
    if (!changed && !error_.empty()) return;
    error_.clear();
    if (!pipeline_) {
        pipeline_ = std::make_unique<Pipeline>(session.pipeline().device(), session.scene());
        pipeline_->setClip(clip_ = session.clip());
        environment_ = "auto";
    }
    if (std::exchange(clip_, session.clip()) != session.clip()) pipeline_->setClip(clip_);
    const std::string& environment = session.request().shot.environment;
    if (std::exchange(environment_, environment) != environment) pipeline_->setEnvironment(environment);

    FrameInput input = session.lastInput();
    input.outputs = {"display"};
    input.observer = nullptr;
    input.timePasses = false;
    if (!rendered) {
        input.cut = false;
        amend(input);
    }
    pipeline_->render(input, settings);
    pipeline_->device().check();
    stillFrames_ = changed ? 1 : stillFrames_ + 1;
    unmeasured_ = true;
}

void SplitView::followTruth(Session& session, bool resting) {
    if (!truth_ && !error_.empty()) return;
    if (!truth_) truth_.emplace(session.pipeline().device().info().renderer, wake_);
    if (!sceneCopy_ && resting) sceneCopy_ = std::make_shared<const Scene>(session.scene());

    const FrameInput& input = session.lastInput();
    TruthJob job{.scene = sceneCopy_,
                 .clip = session.clip(),
                 .environment = session.request().shot.environment,
                 .size = session.request().shot.size,
                 .camera = input.camera,
                 .verticalFov = input.verticalFov,
                 .background = input.background,
                 .time = input.time,
                 .settings = truthSettings(truthHasOwnSettings ? settings : session.settings()),
                 .samples = truthSamples};
    // A view that is still moving would only be abandoned.
    const bool wanted = resting || truth_->hasJob(job);
    if (truth_->setJob(wanted ? std::optional(std::move(job)) : std::nullopt)) {
        error_.clear();
        forgetPictures();
    }
    if (const std::optional<TruthProgress> progress = truth_->takeProgress()) {
        if (!progress->error.empty()) throw gl::DeviceError(progress->error);
        upload(truthPicture_, progress->picture);
        samplesDone_ = progress->samples;
        unmeasured_ = true;
    }
}

void SplitView::measure(const Session& session) {
    if (const std::optional<Measured> measured = measured_.take()) {
        measuring_ = false;
        if (measured->subject == subject_) {
            difference_ = measured->difference;
            upload(flipMap_, measured->map);
        }
    }
    const gl::Texture& live = session.pipeline().texture("display");
    if (difference_)
        difference_->final =
            !unmeasured_ && !measuring_ && (against_ != Against::Truth || samplesDone_ == truthSamples);
    if (measuring_ || !unmeasured_ || picture() == nullptr || picture()->shape().size != live.shape().size) return;
    unmeasured_ = false;
    measuring_ = true;
    measurer_ =
        std::async(std::launch::async, [this, subject = subject_, reference = Picture{gl::readBytes(*picture())},
                                        test = Picture{gl::readBytes(live)}] {
            Comparison comparison = compare(reference, test);
            comparison.excess.clear();  // Nothing fails here, so the map outlines no patch.
            measured_.put({subject, {comparison.flip, comparison.psnr}, heatMap(reference, comparison)});
            wake_();
        });
}

const gl::Texture* SplitView::picture() const {
    if (pipeline_) return &pipeline_->texture("display");
    return samplesDone_ > 0 ? &truthPicture_ : nullptr;
}

}  // namespace woodward
