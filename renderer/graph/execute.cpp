// Running a declared frame.
#include <algorithm>
#include <ranges>
#include <set>

#include "renderer/gl/raster_state.hpp"
#include "renderer/gpu.hpp"
#include "renderer/graph/barriers.hpp"
#include "renderer/graph/frame_graph.hpp"
#include "renderer/graph/watcher.hpp"

namespace woodward {
namespace {

void blank(const gl::Texture& texture) {
    const gl::TextureShape& shape = texture.shape();
    const bool stencil = shape.format == GL_DEPTH32F_STENCIL8;
    for (int level = 0; level < shape.levels; ++level) {
        glClearTexImage(texture.name(), level, stencil ? GL_DEPTH_STENCIL : gl::formatInfo(shape.format).layout,
                        stencil ? GL_FLOAT_32_UNSIGNED_INT_24_8_REV : GL_UNSIGNED_INT, nullptr);
    }
}

/// The conventions of every pass, undone at the end for whoever shares the context.
class FrameConventions {
public:
    explicit FrameConventions(const gl::VertexArray& vertexArray) {
        glClipControl(GL_UPPER_LEFT, GL_ZERO_TO_ONE);  // Top row first, and depth that is exact near zero.
        glBindVertexArray(vertexArray.name());
        glDisable(GL_SCISSOR_TEST);
    }
    ~FrameConventions() {
        glMemoryBarrier(GL_ALL_BARRIER_BITS);  // Readers and the next frame then owe nothing.
        gl::apply({});
        glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
        glBindVertexArray(0);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glUseProgram(0);
    }
    FrameConventions(const FrameConventions&) = delete;
    FrameConventions& operator=(const FrameConventions&) = delete;
};

}  // namespace

void FrameGraph::execute(std::span<const std::string> outputs, bool timed, PassWatcher* watcher) {
    watcher_ = watcher;
    for (const std::string& name : outputs) resources_[find(name).id].needed = true;
    markLivePasses();
    for (const std::string& name : outputs) realise(resources_[find(name).id]);

    if (constantBuffer_.bytes() < constants_.size()) constantBuffer_ = gl::Buffer(constants_.size());
    constantBuffer_.fill(constants_);

    const FrameConventions conventions(vertexArray_);
    BarrierTracker barriers;
    std::set<int> blanked;
    timer_.restart();
    if (timed) timer_.mark();
    for (const Step& step : steps_) {
        if (!step.live) continue;
        if (watcher != nullptr && watcher->wantsBlankTextures()) {
            for (const Access& access : step.pass.accesses) {
                if (access.use == Use::Constants) continue;
                Resource& resource = resources_[access.resource];
                if (!resource.needed || resource.isBuffer || resource.imported || resource.history != nullptr) continue;
                realise(resource);
                if (blanked.insert(access.resource).second) blank(*resource.texture);
            }
        }
        if (timed && watcher != nullptr) timer_.mark();
        glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, step.pass.name.c_str());
        runStep(step, barriers);
        glPopDebugGroup();
        if (timed) timer_.mark();
        if (watcher == nullptr) continue;
        // The pool has taken back what the pass was the last to use, but lends it only to the next.
        glMemoryBarrier(GL_ALL_BARRIER_BITS);
        watcher->afterPass(*this, outlineOf(step.pass));
    }
}

PassOutline FrameGraph::outlineOf(const Pass& pass) const {
    PassOutline outline{pass.name, pass.description};
    for (const Access& access : pass.accesses) {
        if (access.use == Use::Constants || !resources_[access.resource].needed) continue;
        const Resource& resource = resources_[access.resource];
        outline.bindings.push_back({.access = access,
                                    .name = resource.name,
                                    .shape = resource.isBuffer ? std::nullopt : std::optional(resource.shape),
                                    .bytes = resource.isBuffer ? resource.buffer->bytes() : 0});
    }
    return outline;
}

void FrameGraph::rewind(const Bookmark& bookmark) {
    resources_.resize(bookmark.resources);
    steps_.resize(bookmark.steps);
    constants_.resize(bookmark.constants);
    std::erase_if(names_, [&](const auto& entry) { return size_t(entry.second.id) >= bookmark.resources; });
    for (Resource& resource : resources_) {
        resource.needed = false;
        resource.lastUser = nullptr;
        if (resource.imported) continue;
        resource.texture = nullptr;
        resource.buffer = nullptr;
    }
    takeBackLoans();
}

void FrameGraph::markLivePasses() {
    for (Step& step : std::views::reverse(steps_)) {
        step.live = step.pass.servesLaterFrames || std::ranges::any_of(step.pass.accesses, [&](const Access& access) {
                        return writes(access.use) && resources_[access.resource].needed;
                    });
        if (!step.live) continue;
        for (const Access& access : step.pass.accesses) {
            if (access.use == Use::Constants || access.use == Use::OptionalColorTarget) continue;
            Resource& resource = resources_[access.resource];
            if (!resource.needed) resource.lastUser = &step.pass;
            resource.needed = true;
        }
    }
}

