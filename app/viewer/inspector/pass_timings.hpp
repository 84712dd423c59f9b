#pragma once

#include <algorithm>
#include <vector>

#include "renderer/graph/pass_record.hpp"

namespace woodward {

/// Pass times, steadied for reading. Timing a frame waits for the GPU, so only a few frames a second are timed.
class PassTimings {
public:
    [[nodiscard]] bool due(double now) const { return passes_.empty() || now - lastTimed_ >= secondsBetween; }
    [[nodiscard]] const std::vector<PassRecord>& passes() const { return passes_; }
    void clear() { passes_.clear(); }

    void add(std::vector<PassRecord> passes, double now) {
        const bool samePasses = std::ranges::equal(passes, passes_, {}, &PassRecord::name, &PassRecord::name);
        for (size_t i = 0; samePasses && i < passes.size(); ++i) {
            passes[i].milliseconds += keptShare * (passes_[i].milliseconds - passes[i].milliseconds);
        }
        passes_ = std::move(passes);
        lastTimed_ = now;
    }

private:
    static constexpr double secondsBetween = 0.25;
    static constexpr double keptShare = 0.7;

    std::vector<PassRecord> passes_;
    double lastTimed_ = 0;
};

}  // namespace woodward
