// GLSL as the driver gets it: the embedded files with their includes resolved.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace woodward::gl {

struct ShaderFile {
    std::string_view path;  ///< Under shaders/.
    std::string_view text;
};

/// Every file of shaders/, as it was at build time.
std::span<const ShaderFile> embeddedShaders();

/// The embedded shaders, with some replaced or added.
class ShaderEdits {
public:
    /// Texts by their paths under shaders/.
    explicit ShaderEdits(std::map<std::string, std::string> texts);
    ShaderEdits(const ShaderEdits&) = delete;
    ShaderEdits& operator=(const ShaderEdits&) = delete;

    [[nodiscard]] std::span<const ShaderFile> files() const { return files_; }

private:
    std::map<std::string, std::string> texts_;
    std::vector<ShaderFile> files_;
};

class ShaderText {
public:
    /// Each `#include "shaders/PATH"` is replaced by that file the first time, and by nothing after that.
    ShaderText(std::string_view path, std::string_view defines, std::span<const ShaderFile> files = embeddedShaders());

    [[nodiscard]] const std::string& text() const { return text_; }

    /// A compiler's log on one line, with its line numbers turned into files and lines.
    [[nodiscard]] std::string explain(const std::string& log) const;

private:
    struct Origin {
        std::string_view path;
        int line;
    };
    void append(std::string_view path, std::string_view text);
    void include(std::string_view path);

    std::span<const ShaderFile> files_;
    std::vector<std::string_view> included_;
    std::string text_;
    std::vector<Origin> origins_;  // One for each line of text_: drivers disagree about #line.
};

}  // namespace woodward::gl
