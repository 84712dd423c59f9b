#pragma once

#include <filesystem>
#include <functional>

#include "app/viewer/files/file_watcher.hpp"
#include "app/viewer/files/recent_files.hpp"
#include "app/viewer/files/scene_loader.hpp"
#include "app/viewer/session.hpp"

namespace woodward {

struct Notice {
    enum class Kind : uint8_t { Done, Warning, Error };

    Kind kind = Kind::Done;
    std::string text;
};

/// What follows the reading of a scene.
inline constexpr LoadProgress::Step lastLoadStep{"Compiling shaders", 1, 1};

/// Keeps the look of a shot, and drops what names parts or places of its scene.
Shot forAnotherScene(const Shot& shot);

struct WorkspaceSetup {
    FileTimes sceneFiles;  ///< Those that the first scene was read from.
    RecentFiles recents{std::filesystem::path()};
    double reduction = 1;  ///< Of the first frame. See Throttle.
};

/// The session on show, and the files that go in and out. What fails here leaves a notice, and changes nothing else.
class Workspace {
public:
    /// Screenshots and saved settings go to `folder`. Throws if the first scene cannot be shown.
    Workspace(gl::Device& device, Request request, LoadedScene loaded, std::filesystem::path folder,
              const WorkspaceSetup& setup = {});

    Session& session() { return *session_; }

    /// Starts loading a scene in the background.
    void open(Request request);
    /// The same, but at once if it only asks for another view of the scene that is there.
    void show(Request request);
    /// Reads the scene again, and keeps the view and the settings as they are when it arrives, but for `changes`.
    void reload(LoadOptions options, std::vector<Assignment> changes = {});
    /// Opens a scene, an environment or a settings file, going by its ending. A scene gets the settings, environment
    /// and background of `look`, or else those on show.
    void openFile(const std::filesystem::path& file, const std::optional<Request>& look = {});
    [[nodiscard]] const RecentFiles& recents() const { return recents_; }

    [[nodiscard]] bool loading() const { return loader_.busy(); }
    // While it is loading:
    [[nodiscard]] const std::string& sourceLoading() const { return load_.request.source; }
    [[nodiscard]] LoadProgress::Step loadStep() const;
    void cancelLoad() { loader_.cancel(); }
    /// Shows the scene being loaded, if it has arrived. Returns whether the wait has just ended, well or not.
    bool poll();
    /// Reads again a scene or an environment whose files have been written, and returns whether there was one.
    bool reloadChangedFiles();

    /// Shows edits of the scene at once.
    void edit(std::span<const SceneEdit> edits);
    /// Makes these all the edits that there are. Taking one back means reading the scene again.
    void setEdits(std::vector<SceneEdit> edits);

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
    struct Load {
        Request request;
        bool keepsView = false;
        std::vector<Assignment> changes;
        bool announced = false;  // Its last step holds up the window, and so is named a frame ahead.
    };

    void attempt(const std::function<void()>& action);
    void start(Load load);
    void finishLoad();
    void adopt(Request request, LoadedScene loaded, double reduction, bool keepsView);
    void applySettingsFile(const std::filesystem::path& file);
    [[nodiscard]] bool canEditInPlace(std::span<const SceneEdit> wanted) const;
    void editInPlace(std::span<const SceneEdit> wanted);
    void watchEnvironment();
    void saveAsNew(std::string_view stem, std::string_view ending, std::span<const uint8_t> bytes);

    gl::Device* device_;
    std::filesystem::path folder_;
    std::unique_ptr<Session> session_;
    RecentFiles recents_;
    SceneLoader loader_;
    Load load_;
    FileWatcher sceneFiles_;
    FileWatcher environmentFile_;
    std::optional<Notice> notice_;
};

}  // namespace woodward
