// What the options of capture mean together.
#pragma once

#include "app/cli/command_line.hpp"

namespace woodward {

/// A buffer and its file. Colour becomes the displayed picture, unless the file holds floats. Throws InputError.
OutputRequest outputRequest(const std::string& name, const std::string& file);
OutputRequest outputRequest(const Assignment& nameAndFile);

/// Decides whether a capture is a sequence. Throws InputError for options that contradict each other.
void settleCapture(Invocation& capture);

}  // namespace woodward