void FrameGraph::realise(Resource& resource) {
    if (resource.texture != nullptr || resource.buffer != nullptr) return;
    if (resource.isBuffer) {
        const BufferShape& shape = resource.bufferShape;
        resource.buffer = bufferPool_.acquire(shape, [&] { return gl::Buffer(shape.first, shape.second); });
    } else if (resource.history != nullptr) {
        gl::Texture& texture = resource.history->textures[resource.historySide];
        if (texture.name() == 0) texture = gl::Texture(resource.shape);
        resource.texture = &texture;
    } else {
        resource.texture = texturePool_.acquire(resource.shape, [&] { return gl::Texture(resource.shape); });
    }
}

void FrameGraph::runStep(const Step& step, BarrierTracker& barriers) {
    std::vector<BarrierTracker::Touch> touches;
    std::vector<Access> targets;
    std::vector<const Resource*> finished;
    for (const Access& access : step.pass.accesses) {
        if (access.use != Use::Constants) {
            Resource& resource = resources_[access.resource];
            if (!resource.needed) continue;
            realise(resource);
            if (resource.history != nullptr && writes(access.use)) resource.history->written = true;
            if (resource.lastUser == &step.pass) finished.push_back(&resource);
            touches.push_back(
                {resource.isBuffer ? static_cast<const void*>(resource.buffer) : resource.texture, access.use});
        }
        if (isTarget(access.use)) targets.push_back(access);
        bind(access);
    }
    if (!targets.empty()) bindTargets(targets);
    if (const GLbitfield barrier = barriers.before(touches); barrier != 0) glMemoryBarrier(barrier);

    step.run();

    for (const Resource* resource : finished) {
        texturePool_.release(resource->texture);
        bufferPool_.release(resource->buffer);
    }
}

void FrameGraph::bind(const Access& access) {
    if (access.use == Use::Constants) {
        glBindBufferRange(GL_UNIFORM_BUFFER, access.slot, constantBuffer_.name(), access.resource, access.extent);
        return;
    }
    const Resource& resource = resources_[access.resource];
    const GLuint buffer = resource.isBuffer ? resource.buffer->name() : 0;
    const GLuint texture = resource.isBuffer ? resource.buffer->texture() : resource.texture->name();
    switch (access.use) {
        case Use::Sample:
            glBindTextureUnit(access.slot, texture);
            glBindSampler(access.slot, access.unfiltered ? nearest_.name() : 0);
            if (access.unfiltered && device_.info().software && access.slot < gpu::depthSlot) {
                glBindImageTexture(gpu::firstFetchedImage + access.slot, texture, 0, GL_TRUE, 0, GL_READ_ONLY,
                                   resource.shape.format);
            }
            break;
        case Use::WriteImage:
            glBindImageTexture(access.slot, texture, access.extent, GL_TRUE, 0, GL_READ_WRITE,
                               access.asBits       ? GL_R32UI
                               : resource.isBuffer ? resource.buffer->texelFormat()
                                                   : resource.shape.format);
            break;
        case Use::ReadUniforms: glBindBufferRange(GL_UNIFORM_BUFFER, access.slot, buffer, 0, access.extent); break;
        case Use::ReadStorage:
        case Use::WriteStorage: glBindBufferBase(GL_SHADER_STORAGE_BUFFER, access.slot, buffer); break;
        case Use::Commands:
            glBindBuffer(GL_DRAW_INDIRECT_BUFFER, buffer);
            glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, buffer);
            break;
        case Use::Indices: glVertexArrayElementBuffer(vertexArray_.name(), buffer); break;
        default: break;
    }
}

void FrameGraph::bindTargets(const std::vector<Access>& targets) {
    std::vector<GLuint> attachments;  // Pairs of attachment point and texture.
    std::vector<GLenum> drawBuffers;
    for (const Access& target : targets) {
        const Resource& resource = resources_[target.resource];
        GLenum point =
            resource.shape.format == GL_DEPTH32F_STENCIL8 ? GL_DEPTH_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT;
        if (target.use == Use::ColorTarget || target.use == Use::OptionalColorTarget) {
            drawBuffers.resize(std::max<size_t>(drawBuffers.size(), target.slot + 1), GL_NONE);
            point = drawBuffers[target.slot] = GL_COLOR_ATTACHMENT0 + target.slot;
        }
        attachments.insert(attachments.end(), {point, resource.texture->name()});
    }
    gl::Framebuffer& framebuffer = framebuffers_[attachments];
    if (!framebuffer) {
        framebuffer = gl::makeFramebuffer();
        for (size_t i = 0; i < attachments.size(); i += 2) {
            glNamedFramebufferTexture(framebuffer.name(), attachments[i], attachments[i + 1], 0);
        }
        glNamedFramebufferDrawBuffers(framebuffer.name(), GLsizei(drawBuffers.size()), drawBuffers.data());
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    const glm::ivec2 size = resources_[targets[0].resource].shape.size;
    glViewport(0, 0, size.x, size.y);
}

}  // namespace woodward
