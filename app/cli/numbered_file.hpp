// File names such as frame_%04d.png. The mark is %d or %0Nd, in the last part of the path, with no letter after it.
#pragma once

#include <filesystem>

namespace woodward {

bool isNumbered(const std::filesystem::path& file);

/// A file with no mark stays as it is.
std::filesystem::path withNumber(const std::filesystem::path& file, int number);

}  // namespace woodward
