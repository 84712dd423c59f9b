#pragma once

#include <stdexcept>

namespace woodward::gl {

/// There is no usable GL device, or the one in use failed.
class DeviceError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace woodward::gl
