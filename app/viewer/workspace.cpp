#include "app/viewer/workspace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "app/cli/startup.hpp"
#include "app/pipeline/focus_node.hpp"
#include "app/pipeline/settings_file.hpp"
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

Workspace::Workspace(gl::Device& device, Request request, LoadedScene loaded, std::filesystem::path folder)
    : device_(&device), folder_(std::move(folder)) {
    show(std::move(request), std::move(loaded));
}

void Workspace::open(Request request) {
    requested_ = std::move(request);
    requested_.load.allowMissingTextures = true;
    loading_ = std::async(std::launch::async, loadRequest, requested_);
}

void Workspace::openFile(const std::filesystem::path& file) {
    std::string ending = file.extension();
    std::ranges::transform(ending, ending.begin(), [](unsigned char letter) { return std::tolower(letter); });
    if (ending == ".hdr" || ending == ".exr") {
        setEnvironment(file);
    } else if (ending == ".json") {
        attempt([&] {
            Request request = session_->snapshot();
            const std::vector<Assignment> assignments = readSettingsFile(file);
            for (const Assignment& assignment : assignments) addAssignment(request, assignment);
            if (request.load.edits != session_->request().load.edits) {
                request.shot.play = session_->playing();
                return open(std::move(request));
            }
            for (const Assignment& assignment : assignments) assign(session_->settings(), assignment);
            notify(Notice::Kind::Done, "Applied " + file.string());
        });
    } else {
        const Request old = session_->snapshot();
        open({.source = file, .shot = forAnotherScene(old.shot), .settings = old.settings});
    }
}

bool Workspace::poll() {
    if (!loading() || loading_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
    requested_.shot.size = session_->request().shot.size;
    attempt([&] { show(requested_, loading_.get()); });
    return true;
}

void Workspace::setEnvironment(const std::string& source) {
    attempt([&] { session_->setEnvironment(source); });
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

void Workspace::show(Request request, LoadedScene loaded) {
    printWarnings(loaded);
    const glm::ivec2 size = request.shot.size;
    auto session = std::make_unique<Session>(*device_, std::move(request), std::move(loaded));
    session->advance(size, 0);  // Only a scene that renders replaces the old one.
    device_->check();
    session_ = std::move(session);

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
