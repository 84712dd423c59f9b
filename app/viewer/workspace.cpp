#include "app/viewer/workspace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <iterator>

#include "app/cli/startup.hpp"
#include "app/pipeline/focus_node.hpp"
#include "app/pipeline/settings_file.hpp"
#include "app/viewer/editing/edits.hpp"
#include "app/viewer/files/folder_listing.hpp"
#include "scenes/extras/keys.hpp"
#include "scenes/image/encode.hpp"
#include "scenes/output_file.hpp"

namespace woodward {
namespace {

/// Makes an empty file, and says whether the name was taken. Any other failure shows when the file is written.
bool claim(const std::filesystem::path& path) {
    std::FILE* file = std::fopen(path.c_str(), "wx");
    if (file == nullptr) return errno != EEXIST;
    std::fclose(file);
    return true;
}

}  // namespace

Shot forAnotherScene(const Shot& shot) {
    return {.environment = shot.environment,
            .background = shot.background,
            .play = !shot.reference,
            .fps = shot.fps,
            .reference = shot.reference};
}

Workspace::Workspace(gl::Device& device, Request request, LoadedScene loaded, std::filesystem::path folder,
                     const WorkspaceSetup& setup)
    : device_(&device), folder_(std::move(folder)), recents_(setup.recents), sceneFiles_(setup.sceneFiles) {
    adopt(std::move(request), std::move(loaded), setup.reduction, false);
}

void Workspace::open(Request request) {
    start({std::move(request)});
}

void Workspace::show(Request request) {
    const Request& shown = session_->request();
    const bool sameScene = request.source == shown.source && request.load.scene == shown.load.scene &&
                           request.load.variant == shown.load.variant;
    if (!sameScene || !canEditInPlace(request.load.edits)) return open(std::move(request));
    cancelLoad();
    editInPlace(request.load.edits);
    attempt([&] { session_->restage(request); });
    watchEnvironment();
}

void Workspace::reload(LoadOptions options, std::vector<Assignment> changes) {
    start({{.source = session_->request().source, .load = std::move(options)}, true, std::move(changes)});
}

void Workspace::start(Load load) {
    load_ = std::move(load);
    load_.request.load.allowMissingTextures = true;
    loader_.start(load_.request.source, load_.request.load);
}

void Workspace::openFile(const std::filesystem::path& file, const std::optional<Request>& look) {
    const FileKind kind = fileKindOf(file);
    if (kind == FileKind::Environment) return setEnvironment(file);
    if (kind == FileKind::Settings) return attempt([&] { applySettingsFile(file); });
    const Request old = look ? *look : session_->snapshot();
    open({.source = file, .shot = forAnotherScene(old.shot), .settings = old.settings});
}

void Workspace::applySettingsFile(const std::filesystem::path& file) {
    Request read;
    for (const Assignment& assignment : readSettingsFile(file)) addAssignment(read, assignment);
    recents_.add(file);
    if (loading()) {  // As when it was dropped together with a scene.
        load_.request.load.edits = mergedEdits(load_.request.load.edits, read.load.edits);
        std::ranges::copy(read.settings.overrides, std::back_inserter(load_.changes));
        return start({load_.request, load_.keepsView, load_.changes});
    }
    // A wrong edit spoils the scene that it is tried on, so a file's are tried on a new one.
    LoadOptions options = session_->request().load;
    options.edits = mergedEdits(options.edits, read.load.edits);
    if (options.edits != session_->request().load.edits) return reload(options, read.settings.overrides);
    for (const Assignment& assignment : read.settings.overrides) assign(session_->settings(), assignment);
    notify(Notice::Kind::Done, "Applied " + file.string());
}

LoadProgress::Step Workspace::loadStep() const {
    return load_.announced ? lastLoadStep : loader_.progress().step();
}

bool Workspace::poll() {
    if (!loader_.ready() || !std::exchange(load_.announced, true)) return false;
    attempt([&] { finishLoad(); });
    return true;
}

void Workspace::finishLoad() {
    FileTimes files = loader_.progress().files();
    if (load_.keepsView) {  // Should this fail, the fault may be mended in a file of the old scene or of the new.
        FileTimes both = files;
        both.insert(sceneFiles_.files().begin(), sceneFiles_.files().end());
        sceneFiles_ = FileWatcher(both);
    }
    LoadedScene loaded{.scene = loader_.take()};
    Request request = load_.request;
    if (load_.keepsView) {
        request = session_->continuation();
        request.load = load_.request.load;
        if (session_->sceneCamera() >= loaded.scene->cameras.size()) request.shot.camera.reset();
        if (session_->clip() >= loaded.scene->clips.size()) request.shot.animation.reset();
    }
    std::ranges::copy(load_.changes, std::back_inserter(request.settings.overrides));
    request.shot.size = session_->request().shot.size;
    loaded.settings = resolveRequest(request, *loaded.scene, loaded.warnings);
    adopt(std::move(request), std::move(loaded), session_->throttle().reduction, load_.keepsView);
    sceneFiles_ = FileWatcher(files);
}

bool Workspace::reloadChangedFiles() {
    if (loading()) return false;
    const bool environment = environmentFile_.changed();
    if (environment) setEnvironment(std::string(session_->request().shot.environment));
    if (sceneFiles_.changed()) reload(session_->request().load);
    return environment || loading();
}

void Workspace::edit(std::span<const SceneEdit> edits) {
    attempt([&] {
        try {
            session_->edit(edits);
        } catch (const std::exception&) {
            reload(session_->request().load);
            throw;
        }
    });
}

void Workspace::setEdits(std::vector<SceneEdit> edits) {
    if (canEditInPlace(edits)) return editInPlace(edits);
    LoadOptions options = session_->request().load;
    options.edits = std::move(edits);
    reload(std::move(options));
}

/// Each edit that has been made must stay, or be written over.
bool Workspace::canEditInPlace(std::span<const SceneEdit> wanted) const {
    return std::ranges::all_of(session_->request().load.edits, [&](const SceneEdit& made) {
        const auto found = std::ranges::find(wanted, made.key, &SceneEdit::key);
        return found != wanted.end() &&
               (*found == made || changesOnlyNumbers(made.key) || made.key.ends_with(".model"));
    });
}

void Workspace::editInPlace(std::span<const SceneEdit> wanted) {
    std::vector<SceneEdit> missing(wanted.begin(), wanted.end());
    for (const SceneEdit& made : session_->request().load.edits) std::erase(missing, made);
    edit(missing);
}

void Workspace::setEnvironment(const std::string& source) {
    attempt([&] {
        session_->setEnvironment(source);
        watchEnvironment();
        if (!environmentFile_.files().empty()) recents_.add(source);
    });
}

void Workspace::watchEnvironment() {
    const std::string& source = session_->request().shot.environment;
    const bool isFile = std::ranges::count(environmentNames, source) == 0;
    environmentFile_ = isFile ? FileWatcher(std::filesystem::path(source)) : FileWatcher();
}

void Workspace::saveScreenshot() {
    attempt([&] { saveAsNew("woodward", "png", encodeImage(session_->pipeline().readDisplay(), ImageFormat::Png)); });
}

void Workspace::saveSettings() {
    const std::string text = settingsFileText(session_->settings(), session_->request().load.edits);
    attempt([&] { saveAsNew("woodward-settings", "json", std::vector<uint8_t>(text.begin(), text.end())); });
}

void Workspace::notify(Notice::Kind kind, std::string text) {
    notice_ = {kind, std::move(text)};
}

void Workspace::dropUnknownFocusNode() {
    DofSettings& dof = session_->settings().dof;
    const DofSettings typed = dof;
    dof.autoFocus.node.clear();
    attempt([&] {
        if (focusNode(session_->scene(), typed)) dof = typed;
    });
}

void Workspace::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception&) {
        notify(Notice::Kind::Error, currentFailure().message);
        printMessage(notice_->text);
    }
}

