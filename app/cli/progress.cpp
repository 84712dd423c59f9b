#include "app/cli/progress.hpp"

#include <fmt/format.h>

#include "app/cli/text.hpp"

namespace woodward {

ProgressBar::ProgressBar(size_t total, std::string unit) : total_(total), unit_(std::move(unit)) {
    draw();
}

ProgressBar::~ProgressBar() {
    showStatus("");
}

void ProgressBar::advance() {
    ++done_;
    draw();
}

void ProgressBar::draw() const {
    if (total_ < 2) return;
    constexpr size_t width = 24;
    std::string line =
        fmt::format("[{:<{}}] {}/{} {}", std::string(width * done_ / total_, '#'), width, done_, total_, unit_);
    if (done_ > 0) {
        const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
        line += fmt::format(", {:.0f} s to go", seconds / double(done_) * double(total_ - done_));
    }
    showStatus(line);
}

}  // namespace woodward
