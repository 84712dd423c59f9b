#pragma once

#include <filesystem>
#include <functional>
#include <future>

#include "app/viewer/session.hpp"

namespace woodward {

struct Notice {
    enum class Kind : uint8_t { Done, Warning, Error };

    Kind kind = Kind::Done;
    std::string text;
};

/// Keeps the look of a shot, and drops what names parts or places of its scene.
Shot forAnotherScene(const Shot& shot);

/// The session on show, and the files that go in and out. What fails here leaves a notice, and changes nothing else.
class Workspace {
public:
    /// Screenshots and saved settings go to `folder`. Throws if the first scene cannot be shown.
    Workspace(gl::Device& device, Request request, LoadedScene loaded, std::filesystem::path folder);

    Session& session() { return *session_; }

    /// Starts loading a scene in the background.
    void open(Request request);
    /// Opens a scene, an environment or a settings file, going by its ending.
    void openFile(const std::filesystem::path& file);
    [[nodiscard]] bool loading() const { return loading_.valid(); }
    /// Shows the scene being loaded, if it has arrived. Returns whether the wait has just ended, well or not.
    bool poll();

    /// A mistyped node to focus on must not stop the frames.
    void dropUnknownFocusNode();
    void setEnvironment(const std::string& source);
    /// These two take the first free numbered name, and so never overwrite a file.
    void saveScreenshot();
    void saveSettings();

    void notify(Notice::Kind kind, std::string text);
    /// The latest notice, once.
    std::optional<Notice> takeNotice() { return std::exchange(notice_, std::nullopt); }

private:
    void attempt(const std::function<void()>& action);
    void show(Request request, LoadedScene loaded);
    void saveAsNew(std::string_view stem, std::string_view ending, std::span<const uint8_t> bytes);

    gl::Device* device_;
    std::filesystem::path folder_;
    std::unique_ptr<Session> session_;
    Request requested_;
    std::future<LoadedScene> loading_;
    std::optional<Notice> notice_;
};

}  // namespace woodward
