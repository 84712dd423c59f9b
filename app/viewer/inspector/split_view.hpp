#pragma once

#include <future>

#include "app/viewer/inspector/mailbox.hpp"
#include "app/viewer/inspector/truth.hpp"
#include "app/viewer/session.hpp"

namespace woodward {

/// A second picture of the session's view, and how far the session's own is from it.
class SplitView {
public:
    enum class Against : uint8_t { Nothing, Settings, Truth };
    struct Difference {
        double flip = 0;
        double psnr = 0;
        bool final = false;  ///< Neither picture has changed since.
    };

    /// `wake` is called from other threads when follow() has something new to take.
    explicit SplitView(std::function<void()> wake) : wake_(std::move(wake)) {}

    /// Those of the second picture. They start as the session's. The truth has them only if it is told to.
    Settings settings;
    bool truthHasOwnSettings = false;
    int truthSamples = 256;

    [[nodiscard]] Against against() const { return against_; }
    void compareWith(Against against, Session& session);

    /// Whether it needs a frame of the session, to render its own beside it.
    [[nodiscard]] bool wantsFrame(const Session& session) const;
    /// Gives that frame the jitter, and at first the cut, that the second picture gets.
    void amend(FrameInput& input);
    /// After each turn of the session, which `rendered` a frame or did not. `held` holds back refinement.
    void follow(Session& session, bool rendered, bool held);
    /// The session's picture has changed without a new frame.
    void remeasure() { unmeasured_ = true; }
    /// Whether follow() has more frames to render.
    [[nodiscard]] bool refining(const Session& session) const;

    /// Null until there is one.
    [[nodiscard]] const gl::Texture* picture() const;
    [[nodiscard]] const gl::Texture* flipMap() const { return difference_ ? &flipMap_ : nullptr; }
    [[nodiscard]] const std::optional<Difference>& difference() const { return difference_; }
    /// How many the truth has averaged.
    [[nodiscard]] int samplesDone() const { return samplesDone_; }
    /// Why the second picture cannot be had, if it cannot.
    [[nodiscard]] const std::string& error() const { return error_; }

private:
    struct Measured {
        uint64_t subject;
        Difference difference;
        ByteImage map;
    };

    void renderSettings(Session& session, bool rendered);
    void followTruth(Session& session, bool resting);
    void measure(const Session& session);
    void forgetPictures();

    std::function<void()> wake_;
    Against against_ = Against::Nothing;
    bool settingsChosen_ = false;
    uint64_t sceneVersion_ = 0;
    std::string error_;

    std::unique_ptr<Pipeline> pipeline_;
    std::optional<size_t> clip_;
    std::string environment_;
    Settings renderedSettings_;
    int frameIndex_ = 0;
    int stillFrames_ = 0;

    std::shared_ptr<const Scene> sceneCopy_;  // The session may edit its own while the truth's thread reads.
    std::optional<TruthRenderer> truth_;
    gl::Texture truthPicture_;
    int samplesDone_ = 0;

    uint64_t subject_ = 0;  // Changes when a measurement under way is no longer wanted.
    bool unmeasured_ = false;
    bool measuring_ = false;
    std::optional<Difference> difference_;
    gl::Texture flipMap_;
    Mailbox<Measured> measured_;
    std::future<void> measurer_;
};

}  // namespace woodward
