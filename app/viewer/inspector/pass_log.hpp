#pragma once

#include <map>
#include <set>

#include "app/viewer/inspector/texture_copy.hpp"
#include "renderer/graph/watcher.hpp"

namespace woodward {

/// Finds a pass again in a later frame, whose list may differ.
struct PassKey {
    std::string name;
    int occurrence = 0;  ///< Among the passes of that name.

    auto operator<=>(const PassKey&) const = default;
};

/// A texture as it stands after a pass that uses it.
struct TextureKey {
    PassKey pass;
    Use use = Use::Sample;
    unsigned slot = 0;

    bool operator==(const TextureKey&) const = default;
};

struct LoggedPass {
    PassKey key;
    std::string_view description;
    std::vector<Binding> bindings;
    double milliseconds = 0;
    std::set<std::string_view> shaders;

    [[nodiscard]] TextureKey keyOf(const Binding& binding) const {
        return {key, binding.access.use, binding.access.slot};
    }
    /// The texture that stands for its result, if it writes any.
    [[nodiscard]] std::optional<TextureKey> mainOutput() const;
};

/// The passes of the last watched frame, and a copy of one of their textures.
class PassLog {
public:
    explicit PassLog(gl::Device& device) : texture_(device) {}

    /// Only for the open pass are resources named after their shaders, and those left out that no shader reads.
    std::optional<PassKey> open;
    std::optional<TextureKey> shown;

    // A frame calls these, in this order.
    void begin();
    void onProgram(const gl::ProgramSource& source, const gl::LinkedProgram& program);
    void afterPass(const FrameGraph& graph, PassOutline outline);
    /// With `steadied`, times are averaged with those of earlier frames.
    void finish(const FrameGraph& graph, bool steadied);

    [[nodiscard]] const std::vector<LoggedPass>& passes() const { return passes_; }
    /// Null if it did not run.
    [[nodiscard]] const LoggedPass* find(const PassKey& key) const;
    [[nodiscard]] const Binding* find(const TextureKey& key) const;
    /// The same texture after each pass that writes it.
    [[nodiscard]] std::vector<TextureKey> versionsOf(const TextureKey& key) const;
    /// Each named texture as the frame leaves it.
    [[nodiscard]] const std::map<std::string, TextureKey>& named() const { return named_; }

    /// It keeps its content through frames without its pass.
    TextureCopy& texture() { return texture_; }
    /// What it is a copy of.
    [[nodiscard]] const std::optional<TextureKey>& copied() const { return copied_; }

private:
    [[nodiscard]] std::vector<TextureKey> usesOf(int resource, bool onlyWrites) const;

    std::vector<LoggedPass> passes_;
    std::map<std::string, TextureKey> named_;
    std::map<PassKey, double> lastTimes_;
    std::map<std::string, int> occurrences_;
    std::set<GLuint> programs_;  // With their shaders, those of the running pass.
    std::set<std::string_view> shaders_;
    TextureCopy texture_;
    std::optional<TextureKey> copied_;
};

}  // namespace woodward
