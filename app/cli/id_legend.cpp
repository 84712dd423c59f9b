#include "app/cli/id_legend.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "scenes/choose.hpp"
#include "scenes/image/appearance.hpp"

namespace woodward {
namespace {

using Json = nlohmann::ordered_json;

Json entriesOf(const std::vector<std::string>& names, const FloatImage& ids, int channel) {
    std::vector<size_t> pixels(names.size() + 1);
    for (size_t i = channel; i < ids.values.size(); i += ids.channels) {
        if (const auto id = size_t(ids.values[i]); id < pixels.size()) ++pixels[id];
    }
    Json entries = Json::array();
    for (size_t id = 1; id < pixels.size(); ++id) {
        if (pixels[id] == 0) continue;
        Json& entry = entries.emplace_back(Json{{"id", id}, {"name", names[id - 1]}, {"pixels", pixels[id]}});
        const glm::ivec3 color(glm::round(255.0f * idColor(float(id))));
        if (channel == 0) entry["color"] = fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
    }
    return entries;
}

}  // namespace

std::string idLegend(const Scene& scene, const FloatImage& ids) {
    const Json legend{{"nodes", entriesOf(namesOf(scene.nodes), ids, 0)},
                      {"materials", entriesOf(namesOf(scene.materials), ids, 1)}};
    return legend.dump(4, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace woodward
