#include "app/viewer/inspector/inspection.hpp"

namespace woodward {

bool Inspection::advance(Session& session, glm::ivec2 size, double seconds) {
    followScene(session);
    // Shadow maps, probes and histories hold the old shaders' work. A stopped frame is shown with the new ones as it
    // is.
    if (shaders_.apply()) (stopped_ && split_.against() != SplitView::Against::Settings ? stale_ : cuts_) = true;
    try {
        const bool rendered = turn(session, size, seconds);
        if (!shaders_.edited().empty()) session.pipeline().device().check();
        return rendered;
    } catch (const gl::DeviceError& error) {
        if (!shaders_.abandon(error.what())) throw;
        cuts_ = true;
        return turn(session, size, 0);
    }
}

bool Inspection::turn(Session& session, glm::ivec2 size, double seconds) {
    stopped_ = stopped_ && !session.playing();
    const bool steps = steps_;
    const bool resized = size != session.request().shot.size;
    const bool held = session.throttle().held;
    if (cuts_ || split_.wantsFrame(session) || (steps && session.finished())) session.refresh();

    const auto render = [&] {
        return session.advance(size, stopped_ ? 1 / session.request().shot.fps : seconds, [&](FrameInput& input) {
            steps_ = false;
            input.cut |= std::exchange(cuts_, false);
            input.timePasses = open_;
            input.observer = open_ ? this : nullptr;
            split_.amend(input);
        });
    };
    bool rendered = false;
    replaying_ = false;
    if (steps) session.setPlaying(wasPlaying_);
    if (!stopped_ || steps || resized || session.changed() || session.stillFrames() == 0) rendered = render();
    if (steps) session.setPlaying(false);

    replaying_ = stale_ && !rendered && !held;
    if (replaying_ && !session.pipeline().replay(*this)) {
        session.refresh();
        rendered = render();
    }
    if (replaying_) split_.remeasure();
    split_.follow(session, rendered, stopped_ || held);
    stale_ = stale_ && !rendered && !replaying_;
    return rendered || replaying_;
}

bool Inspection::busy(const Session& session) const {
    if (stale_ || steps_ || cuts_ || split_.wantsFrame(session)) return true;
    if (stopped_)
        return session.playing() || session.viewChanged() || session.showsDraft() || session.stillFrames() == 0;
    return !session.finished() || split_.refining(session);
}

/// Another scene has other lights, and another clip another origin.
void Inspection::followScene(const Session& session) {
    const bool sameScene = std::exchange(sceneVersion_, session.sceneVersion()) == session.sceneVersion();
    if (std::exchange(clip_, session.clip()) == session.clip() && sameScene) return;
    frozenCamera_.reset();
    frozen_.reset();
    pixel_.reset();
    stale_ = open_;
}

void Inspection::setOpen(bool open, Session& session) {
    if (std::exchange(open_, open) == open) return;
    if (open) {
        stale_ = true;
        return;
    }
    const bool pictureIsTinted = frozen_ != nullptr;
    setStopped(false, session);
    thaw(session);
    pickPixel(std::nullopt);
    closePass();
    log_.begin();
    extraBuffers_ = false;
    split_.compareWith(SplitView::Against::Nothing, session);
    stale_ = pictureIsTinted;
}

void Inspection::setStopped(bool stopped, Session& session) {
    if (std::exchange(stopped_, stopped) == stopped) return;
    if (stopped) wasPlaying_ = session.playing();
    session.setPlaying(!stopped && wasPlaying_);
}

void Inspection::step(Session& session) {
    setStopped(true, session);
    steps_ = true;
}

void Inspection::openPass(const PassKey& pass) {
    const LoggedPass* logged = log_.find(pass);
    showTexture(logged != nullptr ? logged->mainOutput() : std::nullopt);
    log_.open = pass;
    stale_ = true;
}

void Inspection::showTexture(const std::optional<TextureKey>& texture) {
    log_.shown = texture;
    if (!texture) return;
    log_.open = texture->pass;
    stale_ = true;
}

void Inspection::closePass() {
    log_.open.reset();
    log_.shown.reset();
}

void Inspection::setExtraBuffers(bool wanted) {
    stale_ |= std::exchange(extraBuffers_, wanted) != wanted;
}

void Inspection::pickPixel(std::optional<glm::dvec2> place) {
    if (frozenCamera_) return;
    place_ = place;
    stale_ |= place.has_value();
    if (!place) pixel_.reset();
}

void Inspection::freeze(Session& session) {
    if (frozenCamera_) return;
    session.setPlaying(false);
    if (const std::optional<size_t> camera = session.sceneCamera()) {
        frozenCamera_ = *camera;
    } else {
        frozenCamera_ = session.freeCamera();
    }
    stale_ = true;
}

void Inspection::thaw(Session& session) {
    if (!frozenCamera_) return;
    if (const size_t* camera = std::get_if<size_t>(&*frozenCamera_)) {
        if (session.sceneCamera() != *camera) session.setSceneCamera(*camera);
    } else {
        session.freeCamera() = std::get<FreeCamera>(*frozenCamera_);
    }
    frozenCamera_.reset();
    frozen_.reset();
    stale_ = true;
}

void Inspection::flyOut(Session& session) const {
    if (!frozen_) return;
    const glm::dmat4& worldFromView = frozen_->worldFromView();
    const double depth = frozen_->typicalDepth();
    const glm::dvec3 target = worldFromView * glm::dvec4(0, 0, -0.8 * depth, 1);
    const glm::dvec3 eye = worldFromView * glm::dvec4(glm::dvec3(0.15, 1.5, 0.8) * depth, 1);
    session.freeCamera() = FreeCamera(lookAt(eye, target, glm::radians(50.0)), target, depth);
}

void Inspection::setTinted(bool tinted) {
    stale_ |= std::exchange(tinted_, tinted) != tinted && frozen_;
}

void Inspection::extend(const CameraPasses& camera, const GpuScene& scene, std::vector<std::string>& outputs) {
    view_ = camera.frame.view;
    log_.begin();
    if (extraBuffers_) outputs.insert(outputs.end(), {"depth", "id", "normal", "albedo"});
    probes_ = place_ && !frozen_;
    if (probes_) probe_.addPass(camera, scene.world(), *place_);
    freezes_ = frozenCamera_ && !frozen_;
    if (freezes_) {
        frozen_ = std::make_unique<FrozenView>(camera, scene.pose(), scene.world());
        outputs.emplace_back("depth");
    }
    if (frozen_ && tinted_)
        frozen_->addTint(camera, pixel_ && pixel_->surface ? std::optional(pixel_->surface->cell) : std::nullopt);
}

void Inspection::finish(const FrameGraph& graph) {
    log_.finish(graph, !replaying_ && !stopped_);
    if (probes_) pixel_ = probe_.read();
    if (freezes_) frozen_->read(graph[graph.find("depth")]);
    ++revision_;
}

}  // namespace woodward
