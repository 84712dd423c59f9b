#pragma once

namespace woodward {

/// Makes an interruption remove unfinished files and say so before it ends the process. A closed pipe and a limit on
/// file sizes become errors of the write that meets them.
void guardOutputs();

}  // namespace woodward
