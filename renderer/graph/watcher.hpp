// Looking into a frame while it runs.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "renderer/gl/program.hpp"
#include "renderer/graph/access.hpp"

namespace woodward {

/// A resource as one pass uses it.
struct Binding {
    Access access;
    std::string name;                       ///< Empty unless the frame gave it one.
    std::optional<gl::TextureShape> shape;  ///< Empty for a buffer.
    size_t bytes = 0;                       ///< Of a buffer.
};

/// A pass that has just run.
struct PassOutline {
    std::string name;
    std::string_view description;
    std::vector<Binding> bindings;  ///< All but its constants.
};

class PassWatcher {
public:
    PassWatcher() = default;
    PassWatcher(const PassWatcher&) = delete;
    PassWatcher& operator=(const PassWatcher&) = delete;
    virtual ~PassWatcher() = default;

    /// Whether lent textures should start as zeros, and not with what their last borrower left.
    [[nodiscard]] virtual bool wantsBlankTextures() const = 0;
    /// The running pass uses this program.
    virtual void onProgram(const gl::ProgramSource& source, const gl::LinkedProgram& program) = 0;
    /// The graph still holds what the pass read and wrote, and no barrier is owed. What is done here is not timed.
    virtual void afterPass(const class FrameGraph& graph, PassOutline pass) = 0;
};

}  // namespace woodward
