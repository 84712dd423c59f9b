#include "app/cli/overlap.hpp"

#include <algorithm>
#include <thread>
#include <utility>

namespace woodward {

void Overlap::add(Collect collect, size_t pixels) {
    constexpr size_t mostPixels = size_t(1) << 25;
    const size_t workers = std::clamp<size_t>(std::thread::hardware_concurrency(), 1, 12);
    const size_t mostAtWork = std::min(mostPixels / std::max<size_t>(pixels, 1), workers);
    const auto done = [](const Entry& entry) {
        return entry.working.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    };
    startLast();
    while (!entries_.empty() && (entries_.size() > mostAtWork || done(entries_.front()))) reportFirst();
    entries_.push_back({.collect = std::move(collect)});
}

void Overlap::then(Report report) {
    if (entries_.empty()) return report();
    entries_.back().after.push_back(std::move(report));
}

void Overlap::finish() {
    startLast();
    while (!entries_.empty()) reportFirst();
}

void Overlap::startLast() {
    if (entries_.empty() || !entries_.back().collect) return;
    Entry& entry = entries_.back();
    entry.working = std::async(std::launch::async, std::exchange(entry.collect, {})());
}

void Overlap::reportFirst() {
    Entry entry = std::move(entries_.front());
    entries_.pop_front();
    entry.working.get()();
    for (const Report& report : entry.after) report();
}

}  // namespace woodward
