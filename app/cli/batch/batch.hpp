#pragma once

#include "app/cli/command_line.hpp"

namespace woodward {

/// Runs a job list on one context, and ends the process with the exit status of its worst job.
[[noreturn]] void runBatch(const Invocation& batch);

}  // namespace woodward
