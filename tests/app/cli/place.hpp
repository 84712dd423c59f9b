#pragma once

#include <algorithm>

#include "tests/app/cli/shell.hpp"
#include "tests/support/catch.hpp"

namespace woodward::test {

inline constexpr const char* withoutGl = "__EGL_VENDOR_LIBRARY_FILENAMES=absent.json";

/// A folder with triangle.gltf in it, to run the program in.
struct Place {
    Place() { writeTriangleScene(folder); }

    [[nodiscard]] Outcome run(const std::string& arguments, const std::string& environment = "") const {
        return runShell(folder.path(), environment + " " + shellQuoted(WOODWARD_PROGRAM) + " " + arguments);
    }
    /// A whole script, in which `woodward` is the program.
    [[nodiscard]] Outcome script(const std::string& text) const {
        const std::string programs = std::filesystem::path(WOODWARD_PROGRAM).parent_path();
        return runShell(folder.path(), "PATH=" + shellQuoted(programs) + ":$PATH; " + text);
    }
    [[nodiscard]] std::string read(const std::string& name) const { return contentsOf(folder / name); }
    [[nodiscard]] bool has(const std::string& name) const { return std::filesystem::exists(folder / name); }
    [[nodiscard]] auto newFileCount() const {
        return std::distance(std::filesystem::directory_iterator(folder.path()), {}) - 2;
    }

    ScratchFolder folder;
};

inline void checkRefusal(const Outcome& outcome, int status, const std::string& cause) {
    CHECK(outcome.status == status);
    CHECK_THAT(outcome.error, ContainsSubstring("woodward: ") && ContainsSubstring(cause));
    CHECK(std::ranges::count(outcome.error, '\n') == 1);
}

}  // namespace woodward::test
