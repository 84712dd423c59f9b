#pragma once

#include <chrono>
#include <string>

namespace woodward {

/// A bar on the last line of standard error, if that is a terminal and there is more than one thing to do.
class ProgressBar {
public:
    ProgressBar(size_t total, std::string unit);
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    void advance();

private:
    void draw() const;

    size_t total_;
    size_t done_ = 0;
    std::string unit_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace woodward
