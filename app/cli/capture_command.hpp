#pragma once

#include "app/cli/request.hpp"

namespace woodward {

/// The text as one word of a POSIX shell.
std::string shellQuoted(std::string_view text);

/// The shell command that captures a request to a file. It leaves out what is at its default.
std::string captureCommand(const Request& request, std::string_view file = "capture.png");

}  // namespace woodward
