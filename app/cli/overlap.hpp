#pragma once

#include <deque>
#include <functional>
#include <future>

namespace woodward {

/// Keeps the device, the cores and the disk busy at once. Each picture goes through three steps, of which each
/// returns the next. Only a few pictures are under way at a time, so memory does not grow with their number.
class Overlap {
public:
    using Report = std::function<void()>;   ///< Runs on this thread, in the order of adding.
    using Work = std::function<Report()>;   ///< Runs on another thread.
    using Collect = std::function<Work()>;  ///< Runs on this thread, once the device has the next picture to render.

    void add(Collect collect, size_t pixels);
    /// Runs after the report of all that has been added, and waits for nothing.
    void then(Report report);
    /// Waits for all that has been added.
    void finish();

private:
    struct Entry {
        Collect collect;
        std::future<Report> working;
        std::vector<Report> after;
    };

    void startLast();
    void reportFirst();

    std::deque<Entry> entries_;
};

}  // namespace woodward
