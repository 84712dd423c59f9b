#pragma once

#include "app/cli/command_line.hpp"

namespace woodward {

/// `woodward post`: reads the buffers, runs the post stack and writes the pictures. Throws InputError.
void runPost(const Invocation& invocation);

}  // namespace woodward
