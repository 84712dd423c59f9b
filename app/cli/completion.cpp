#include "app/cli/completion.hpp"

#include <sstream>

#include "app/cli/command_line.hpp"
#include "scenes/builtin/builtin.hpp"

namespace woodward {
namespace {

using Words = std::vector<std::string>;

/// Taken from the help, so that no option can be missed here.
Words optionsOf(const std::string& command) {
    Words options;
    std::istringstream help(parseCommandLine({command, "--help"}).text);
    for (std::string line; std::getline(help, line);) {
        const size_t first = line.find_first_not_of(' ');
        const size_t start = line.find("--");
        if (start == std::string::npos || line[first] != '-' || start > 8) continue;
        options.push_back(line.substr(start, line.find(' ', start) - start));
    }
    return options;
}

/// The keys, and once one has been typed, its values.
Words assignmentsLike(const std::string& typed) {
    Words words;
    Settings().describe([&](const Setting& setting) {
        const std::string key = std::string(setting.key) + "=";
        if (!typed.starts_with(key)) {
            words.push_back(key);
        } else if (const auto* choice = std::get_if<Choice>(&setting.value)) {
            for (const std::string_view name : choice->names) words.push_back(key + std::string(name));
        } else if (std::holds_alternative<bool*>(setting.value)) {
            words.insert(words.end(), {key + "true", key + "false"});
        }
    });
    return words;
}

Words candidatesFor(const Words& arguments) {
    const std::string& typed = arguments.back();
    const std::string before = arguments.size() > 1 ? arguments[arguments.size() - 2] : "";
    if (before == "--set") return assignmentsLike(typed);
    if (before == "--preset") return {presetNames.begin(), presetNames.end()};
    if (before == "--env") return {environmentNames.begin(), environmentNames.end()};
    if (before == "--background") return {"env", "transparent"};
    if (before == "--aov" || before == "--expect-aov") return {"albedo=", "depth=", "id=", "normal=", "velocity="};
    if (typed.starts_with('-')) {
        return optionsOf(std::ranges::count(commandNames, arguments.front()) > 0 ? arguments.front() : "view");
    }
    if (typed.starts_with("builtin")) return {builtinSources.begin(), builtinSources.end()};
    return arguments.size() == 1 ? Words(commandNames.begin(), commandNames.end()) : Words();
}

}  // namespace

std::string completions(const Words& arguments) {
    if (arguments.empty()) return completions({""});
    std::string lines;
    for (const std::string& word : candidatesFor(arguments)) {
        if (word.starts_with(arguments.back())) lines += word + "\n";
    }
    return lines;
}

}  // namespace woodward
