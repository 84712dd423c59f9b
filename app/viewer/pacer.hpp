#pragma once

#include <cmath>
#include <cstdint>

namespace woodward {

/// Keeps the viewer usable on a slow device: what moves is drawn small, and refining a still view waits for the user
/// to pause. On a device that keeps up it does nothing. It reads no clock.
class Pacer {
public:
    enum class Change : uint8_t { None, Clock, User };

    /// `slow` is a first guess, which spares such a device some long frames.
    explicit Pacer(bool slow) : level_(slow ? lowestLevel : 0) {}

    /// `onControls` is for anything but moving the pointer across the picture.
    void noteInput(double now, bool onControls);

    /// When the next frame is due. That is never later than now for a change by the user.
    [[nodiscard]] double dueTime(Change change) const;
    /// By how much the sides of that frame are to be divided.
    [[nodiscard]] double reduction(Change change) const { return std::exp2(0.5 * levelFor(change)); }
    void record(Change change, double start, double end);

    [[nodiscard]] bool slow() const { return level_ > 0; }

private:
    /// Each level has half the pixels of the one before.
    static constexpr int lowestLevel = 4;
    [[nodiscard]] int levelFor(Change change) const { return change == Change::None ? 0 : level_; }

    int level_;
    double lastSeconds_ = 0;
    double draftSeconds_ = 0;
    double lastActivity_ = -INFINITY;
    double lastUseOfControls_ = -INFINITY;
};

}  // namespace woodward
