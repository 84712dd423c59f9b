#include "app/viewer/pacer.hpp"

#include <algorithm>
#include <utility>

namespace woodward {
namespace {

constexpr double slowFrameSeconds = 1.0 / 15;
/// Longer than the gap in a double click.
constexpr double pauseSeconds = 0.5;

}  // namespace

void Pacer::noteInput(double now, bool onControls) {
    lastActivity_ = now;
    if (onControls) lastUseOfControls_ = now;
}

double Pacer::dueTime(Change change) const {
    if (change == Change::None && slow()) return lastActivity_ + pauseSeconds;
    // Even small frames can be too slow to work the panels between them.
    if (change == Change::Clock && draftSeconds_ > 3 * slowFrameSeconds) return lastUseOfControls_ + pauseSeconds;
    return -INFINITY;
}

void Pacer::record(Change change, double start, double end) {
    const double seconds = end - start;
    // One slow frame means little: it may have compiled a shader.
    const double steady = std::min(seconds, std::exchange(lastSeconds_, seconds));
    const int level = levelFor(change);
    if (change != Change::None) {
        draftSeconds_ = steady;
        lastActivity_ = end;
    }
    if (steady > slowFrameSeconds) {
        const int needed = level + int(std::ceil(std::log2(steady / slowFrameSeconds)));
        level_ = std::clamp(needed, level_, lowestLevel);
    } else if (level == 0 && seconds <= slowFrameSeconds) {
        level_ = 0;
    } else if (level > 0 && 2.2 * seconds < slowFrameSeconds) {
        --level_;
    }
}

}  // namespace woodward
