// Declaring a frame. execute.cpp runs it.
#include "renderer/graph/frame_graph.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <memory>

#include "renderer/gpu.hpp"
#include "renderer/graph/watcher.hpp"
#include "scenes/error.hpp"

namespace woodward {

FrameGraph::FrameGraph(gl::Device& device)
    : device_(device), vertexArray_(gl::makeVertexArray()), timer_(device.info().software) {}

void FrameGraph::beginFrame(bool resetHistory) {
    resources_.clear();
    names_.clear();
    steps_.clear();
    constants_.clear();
    takeBackLoans();
    if (resetHistory) framebuffers_.clear();  // An imported target may be a new texture with an old one's GL name.

    std::erase_if(histories_, [](const auto& entry) { return !entry.second.declared; });
    for (auto& [name, history] : histories_) {
        if (history.written) std::swap(history.textures[0], history.textures[1]);
        history.valid = (history.valid || history.written) && !resetHistory;
        history.declared = history.written = false;
    }
}

void FrameGraph::takeBackLoans() {
    prepared_ = false;
    bufferPool_.nextFrame();
    if (texturePool_.nextFrame()) framebuffers_.clear();
}

int FrameGraph::add(const Resource& resource, const std::string& name) {
    resources_.push_back(resource);
    const int id = int(resources_.size()) - 1;
    if (!name.empty()) alias(name, {id});
    return id;
}

TextureHandle FrameGraph::createTexture(const std::string& name, const gl::TextureShape& shape) {
    return {add({.shape = shape}, name)};
}

BufferHandle FrameGraph::createBuffer(size_t bytes, GLenum texelFormat) {
    return {add({.isBuffer = true, .bufferShape = {bytes, texelFormat}})};
}

TextureHandle FrameGraph::import(const gl::Texture& texture, const std::string& name) {
    return {add({.shape = texture.shape(), .texture = &texture, .imported = true}, name)};
}

BufferHandle FrameGraph::import(const gl::Buffer& buffer) {
    return {add({.isBuffer = true, .buffer = &buffer, .imported = true})};
}

History FrameGraph::history(const std::string& name, const gl::TextureShape& shape) {
    HistoryTextures& kept = histories_[prefix_ + name];
    if (kept.shape != shape) kept = {.shape = shape};
    kept.declared = true;
    return {
        .previous = {add({.shape = shape, .history = &kept, .historySide = 0, .name = prefix_ + name + " (previous)"})},
        .current = {add({.shape = shape, .history = &kept, .historySide = 1}, name)},
        .valid = kept.valid};
}

void FrameGraph::alias(const std::string& name, TextureHandle texture) {
    names_[prefix_ + name] = texture;
    std::string& first = resources_[texture.id].name;
    if (first.empty()) first = prefix_ + name;
}

Access FrameGraph::addConstants(unsigned slot, std::span<const std::byte> bytes) {
    constexpr size_t alignment = 256;  // The most that GL may ask for.
    const size_t offset = constants_.size();
    const size_t size = (bytes.size() + alignment - 1) / alignment * alignment;
    constants_.resize(offset + size);
    std::ranges::copy(bytes, &constants_[offset]);
    return {Use::Constants, int(offset), slot, int(size)};
}

void FrameGraph::addPass(Pass pass, std::function<void()> run) {
    pass.name.insert(0, prefix_);
    steps_.push_back({std::move(pass), std::move(run)});
}

void FrameGraph::addDispatch(Pass pass, gl::ProgramSource program, std::function<glm::uvec3(glm::ivec3)> groupsFor) {
    const auto source = std::make_shared<const gl::ProgramSource>(std::move(program));
    pass.prepare = [source](gl::ProgramLibrary& library) { library.prepare(*source); };
    addPass(std::move(pass), [this, source, groupsFor = std::move(groupsFor)] {
        const glm::uvec3 groups = groupsFor(use(*source).groupSize);
        if (groups.y > 0) glDispatchCompute(groups.x, groups.y, groups.z);
    });
}

void FrameGraph::addCompute(Pass pass, gl::ProgramSource program, glm::ivec3 threads) {
    addDispatch(std::move(pass), std::move(program),
                [threads](glm::ivec3 size) { return glm::uvec3((threads + size - 1) / size); });
}

void FrameGraph::addCompute(Pass pass, gl::ProgramSource program, glm::ivec2 threads) {
    addCompute(std::move(pass), std::move(program), glm::ivec3(threads, 1));
}

void FrameGraph::addCompute(Pass pass, gl::ProgramSource program, size_t threads) {
    addDispatch(std::move(pass), std::move(program), [threads](glm::ivec3 size) {
        const size_t groups = (threads + size.x - 1) / size.x;
        const size_t rows = (groups + gpu::mostGroupsInRow - 1) / gpu::mostGroupsInRow;
        return glm::uvec3(rows > 0 ? (groups + rows - 1) / rows : 0, rows, 1);
    });
}

const gl::LinkedProgram& FrameGraph::use(const gl::ProgramSource& program) {
    gl::ProgramLibrary& library = device_.programs();
    const gl::LinkedProgram* linked = library.find(program);
    // One program that is missing is seldom alone.
    if (linked == nullptr && !std::exchange(prepared_, true)) {
        for (const Step& step : steps_) {
            if (step.live && step.pass.prepare) step.pass.prepare(library);
        }
    }
    if (linked == nullptr) linked = &library.get(program);
    glUseProgram(linked->program.name());
    if (watcher_ != nullptr) watcher_->onProgram(program, *linked);
    return *linked;
}

const gl::Texture& FrameGraph::operator[](TextureHandle texture) const {
    const gl::Texture* object = resources_[texture.id].texture;
    if (object == nullptr) throw InputError("a texture was read that is not an output of the frame");
    return *object;
}

const gl::Buffer& FrameGraph::operator[](BufferHandle buffer) const {
    return *resources_[buffer.id].buffer;
}

TextureHandle FrameGraph::find(const std::string& name) const {
    const auto found = names_.find(name);
    if (found == names_.end()) {
        throw InputError("no buffer '{}': this frame has {}", name, fmt::join(textureNames(), ", "));
    }
    return found->second;
}

std::vector<std::string> FrameGraph::textureNames() const {
    std::vector<std::string> names;
    names.reserve(names_.size());
    for (const auto& [name, texture] : names_) names.push_back(name);
    return names;
}

std::vector<double> FrameGraph::passTimes() const {
    const std::vector<double> intervals = timer_.intervals();
    std::vector<double> times;
    const size_t stride = watcher_ != nullptr ? 2 : 1;  // A watcher's turn comes before each pass's.
    for (size_t i = stride - 1; i < intervals.size(); i += stride) times.push_back(intervals[i]);
    return times;
}

std::vector<PassRecord> FrameGraph::records() const {
    const std::vector<double> times = passTimes();
    std::vector<PassRecord> records;
    for (size_t index = 0; const Step& step : steps_) {
        if (!step.live) continue;
        auto record = std::ranges::find(records, step.pass.name, &PassRecord::name);
        if (record == records.end()) record = records.insert(record, {step.pass.name, step.pass.description});
        if (!times.empty()) record->milliseconds += times[index++];
    }
    return records;
}

}  // namespace woodward
