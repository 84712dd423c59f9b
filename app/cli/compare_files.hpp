// The compare command, and what a job of a batch shares with it.
#pragma once

#include "app/cli/delivery.hpp"

namespace woodward {

/// Reads and compares the two files, and writes the difference if that was asked for. Throws InputError.
GoldenCheck compareFiles(const Invocation& comparison);

/// Returns the exit status.
int runCompare(const Invocation& comparison);

}  // namespace woodward
