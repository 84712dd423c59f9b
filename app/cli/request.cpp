#include "app/cli/request.hpp"

#include <set>

namespace woodward {

void addAssignment(Request& request, const Assignment& assignment) {
    if (isSceneEdit(assignment.key)) return request.load.edits.push_back({assignment.key, assignment.value});
    Settings trial;
    assign(trial, assignment);
    request.settings.overrides.push_back(assignment);
}

Settings resolveRequest(const Request& request, const Scene& scene, std::vector<std::string>& warnings) {
    // Checked here as well as in the pipeline, so that a wrong name is reported even without a device.
    if (request.shot.camera) chooseByIndexOrName(*request.shot.camera, namesOf(scene.cameras), "camera");
    chosenClip(scene, request.shot);

    std::set<std::string_view> seen;
    for (const std::string& warning : scene.warnings) {
        if (seen.insert(warning).second) warnings.push_back(warning);
    }
    return request.settings.resolve(scene, warnings);
}

LoadedScene loadRequest(const Request& request) {
    LoadedScene loaded{.scene = std::make_unique<Scene>(loadScene(request.source, request.load))};
    loaded.settings = resolveRequest(request, *loaded.scene, loaded.warnings);
    return loaded;
}

}  // namespace woodward
