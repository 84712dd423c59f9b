#pragma once

#include <array>
#include <functional>
#include <map>
#include <span>
#include <string>

#include "renderer/gl/device.hpp"
#include "renderer/graph/access.hpp"
#include "renderer/graph/pass_record.hpp"
#include "renderer/graph/pass_timer.hpp"
#include "renderer/graph/pool.hpp"

namespace woodward {

class PassWatcher;
struct PassOutline;

struct Pass {
    std::string name;
    std::string_view description;
    Accesses accesses;
    bool servesLaterFrames = false;  ///< It runs even if nothing in this frame needs it.
    /// Prepares the programs that it will use, so that the driver can build those of the whole frame at once.
    std::function<void(gl::ProgramLibrary&)> prepare;
};

/// A texture that outlives the frame: `previous` is what was last written as `current`.
struct History {
    TextureHandle previous;
    TextureHandle current;
    bool valid = false;  ///< False until it has been written, and again after a reset.
};

/// Each frame declares its resources and passes anew. The graph runs, in that order, the passes that the outputs
/// need. It binds their resources, places barriers, and lends textures to those that overlap in no pass.
class FrameGraph {
public:
    explicit FrameGraph(gl::Device& device);

    /// While it lives, passes and textures get its name before theirs, so that another view can use the same effects.
    class Scope {
    public:
        Scope(FrameGraph& graph, const std::string& name) : graph_(graph), outer_(graph.prefix_) {
            graph.prefix_ += name + "/";
        }
        ~Scope() { graph_.prefix_.swap(outer_); }
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        FrameGraph& graph_;
        std::string outer_;
    };

    /// Forgets the last frame's declarations. With `resetHistory`, no history is valid in the new frame.
    void beginFrame(bool resetHistory);

    /// Its content is undefined until a pass writes it.
    TextureHandle createTexture(const std::string& name, const gl::TextureShape& shape);
    BufferHandle createBuffer(size_t bytes, GLenum texelFormat = GL_NONE);
    TextureHandle import(const gl::Texture& texture, const std::string& name = "");
    BufferHandle import(const gl::Buffer& buffer);
    /// It lasts for as long as every frame asks for it with the same shape.
    History history(const std::string& name, const gl::TextureShape& shape);
    /// Gives a texture one more name, by which it can be an output.
    void alias(const std::string& name, TextureHandle texture);

    /// A uniform block. All of a frame's blocks are uploaded together.
    template <class Block>
    Access constants(unsigned slot, const Block& block) {
        return addConstants(slot, std::as_bytes(std::span(&block, 1)));
    }

    void addPass(Pass pass, std::function<void()> run);
    /// A pass of one dispatch, of at least the given number of threads.
    void addCompute(Pass pass, gl::ProgramSource program, glm::ivec3 threads);
    void addCompute(Pass pass, gl::ProgramSource program, glm::ivec2 threads);
    /// For shaders that find their place by linearThread() or linearGroup().
    void addCompute(Pass pass, gl::ProgramSource program, size_t threads);

    /// Runs the frame. Throws InputError if an output is not among textureNames().
    void execute(std::span<const std::string> outputs, bool timed = false, PassWatcher* watcher = nullptr);

    /// How much of the frame has been declared.
    struct Bookmark {
        size_t resources = 0;
        size_t steps = 0;
        size_t constants = 0;
    };
    [[nodiscard]] Bookmark bookmark() const { return {resources_.size(), steps_.size(), constants_.size()}; }
    /// Forgets what was declared after a bookmark, and lets the rest run again on the same history.
    void rewind(const Bookmark& bookmark);

    // For running passes, and for the outputs afterwards.
    const gl::LinkedProgram& use(const gl::ProgramSource& program);
    [[nodiscard]] const gl::Texture& operator[](TextureHandle texture) const;
    [[nodiscard]] const gl::Buffer& operator[](BufferHandle buffer) const;
    [[nodiscard]] bool needed(TextureHandle texture) const { return resources_[texture.id].needed; }
    [[nodiscard]] TextureHandle find(const std::string& name) const;

    [[nodiscard]] const gl::TextureShape& shape(TextureHandle texture) const { return resources_[texture.id].shape; }
    [[nodiscard]] std::vector<std::string> textureNames() const;
    /// The passes that ran. Those of one name count as one. If they were timed, this waits for them.
    [[nodiscard]] std::vector<PassRecord> records() const;
    /// Milliseconds for each pass that ran, whatever its name. Empty unless they were timed.
    [[nodiscard]] std::vector<double> passTimes() const;
    [[nodiscard]] gl::Device& device() const { return device_; }

private:
    using BufferShape = std::pair<size_t, GLenum>;

    struct HistoryTextures {
        gl::TextureShape shape;
        std::array<gl::Texture, 2> textures;  // The previous one first. Made when first needed.
        bool valid = false;
        bool declared = false;
        bool written = false;
    };

    struct Resource {
        bool isBuffer = false;
        gl::TextureShape shape;
        BufferShape bufferShape;
        const gl::Texture* texture = nullptr;
        const gl::Buffer* buffer = nullptr;
        HistoryTextures* history = nullptr;
        int historySide = 0;
        bool imported = false;
        std::string name;  // Its first.
        bool needed = false;
        const Pass* lastUser = nullptr;  // Null for outputs, which are kept.
    };

    struct Step {
        Pass pass;
        std::function<void()> run;
        bool live = false;
    };

    int add(const Resource& resource, const std::string& name = "");
    Access addConstants(unsigned slot, std::span<const std::byte> bytes);
    void addDispatch(Pass pass, gl::ProgramSource program, std::function<glm::uvec3(glm::ivec3 groupSize)> groupsFor);
    void takeBackLoans();
    [[nodiscard]] PassOutline outlineOf(const Pass& pass) const;
    void markLivePasses();
    void realise(Resource& resource);
    void runStep(const Step& step, class BarrierTracker& barriers);
    void bind(const Access& access);
    void bindTargets(const std::vector<Access>& targets);

    gl::Device& device_;
    std::vector<Resource> resources_;
    std::map<std::string, TextureHandle> names_;
    std::string prefix_;
    bool prepared_ = false;
    std::vector<Step> steps_;
    std::vector<std::byte> constants_;

    Pool<gl::Texture, gl::TextureShape> texturePool_;
    Pool<gl::Buffer, BufferShape> bufferPool_;
    std::map<std::string, HistoryTextures> histories_;
    std::map<std::vector<GLuint>, gl::Framebuffer> framebuffers_;
    gl::Buffer constantBuffer_;
    gl::VertexArray vertexArray_;
    gl::Sampler nearest_ = gl::makeSampler({.magnify = GL_NEAREST, .minify = GL_NEAREST});
    PassTimer timer_;
    PassWatcher* watcher_ = nullptr;  // Of the last run.
};

}  // namespace woodward
