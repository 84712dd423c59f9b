// Checks every shader with glslangValidator, which is stricter than any one driver: once plain, and once with every
// macro that it tests switched on.
#include <fmt/format.h>

#include <cstdio>
#include <regex>

#include "renderer/gl/program.hpp"
#include "renderer/gl/shader_text.hpp"
#include "tests/support/scratch_folder.hpp"

namespace {

using namespace woodward;

std::string everyMacroOn(const std::string& text) {
    std::string defines =
        gl::define("FEATURES", 0x7ffffffe) + gl::define("TEXTURES", 0x7fffffff) + gl::define("UV_SETS", 8);
    const std::regex tested(R"(#ifdef (\w+))");
    for (std::sregex_iterator match(text.begin(), text.end(), tested); match != std::sregex_iterator(); ++match) {
        defines += gl::define((*match)[1].str(), 1);
    }
    return defines;
}

bool isValid(const gl::ShaderText& shader, const std::string& ending) {
    const test::ScratchFolder folder;
    const std::string source = folder.write("shader" + ending, shader.text());
    const std::string log = folder / "log";
    if (std::system(fmt::format("glslangValidator '{}' > '{}'", source, log).c_str()) == 0) return true;
    std::ifstream stream(log);
    fmt::print(stderr, "{}\n", shader.explain({std::istreambuf_iterator<char>(stream), {}}));
    return false;
}

}  // namespace

int main() try {
    int checked = 0;
    int failed = 0;
    for (const gl::ShaderFile& file : gl::embeddedShaders()) {
        const std::string ending = std::filesystem::path(file.path).extension();
        if (ending == ".glsl" || ending == ".h") continue;
        const gl::ShaderText plain(file.path, "");
        ++checked;
        if (!isValid(plain, ending) || !isValid({file.path, everyMacroOn(plain.text())}, ending)) ++failed;
    }
    fmt::print("{} of {} shaders are valid\n", checked - failed, checked);
    return failed == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
