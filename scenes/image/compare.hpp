#pragma once

#include <optional>

#include "scenes/image/local_error.hpp"
#include "scenes/image/picture.hpp"

namespace woodward {

/// The most that pictures may differ by. If any limit is given, only those given apply.
struct Tolerance {
    std::optional<double> flip;
    std::optional<double> local;
    std::optional<double> maxError;

    bool operator==(const Tolerance&) const = default;
};

/// Passes one device against another, and fails a missing object or light.
inline constexpr Tolerance defaultTolerance{.flip = 0.08, .local = 1};

/// The PSNR of equal pictures, since JSON has no infinity.
inline constexpr double highestPsnr = 200;

struct Comparison {
    double flip = 0;  ///< The mean of `errors`.
    LocalError local;
    double psnr = highestPsnr;  ///< Decibels, against white, or the largest magnitude in a reference of floats.
    double maxError = 0;        ///< In any channel, with bytes counted from 0 to 1.
    FloatImage errors;          ///< FLIP at each pixel of the reference.
    std::string mismatch;       ///< What fails whatever the tolerance, such as another size.
    std::string excess;         ///< The limits that are exceeded.

    [[nodiscard]] bool passed() const { return mismatch.empty() && excess.empty(); }
    /// One line, with the figures or with what is wrong.
    [[nodiscard]] std::string summary() const;
};

/// Throws InputError if one picture holds floats and the other does not.
Comparison compare(const Picture& reference, const Picture& test, const Tolerance& tolerance = {});

/// The errors from black through red to yellow, over a dim copy of the reference, with a failing patch outlined.
ByteImage heatMap(const Picture& reference, const Comparison& comparison);

/// The heat map for .png or .jpg, and the errors themselves for .exr or .npy.
Picture differencePicture(const Picture& reference, const Comparison& comparison, ImageFormat format);

}  // namespace woodward
