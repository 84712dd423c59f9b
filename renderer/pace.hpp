#pragma once

#include <cstdint>

namespace woodward {

/// How a frame stands to the one before it, for whatever spreads its work over frames.
enum class Pace : uint8_t {
    Moving,     ///< Work may wait for later frames.
    Unhurried,  ///< Nothing may wait: the view is still, or is a sample of a reference.
    Restart,    ///< Nor is anything of earlier frames of use.
};

struct Continuity {
    Pace pace = Pace::Restart;
    int stillFrames = 0;  ///< How many frames, this one included, have shown exactly what the one before them did.
};

}  // namespace woodward
