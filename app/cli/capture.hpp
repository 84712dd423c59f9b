// The capture command, and what a job of a batch shares with it.
#pragma once

#include "app/cli/delivery.hpp"
#include "app/cli/overlap.hpp"

namespace woodward {

/// The numbers of the pictures that a capture takes in this process.
std::vector<int> picturesOf(const Invocation& capture, const Scene& scene);

/// Is given each picture's outcome on a worker thread.
using Digest = std::function<Overlap::Report(Delivered)>;

/// Renders a capture's pictures on a pipeline that has its environment, and hands each to the overlap.
void queuePictures(const Invocation& capture, Pipeline& pipeline, const Settings& settings, Overlap& overlap,
                   const Digest& digest);

/// Such as "updated 'a.png': there was no such golden picture".
std::string verdictLine(const GoldenResult& result);

/// Ends the process with the exit status.
[[noreturn]] void runCapture(const Invocation& capture);

}  // namespace woodward
