#include "renderer/gl/program.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <fstream>
#include <thread>
#include <vector>

#include "renderer/gl/device.hpp"
#include "renderer/gl/shader_text.hpp"
#include "scenes/error.hpp"
#include "scenes/output_file.hpp"

namespace woodward::gl {
namespace {

struct ShaderStage {
    GLenum type;
    ShaderText text;
};

std::vector<ShaderStage> stagesOf(const ProgramSource& source, const std::string& defines,
                                  std::span<const ShaderFile> files) {
    std::vector<ShaderStage> stages;
    for (const auto& [type, path] : {std::pair<GLenum, std::string_view>{GL_COMPUTE_SHADER, source.compute},
                                     {GL_VERTEX_SHADER, source.vertex},
                                     {GL_FRAGMENT_SHADER, source.fragment}}) {
        if (!path.empty()) stages.push_back({type, ShaderText(path, defines + source.defines, files)});
    }
    return stages;
}

/// A cache file is this header and then the driver's binary. Drivers may crash on a damaged one, hence the checksum.
struct CacheHeader {
    uint64_t checksum;  // Of the binary, seeded with the format.
    uint64_t format;
};

bool linked(const Program& program) {
    GLint status = 0;
    glGetProgramiv(program.name(), GL_LINK_STATUS, &status);
    return status != 0;
}

std::string infoLog(GLuint name, PFNGLGETSHADERINFOLOGPROC get) {
    std::string log(4096, '\0');
    GLsizei length = 0;
    get(name, GLsizei(log.size()), &length, log.data());
    log.resize(length);
    return log;
}

/// It asks for no result, so that the driver can go on in threads of its own.
Program startCompiling(const std::vector<ShaderStage>& stages) {
    Program program(glCreateProgram());
    for (const ShaderStage& stage : stages) {
        const Shader shader(glCreateShader(stage.type));
        const char* text = stage.text.text().c_str();
        glShaderSource(shader.name(), 1, &text, nullptr);
        glCompileShader(shader.name());
        glAttachShader(program.name(), shader.name());
    }
    glProgramParameteri(program.name(), GL_PROGRAM_BINARY_RETRIEVABLE_HINT, GL_TRUE);
    glLinkProgram(program.name());
    return program;
}

std::string explainFailure(const Program& program, const std::vector<ShaderStage>& stages) {
    std::array<GLuint, 2> shaders{};
    glGetAttachedShaders(program.name(), shaders.size(), nullptr, shaders.data());
    for (const GLuint shader : std::span(shaders).first(stages.size())) {
        GLint compiled = 0;
        GLint type = 0;
        glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
        glGetShaderiv(shader, GL_SHADER_TYPE, &type);
        if (compiled == 0)
            return std::ranges::find(stages, GLenum(type), &ShaderStage::type)
                ->text.explain(infoLog(shader, glGetShaderInfoLog));
    }
    return stages.back().text.explain(infoLog(program.name(), glGetProgramInfoLog));
}

/// Empty if the file is missing, damaged, or refused by the driver.
Program loadBinary(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    CacheHeader header{};
    if (!stream.read(reinterpret_cast<char*>(&header), sizeof header)) return {};
    const std::string binary(std::istreambuf_iterator<char>(stream), {});
    if (XXH3_64bits_withSeed(binary.data(), binary.size(), header.format) != header.checksum) return {};

    Program program(glCreateProgram());
    glProgramBinary(program.name(), GLenum(header.format), binary.data(), GLsizei(binary.size()));
    return linked(program) ? std::move(program) : Program();
}

void storeBinary(const Program& program, const std::filesystem::path& file) {
    GLint length = 0;
    glGetProgramiv(program.name(), GL_PROGRAM_BINARY_LENGTH, &length);
    if (length == 0) return;
    std::vector<uint8_t> bytes(sizeof(CacheHeader) + length);
    uint8_t* binary = bytes.data() + sizeof(CacheHeader);
    GLenum format = 0;
    glGetProgramBinary(program.name(), length, nullptr, &format, binary);
    const CacheHeader header{XXH3_64bits_withSeed(binary, length, format), format};
    std::memcpy(bytes.data(), &header, sizeof header);

    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    try {
        OutputFile output(file);
        output.write(bytes);
        output.commit();
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): a cache that cannot be written only costs time.
    }
}

}  // namespace

std::string define(std::string_view name, int value) {
    return value == 0 ? "" : fmt::format("#define {} {}\n", name, value);
}

ProgramLibrary::ProgramLibrary(std::string driver, std::filesystem::path cacheFolder, std::string defines)
    : driver_(std::move(driver)), defines_(std::move(defines)), cacheFolder_(std::move(cacheFolder)) {
    if (GLAD_GL_KHR_parallel_shader_compile != 0) glMaxShaderCompilerThreadsKHR(std::thread::hardware_concurrency());
}

void ProgramLibrary::prepare(const ProgramSource& source) {
    if (programs_.contains(source) || started_.contains(source)) return;
    const std::vector<ShaderStage> stages = stagesOf(source, defines_, files_);
    std::string identity = driver_;
    for (const ShaderStage& stage : stages) identity += stage.text.text();
    const auto file = cacheFolder_ / fmt::format("{:016x}.program", XXH3_64bits(identity.data(), identity.size()));
    if (Program cached = cacheFolder_.empty() ? Program() : loadBinary(file)) {
        started_[source] = {std::move(cached)};
        return;
    }
    started_[source] = {startCompiling(stages), cacheFolder_.empty() ? "" : file};
    ++compiledCount_;
}

const LinkedProgram* ProgramLibrary::find(const ProgramSource& source) const {
    const auto known = programs_.find(source);
    return known == programs_.end() ? nullptr : &known->second;
}

const LinkedProgram& ProgramLibrary::get(const ProgramSource& source) {
    if (const LinkedProgram* known = find(source)) return *known;
    prepare(source);
    auto [program, file] = std::move(started_.extract(source).mapped());
    if (edits_ && !linked(program)) {
        fallenBack_[source] = explainFailure(program, stagesOf(source, defines_, files_));
        program = startCompiling(stagesOf(source, defines_, embeddedShaders()));
        file.clear();
    }
    if (!linked(program)) throw DeviceError(explainFailure(program, stagesOf(source, defines_, files_)));
    if (!file.empty()) storeBinary(program, file);
    LinkedProgram built{std::move(program)};
    if (!source.compute.empty()) glGetProgramiv(built.program.name(), GL_COMPUTE_WORK_GROUP_SIZE, &built.groupSize.x);
    return programs_.emplace(source, std::move(built)).first->second;
}

}  // namespace woodward::gl