void Workspace::adopt(Request request, LoadedScene loaded, double reduction, bool keepsView) {
    printWarnings(loaded);
    const glm::ivec2 size = request.shot.size;
    auto session = std::make_unique<Session>(*device_, std::move(request), std::move(loaded));
    if (keepsView) session->continueFrom(*session_);
    session->setThrottle({.reduction = reduction, .draft = true});
    session->advance(size, 0);  // Only a scene that renders replaces the old one.
    device_->check();
    session_ = std::move(session);
    watchEnvironment();
    if (!keepsView) recents_.add(session_->request().source);

    const std::vector<std::string>& warnings = session_->warnings();
    if (warnings.empty()) return;
    const std::string more = warnings.size() > 1 ? fmt::format(" (and {} more)", warnings.size() - 1) : "";
    notify(Notice::Kind::Warning, warnings.front() + more);
}

void Workspace::saveAsNew(std::string_view stem, std::string_view ending, std::span<const uint8_t> bytes) {
    std::filesystem::path path;
    for (int number = 1; path.empty() || !claim(path); ++number) {
        path = folder_ / fmt::format("{}-{:03}.{}", stem, number, ending);
    }
    try {
        OutputFile file(path);
        file.write(bytes);
        file.commit();
    } catch (const std::exception&) {
        std::error_code ignored;
        std::filesystem::remove(path, ignored);
        throw;
    }
    notify(Notice::Kind::Done, "Saved " + path.string());
}

}  // namespace woodward
