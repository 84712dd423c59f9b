#include "app/viewer/inspector/pass_log.hpp"

#include <algorithm>
#include <array>

namespace woodward {
namespace {

/// By the slot, and the use that stands for its kind.
using GlslNames = std::map<std::pair<Use, unsigned>, std::string>;

void addGlslNames(GlslNames& names, GLuint program) {
    for (const GLenum kind : {GL_UNIFORM, GL_UNIFORM_BLOCK, GL_SHADER_STORAGE_BLOCK}) {
        GLint count = 0;
        glGetProgramInterfaceiv(program, kind, GL_ACTIVE_RESOURCES, &count);
        for (GLint index = 0; index < count; ++index) {
            const auto property = [&](GLenum which) {
                GLint value = 0;
                glGetProgramResourceiv(program, kind, index, 1, &which, 1, nullptr, &value);
                return value;
            };
            std::array<char, 64> name{};
            glGetProgramResourceName(program, kind, index, name.size(), nullptr, name.data());
            if (kind != GL_UNIFORM) {
                const Use use = kind == GL_UNIFORM_BLOCK ? Use::ReadUniforms : Use::ReadStorage;
                names.try_emplace({use, property(GL_BUFFER_BINDING)}, name.data());
                continue;
            }
            const GLint type = property(GL_TYPE);
            const bool image = type >= GL_IMAGE_1D && type <= GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY;
            const bool sampler = (type >= GL_SAMPLER_1D && type <= GL_SAMPLER_CUBE_SHADOW) ||
                                 (type >= GL_INT_SAMPLER_1D && type <= GL_UNSIGNED_INT_SAMPLER_BUFFER) ||
                                 type == GL_SAMPLER_CUBE_MAP_ARRAY;
            if ((!image && !sampler) || property(GL_LOCATION) < 0) continue;
            GLint slot = 0;
            glGetUniformiv(program, property(GL_LOCATION), &slot);
            names.try_emplace({image ? Use::WriteImage : Use::Sample, slot}, name.data());
        }
    }
}

/// Empty for what only a shader can name.
std::string fixedFunctionName(Use use) {
    switch (use) {
        case Use::Commands: return "indirect commands";
        case Use::Indices: return "indices";
        case Use::ColorTarget:
        case Use::OptionalColorTarget: return "colour target";
        case Use::DepthTarget:
        case Use::DepthTest: return "depth target";
        case Use::CopyFrom: return "source";
        case Use::CopyTo: return "destination";
        default: return "";
    }
}

/// Passes declare whole libraries of resources, of which their shaders use a part.
void nameAfterShaders(LoggedPass& pass, const std::set<GLuint>& programs, const std::optional<TextureKey>& shown) {
    GlslNames names;
    for (const GLuint program : programs) addGlslNames(names, program);
    std::vector<Binding> used;
    for (Binding& binding : pass.bindings) {
        const Use use = binding.access.use;
        std::string name = fixedFunctionName(use);
        if (name.empty()) name = names[{use == Use::WriteStorage ? Use::ReadStorage : use, binding.access.slot}];
        const bool listed = std::ranges::any_of(used, [&](const Binding& other) {
            return other.access.resource == binding.access.resource && writes(other.access.use) == writes(use);
        });
        const bool onShow = binding.shape && pass.keyOf(binding) == shown;
        if (!onShow && (listed || (name.empty() && !writes(use)))) continue;
        if (binding.name.empty()) binding.name = name.empty() ? "unused" : name;
        used.push_back(std::move(binding));
    }
    pass.bindings = std::move(used);
}

}  // namespace

std::optional<TextureKey> LoggedPass::mainOutput() const {
    const auto found = std::ranges::find_if(
        bindings, [](const Binding& binding) { return binding.shape && writes(binding.access.use); });
    return found != bindings.end() ? std::optional(keyOf(*found)) : std::nullopt;
}

void PassLog::begin() {
    passes_.clear();
    occurrences_.clear();
    programs_.clear();
    shaders_.clear();
    if (shown) return;
    texture_.clear();
    copied_.reset();
}

void PassLog::onProgram(const gl::ProgramSource& source, const gl::LinkedProgram& program) {
    programs_.insert(program.program.name());
    shaders_.insert({source.compute, source.vertex, source.fragment});
    shaders_.erase("");
}

void PassLog::afterPass(const FrameGraph& graph, PassOutline outline) {
    LoggedPass pass{.key = {outline.name, occurrences_[outline.name]++},
                    .description = outline.description,
                    .bindings = std::move(outline.bindings),
                    .shaders = std::exchange(shaders_, {})};
    for (const Binding& binding : pass.bindings) {
        if (!binding.shape || pass.keyOf(binding) != shown) continue;
        texture_.copy(graph[TextureHandle{binding.access.resource}]);
        copied_ = shown;
    }
    if (pass.key == open) nameAfterShaders(pass, programs_, shown);
    programs_.clear();
    passes_.push_back(std::move(pass));
}

void PassLog::finish(const FrameGraph& graph, bool steadied) {
    constexpr double keptShare = 0.8;
    const std::vector<double> times = graph.passTimes();
    const std::map<PassKey, double> before = std::exchange(lastTimes_, {});
    for (size_t i = 0; i < times.size(); ++i) {
        LoggedPass& pass = passes_[i];
        const auto last = before.find(pass.key);
        // A time that was far longer included the compiling of a shader.
        const bool continues = steadied && last != before.end() && last->second < 4 * times[i];
        lastTimes_[pass.key] = pass.milliseconds = continues ? glm::mix(times[i], last->second, keptShare) : times[i];
    }

    named_.clear();
    for (const std::string& name : graph.textureNames()) {
        const int id = graph.find(name).id;
        if (const std::vector<TextureKey> written = usesOf(id, true); !written.empty()) {
            named_[name] = written.back();
        } else if (const std::vector<TextureKey> read = usesOf(id, false); !read.empty()) {
            named_[name] = read.front();
        }
    }
}

const LoggedPass* PassLog::find(const PassKey& key) const {
    const auto found = std::ranges::find(passes_, key, &LoggedPass::key);
    return found != passes_.end() ? &*found : nullptr;
}

const Binding* PassLog::find(const TextureKey& key) const {
    const LoggedPass* pass = find(key.pass);
    if (pass == nullptr) return nullptr;
    const auto found = std::ranges::find_if(
        pass->bindings, [&](const Binding& binding) { return binding.shape && pass->keyOf(binding) == key; });
    return found != pass->bindings.end() ? &*found : nullptr;
}

std::vector<TextureKey> PassLog::versionsOf(const TextureKey& key) const {
    const Binding* binding = find(key);
    return binding != nullptr ? usesOf(binding->access.resource, true) : std::vector<TextureKey>();
}

std::vector<TextureKey> PassLog::usesOf(int resource, bool onlyWrites) const {
    std::vector<TextureKey> uses;
    for (const LoggedPass& pass : passes_) {
        const auto found = std::ranges::find_if(pass.bindings, [&](const Binding& binding) {
            return binding.access.resource == resource && (!onlyWrites || writes(binding.access.use));
        });
        if (found != pass.bindings.end()) uses.push_back(pass.keyOf(*found));
    }
    return uses;
}

}  // namespace woodward
