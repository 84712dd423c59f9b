#pragma once

#include <filesystem>
#include <functional>
#include <thread>

#include "app/viewer/inspector/mailbox.hpp"
#include "renderer/gl/device.hpp"

namespace woodward {

/// Writes the embedded shaders into a new folder, whole or not at all. Throws InputError.
void exportShaders(const std::filesystem::path& folder);

/// Follows a folder laid out as shaders/ is. Its files take the place of the embedded ones while they all compile.
class ShaderReload {
public:
    /// `wake` is called from another thread when apply() has an edit to take.
    ShaderReload(gl::Device& device, std::function<void()> wake) : device_(&device), wake_(std::move(wake)) {}

    /// With an empty path it goes back to the embedded shaders.
    void watch(const std::filesystem::path& folder);
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

    /// Builds the programs that the latest edits change. Returns whether there were any.
    bool apply();
    /// For edits that compile but make the device fail: goes back to the embedded shaders until the next edit.
    /// Returns false if no edits were in use.
    bool abandon(const std::string& reason);

    /// The files in use that differ from the embedded ones.
    [[nodiscard]] const std::vector<std::string>& edited() const { return edited_; }
    /// Edited files that the C++ compiles too, and that therefore need a build.
    [[nodiscard]] const std::vector<std::string>& ignored() const { return ignored_; }
    /// Why the folder's shaders are not in use, with file and line. Empty if they are.
    [[nodiscard]] std::string error() const;
    /// How many programs the last good edit changed.
    [[nodiscard]] int rebuiltCount() const { return rebuiltCount_; }

private:
    /// Texts by their paths under the folder.
    using Texts = std::map<std::string, std::string>;

    gl::Device* device_;
    std::function<void()> wake_;
    std::filesystem::path folder_;
    std::vector<std::string> edited_;
    std::vector<std::string> ignored_;
    std::string error_;
    int rebuiltCount_ = 0;
    Mailbox<Texts> read_;
    std::jthread watcher_;
};

}  // namespace woodward
