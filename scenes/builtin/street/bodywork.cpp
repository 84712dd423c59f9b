#include "scenes/builtin/street/bodywork.hpp"

#include "scenes/builtin/shapes.hpp"

namespace woodward::street {

Primitive hull(std::vector<Section> sections, float taper) {
    constexpr std::array<glm::vec2, 13> outline{{{0, 0},
                                                 {-0.9f, 0},
                                                 {-1, 0.15f},
                                                 {-1, 0.68f},
                                                 {-0.93f, 0.88f},
                                                 {-0.72f, 0.975f},
                                                 {0, 1},
                                                 {0.72f, 0.975f},
                                                 {0.93f, 0.88f},
                                                 {1, 0.68f},
                                                 {1, 0.15f},
                                                 {0.9f, 0},
                                                 {0, 0}}};
    const auto cap = [](const Section& end) {
        return Section{end.z, 0, (end.bottom + end.top) / 2, (end.bottom + end.top) / 2};
    };
    sections.insert(sections.begin(), cap(sections.front()));
    sections.push_back(cap(sections.back()));
    std::vector<std::vector<glm::vec3>> rows;
    for (const Section& section : sections) {
        std::vector<glm::vec3>& row = rows.emplace_back();
        for (const glm::vec2& point : outline) {
            row.emplace_back(point.x * section.halfWidth * (1 - taper * point.y),
                             section.bottom + (section.top - section.bottom) * point.y, section.z);
        }
    }
    return shapes::loft(rows);
}

void addPair(Model& model, uint32_t material, const Primitive& shape) {
    model.add(material, shape);
    model.add(material, shapes::transformed(shape, glm::scale(glm::mat4(1), {-1, 1, 1})));
}

Light spotLight(std::string name, const glm::vec3& color, float candela, float range, float halfAngle) {
    return {.name = std::move(name),
            .type = LightType::Spot,
            .color = color,
            .intensity = candela,
            .range = range,
            .innerConeAngle = halfAngle * 0.4f,
            .outerConeAngle = halfAngle};
}

}  // namespace woodward::street
