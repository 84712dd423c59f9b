#pragma once

#include <span>

#include "app/cli/request.hpp"

namespace woodward {

/// One row of lessons.json, which the tour and the guide's pictures are both made from.
struct Lesson {
    std::string id;
    std::string title;
    std::string text;
    std::string page;  ///< Under docs/.
    std::string scene;
    std::string camera;
    double time = 0;
    bool play = false;
    std::optional<int> reference;  ///< The samples of a reference, if that is what it switches on.
    /// KEY=VALUE, as for `--set`: what both states share, and then each one's own.
    std::vector<std::string> set, on, off;

    /// What to show with the technique on or off.
    [[nodiscard]] Request request(bool switchedOn) const;
};

std::span<const Lesson> lessons();

}  // namespace woodward
