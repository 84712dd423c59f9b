#pragma once

#include <string>

#include "app/pipeline/settings.hpp"
#include "renderer/gl/device.hpp"

namespace woodward {

/// What a picture keeps of how it was made, as Picture::record. It holds no date, so equal runs give equal files.
std::string pictureRecord(const gl::DeviceInfo& device, const Settings& settings, const std::string& command = {});

}  // namespace woodward
