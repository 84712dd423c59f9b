// The part of ProgramLibrary that swaps shaders while the program runs.
#include "renderer/gl/program.hpp"
#include "renderer/gl/shader_text.hpp"

namespace woodward::gl {
namespace {

bool readsAlike(const ProgramSource& source, std::span<const ShaderFile> a, std::span<const ShaderFile> b) {
    for (const std::string_view path : {source.compute, source.vertex, source.fragment}) {
        if (!path.empty() && ShaderText(path, "", a).text() != ShaderText(path, "", b).text()) return false;
    }
    return true;
}

}  // namespace

int ProgramLibrary::replaceShaders(std::shared_ptr<const ShaderEdits> edits) {
    ProgramLibrary trial(driver_, {}, defines_);
    trial.files_ = edits ? edits->files() : embeddedShaders();
    for (const ShaderFile& file : trial.files_) ShaderText(file.path, "", trial.files_);  // Finds missing includes.

    std::vector<ProgramSource> changed;
    for (const auto& [source, program] : programs_) {
        if (fallenBack_.contains(source) || !readsAlike(source, files_, trial.files_)) changed.push_back(source);
    }
    for (const ProgramSource& source : changed) trial.prepare(source);
    for (const ProgramSource& source : changed) trial.get(source);

    for (const ProgramSource& source : changed) programs_[source] = std::move(trial.programs_[source]);
    started_.clear();
    fallenBack_.clear();
    files_ = trial.files_;
    edits_ = std::move(edits);
    return int(changed.size());
}

ShaderEdits::ShaderEdits(std::map<std::string, std::string> texts) : texts_(std::move(texts)) {
    for (const auto& [path, text] : texts_) files_.push_back({path, text});
    for (const ShaderFile& file : embeddedShaders()) {
        if (!texts_.contains(std::string(file.path))) files_.push_back(file);
    }
}

}  // namespace woodward::gl
