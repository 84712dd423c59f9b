// How pictures of any kind look, so that a measure of what people see can be applied to all of them.
#pragma once

#include <glm/glm.hpp>

#include "scenes/image/picture.hpp"

namespace woodward {

/// An sRGB colour for a node's or a material's number. Neighbouring numbers get distant colours, and 0 is black.
glm::vec3 idColor(float id);

/// One way of showing two pictures of the same kind. Floats are fitted to the range of the reference.
class Appearance {
public:
    Appearance(const Picture& reference, const Picture& test);

    /// Whether a backdrop shows through either picture.
    [[nodiscard]] bool translucent() const { return translucent_; }
    /// Linear RGB from 0 to 1, over a grey backdrop.
    [[nodiscard]] FloatImage over(float backdrop, const Picture& picture) const;
    /// sRGB bytes with straight alpha.
    [[nodiscard]] ByteImage displayed(const Picture& picture) const;

private:
    enum class Meaning : uint8_t { Amount, Signed, Ids };

    [[nodiscard]] glm::vec4 premultiplied(const Picture& picture, size_t pixel) const;

    bool translucent_;
    Meaning meaning_ = Meaning::Amount;
    float level_ = 1;  // The magnitude that shows at half strength.
};

}  // namespace woodward
