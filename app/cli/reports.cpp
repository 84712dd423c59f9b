#include "app/cli/reports.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "app/cli/text.hpp"
#include "scenes/animation/bounds.hpp"
#include "scenes/extras/names.hpp"
#include "scenes/image/picture.hpp"
#include "scenes/import/context.hpp"

namespace woodward {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string mebibytes(size_t bytes) {
    return fmt::format("{:.1f} MiB", double(bytes) / (1 << 20));
}

/// Lists things a line each, with the heading beside the first.
void addList(Rows& rows, const std::string& heading, const std::vector<std::string>& lines) {
    for (size_t i = 0; i < lines.size(); ++i) rows.push_back({i == 0 ? heading : "", lines[i]});
}

/// Puts in front of each name the index that also selects it.
std::vector<std::string> numbered(std::vector<std::string> names) {
    for (size_t i = 0; i < names.size(); ++i) {
        names[i] = names[i].empty() ? fmt::to_string(i) : fmt::format("{} '{}'", i, names[i]);
    }
    return names;
}

std::vector<std::string> cameraLines(const Scene& scene) {
    std::vector<std::string> lines = numbered(namesOf(scene.cameras));
    for (size_t i = 0; i < lines.size(); ++i) {
        const Camera& camera = scene.cameras[i];
        lines[i] += camera.projection == Projection::Perspective
                        ? fmt::format(": perspective, {:.3g} degrees", glm::degrees(camera.verticalFov))
                        : fmt::format(": orthographic, {:.4g} m high", 2 * camera.halfSize.y);
    }
    return lines;
}

std::vector<std::string> clipLines(const Scene& scene) {
    std::vector<std::string> lines = numbered(namesOf(scene.clips));
    for (size_t i = 0; i < lines.size(); ++i) lines[i] += fmt::format(": {:.4g} s", scene.clips[i].duration);
    return lines;
}

std::string lightsText(const Scene& scene) {
    if (scene.lights.empty()) return "0";
    const auto count = [&](LightType type) { return std::ranges::count(scene.lights, type, &Light::type); };
    return fmt::format("{} ({} point, {} spot, {} directional, {} projector)", scene.lights.size(),
                       count(LightType::Point), count(LightType::Spot), count(LightType::Directional),
                       count(LightType::Projector));
}

std::vector<std::string> materialLines(const Scene& scene) {
    std::vector<std::string> lines = numbered(namesOf(scene.materials));
    for (size_t i = 0; i < lines.size(); ++i)
        lines[i] += fmt::format(": {}", modelNames[size_t(scene.materials[i].model)]);
    return lines;
}

/// The nodes that hold things of one kind. Those that share a name share a line, with the first one's index.
template <class Thing>
std::vector<std::string> nodeLines(const Scene& scene, const std::vector<Thing>& things) {
    std::vector<std::pair<uint32_t, size_t>> groups;
    std::map<std::string_view, size_t> groupOfName;
    for (const Thing& thing : things) {
        const std::string& name = scene.nodes[nodeOf(thing)].name;
        const auto [entry, isNew] = groupOfName.try_emplace(name, groups.size());
        if (isNew || name.empty()) {
            groups.emplace_back(nodeOf(thing), 1);
        } else {
            ++groups[entry->second].second;
        }
    }
    std::vector<std::string> lines;
    lines.reserve(groups.size());
    for (const auto& [node, count] : groups) {
        lines.push_back(label("node", node, scene.nodes[node].name) +
                        (count > 1 ? fmt::format(" and {} more", count - 1) : ""));
    }
    return lines;
}

void addFixtures(Rows& rows, const Scene& scene) {
    addList(rows, "", nodeLines(scene, scene.lights));
    addList(rows, "probes", nodeLines(scene, scene.probes));
    addList(rows, "decals", nodeLines(scene, scene.decals));
    addList(rows, "zones", nodeLines(scene, scene.zones));
    addList(rows, "portals", nodeLines(scene, scene.portals));
    addList(rows, "fog", nodeLines(scene, scene.fogVolumes));
    addList(rows, "emitters", nodeLines(scene, scene.emitters));
}

std::string boundsText(const Scene& scene) {
    const Box box = posedBounds(Pose(scene, chosenClip(scene, {})));
    if (box.empty()) return "nothing is visible";
    const glm::dvec3 size = box.max - box.min;
    const glm::dvec3 centre = box.centre();
    return fmt::format("{:.4g} x {:.4g} x {:.4g} m around {:.7g},{:.7g},{:.7g}", size.x, size.y, size.z, centre.x,
                       centre.y, centre.z);
}

/// Breaks text into indented lines that fit a terminal.
std::string wrapped(std::string_view text) {
    constexpr size_t width = 76;
    std::string lines;
    while (!text.empty()) {
        const size_t end = text.size() <= width ? text.size() : std::min(text.rfind(' ', width), text.size());
        lines += fmt::format("    {}\n", text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

}  // namespace

std::string benchTable(const BenchResult& result, const Request& request, const gl::DeviceInfo& device) {
    const glm::ivec2 size = request.shot.size;
    const Rows summary{
        {"scene", request.source},
        {"device", device.renderer},
        {"frames", fmt::format("{} at {}x{}", result.frames, size.x, size.y)},
        {"frame", fmt::format("{:.3f} ms ({:.1f} fps)", result.frameMilliseconds, 1000 / result.frameMilliseconds)},
        {"cpu", fmt::format("{:.3f} ms", result.cpuMilliseconds)},
        {"memory", fmt::format("{} on the GPU, {} in the process at its peak", mebibytes(result.gpuBytes),
                               mebibytes(result.peakProcessBytes))}};
    Rows passes{{"pass", fmt::format("{:>9}", "ms")}};
    for (const PassRecord& pass : result.passes) {
        passes.push_back({pass.name, fmt::format("{:9.3f}", pass.milliseconds)});
    }
    return tableText(summary) + "\n" + tableText(passes);
}

std::string benchJson(const BenchResult& result, const Request& request, const gl::DeviceInfo& device) {
    using Json = nlohmann::ordered_json;
    Json passes = Json::object();
    for (const PassRecord& pass : result.passes) passes[pass.name] = passes.value(pass.name, 0.0) + pass.milliseconds;
    const Json report{{"scene", request.source},
                      {"size", {request.shot.size.x, request.shot.size.y}},
                      {"frames", result.frames},
                      {"frame_ms", result.frameMilliseconds},
                      {"cpu_ms", result.cpuMilliseconds},
                      {"passes", passes},
                      {"memory", {{"gpu_bytes", result.gpuBytes}, {"peak_process_bytes", result.peakProcessBytes}}},
                      {"device",
                       {{"vendor", device.vendor},
                        {"renderer", device.renderer},
                        {"version", device.version},
                        {"software", device.software}}}};
    return report.dump(4, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string deviceReport(const gl::DeviceInfo& device) {
    return tableText({{"device", device.renderer + (device.software ? ", on the CPU" : "")},
                      {"vendor", device.vendor},
                      {"OpenGL", device.version},
                      {"textures", fmt::format("up to {} pixels a side", device.maxTextureSize)}});
}

std::string deviceList(const std::vector<std::string>& names) {
    Rows rows;
    addList(rows, "--device", numbered(names));
    return tableText(rows);
}

std::string pictureReport(const std::string& file) {
    const std::string record = readPicture(file).record;
    if (record.empty()) throw InputError("{}: it holds no record of how it was made", file);
    return nlohmann::ordered_json::parse(record).dump(4, ' ', /*ensure_ascii=*/true) + "\n";
}

size_t triangleCount(const Scene& scene) {
    std::vector<size_t> perMesh(scene.meshes.size());
    for (size_t i = 0; i < perMesh.size(); ++i) {
        for (const Primitive& primitive : scene.meshes[i].primitives) {
            if (primitive.topology == Topology::Triangles) perMesh[i] += primitive.indices.size() / 3;
        }
    }
    size_t count = 0;
    for (const Node& node : scene.nodes) {
        if (node.mesh) count += perMesh[*node.mesh] * std::max<size_t>(node.instances.size(), 1);
    }
    return count;
}

std::string sceneReport(const std::string& source, const LoadedScene& loaded) {
    const Scene& scene = *loaded.scene;
    size_t imageBytes = 0;
    for (const ByteImage& image : scene.images) imageBytes += image.values.size();
    Rows rows{{"scene", source},
              {"nodes", fmt::to_string(scene.nodes.size())},
              {"meshes", fmt::to_string(scene.meshes.size())},
              {"triangles", fmt::to_string(triangleCount(scene))},
              {"materials", fmt::to_string(scene.materials.size())},
              {"images", fmt::format("{} ({} decoded)", scene.images.size(), mebibytes(imageBytes))},
              {"skins", fmt::to_string(scene.skins.size())},
              {"bounds", boundsText(scene)},
              {"lights", lightsText(scene)}};
    addFixtures(rows, scene);
    addList(rows, "models", materialLines(scene));
    addList(rows, "cameras", cameraLines(scene));
    addList(rows, "clips", clipLines(scene));
    addList(rows, "scenes", numbered(scene.sceneNames));
    addList(rows, "variants", numbered(scene.variantNames));
    std::vector<std::string> settings;
    for (const auto& [key, value] : differences(loaded.settings, {})) settings.push_back(key + "=" + value);
    addList(rows, "settings", settings);
    addList(rows, "warnings", loaded.warnings);
    return tableText(rows);
}

std::string settingsTable() {
    std::string text;
    Settings().describe([&](const Setting& setting) {
        text += fmt::format("{} = {}  ({}{}{})\n{}", setting.key, valueText(setting), rangeText(setting),
                            setting.unit.empty() ? "" : " ", setting.unit, wrapped(setting.help));
    });
    return text;
}

std::string settingsMarkdown() {
    std::string text = "| key | default | range | unit | meaning |\n|---|---|---|---|---|\n";
    Settings().describe([&](const Setting& setting) {
        text += fmt::format("| `{}` | {} | {} | {} | {} |\n", setting.key, valueText(setting), rangeText(setting),
                            setting.unit, setting.help);
    });
    return text;
}

}  // namespace woodward
