#include "app/cli/command_line.hpp"

#include <CLI/CLI.hpp>

#include "app/cli/option_values.hpp"
#include "app/pipeline/settings_file.hpp"
#include "scenes/error.hpp"
#include "scenes/image/encode.hpp"

namespace woodward {
namespace {

/// In the order of Command.
constexpr std::array<std::string_view, 5> commandNames{"view", "capture", "bench", "info", "settings"};

using Text = const std::string&;
using TextHandler = std::function<void(Text)>;

/// An option with one value. If it is given again the last one wins, so that scripts can add to a command.
CLI::Option* addOption(CLI::App& command, Text name, Text value, Text help, const TextHandler& handle) {
    return command.add_option_function(name, handle, help)->type_name(value)->take_last();
}

/// An option that can be repeated, with one value each time. Handlers run in the order that options were added.
CLI::Option* addRepeatable(CLI::App& command, Text name, Text value, Text help, const TextHandler& handle) {
    const auto handleEach = [handle](const std::vector<std::string>& texts) { std::ranges::for_each(texts, handle); };
    CLI::Option* option = command.add_option_function<std::vector<std::string>>(name, handleEach, help);
    return option->type_name(value)->allow_extra_args(false);
}

void addSceneOptions(CLI::App& command, Invocation& invocation) {
    Request& request = invocation.request;
    command.option_defaults()->group("Scene");
    command.add_option("SCENE", request.source, "A scene file, or builtin:NAME")->type_name("");
    addOption(command, "--scene", "INDEX|NAME", "One of the file's scenes",
              [&](Text text) { request.load.scene = text; });
    addOption(command, "--variant", "INDEX|NAME", "A material variant",
              [&](Text text) { request.load.variant = text; });
    command.add_flag("--allow-missing-textures", request.load.allowMissingTextures, "Warn of them instead of failing");
}

void addPictureOptions(CLI::App& command, Shot& shot) {
    command.option_defaults()->group("Picture");
    addOption(command, "--size", "WxH", "Pixels (default 1280x720)", [&](Text text) { shot.size = parseSize(text); });
    CLI::Option* camera = addOption(command, "--camera", "INDEX|NAME", "A camera of the scene (default: its first)",
                                    [&](Text text) { shot.camera = text; });
    addOption(command, "--eye", "X,Y,Z", "Where a free camera is, with +Y up", [&](Text text) {
        shot.eye = parsePoint("--eye", text);
    })->excludes(camera);
    addOption(command, "--target", "X,Y,Z", "What a free camera looks at", [&](Text text) {
        shot.target = parsePoint("--target", text);
        if (shot.target == shot.eye) throw InputError("--eye and --target are the same point");
    })->excludes(camera);
    addOption(command, "--fov", "DEG", "Vertical field of view",
              [&](Text text) { shot.fovDegrees = parseNumber("--fov", text, minFovDegrees, maxFovDegrees); });
    addOption(command, "--env", "NAME|FILE", "Light from afar: auto, none, white, studio, or a .hdr or .exr file",
              [&](Text text) { shot.environment = parseEnvironment(text); });
    addOption(command, "--background", "WHAT", "Where nothing is hit: env, transparent or a linear R,G,B",
              [&](Text text) { shot.background = parseBackground(text); });
}

void addTimeOptions(CLI::App& command, Shot& shot) {
    constexpr double maxSeconds = 1e9;
    command.option_defaults()->group("Time");
    addOption(command, "--animation", "INDEX|NAME", "A clip, or none for the rest pose (default: the first)",
              [&](Text text) { shot.animation = text; });
    addOption(command, "--time", "SECONDS", "The moment pictured (default 0)",
              [&](Text text) { shot.time = parseNumber("--time", text, -maxSeconds, maxSeconds); });
    addOption(command, "--frames", "N", "Frames up to the picture (default: enough to converge; bench: 100)",
              [&](Text text) { shot.frames = parseInteger("--frames", text, 1, maxShotFrames); });
    command.add_flag("--play", shot.play, "Run the scene during those frames, ending on --time");
    addOption(command, "--fps", "F", "Frames a second of --play (default 60)",
              [&](Text text) { shot.fps = parseNumber("--fps", text, 0.001, 100'000); });
    addOption(command, "--reference", "N", "Ground truth: average N plain renders",
              [&](Text text) { shot.reference = parseInteger("--reference", text, 1, maxShotFrames); });
}

void addSettingOptions(CLI::App& command, Request& request) {
    command.option_defaults()->group("Settings (later wins: preset, scene, file, --set)");
    addOption(command, "--preset", "NAME", "bare, fast, default or cinematic",
              [&](Text text) { request.settings.preset = Preset(parseChoice("--preset", text, presetNames)); });
    addRepeatable(command, "--settings", "FILE", "A JSON file of settings", [&](Text text) {
        for (const Assignment& assignment : readSettingsFile(text)) addAssignment(request, assignment);
    });
    addRepeatable(command, "--set", "KEY=VALUE", "One of 'woodward settings', or such as material.Face.model=skin",
                  [&](Text text) { addAssignment(request, parseAssignment(text)); });
}

void addRequestOptions(CLI::App& command, Invocation& invocation) {
    addSceneOptions(command, invocation);
    addPictureOptions(command, invocation.request.shot);
    addTimeOptions(command, invocation.request.shot);
    addSettingOptions(command, invocation.request);
}

void addOutputOptions(CLI::App& command, std::vector<OutputRequest>& outputs) {
    const auto add = [&outputs](Text name, Text file) {
        const bool floats = holdsFloats(imageFormatOf(file));
        outputs.push_back({name == "color" && !floats ? "display" : name, file});
    };
    addRepeatable(command, "-o,--output", "FILE", "The picture: .png or .jpg as displayed, .exr or .npy as radiance",
                  [add](Text file) { add("color", file); });
    addRepeatable(command, "--aov", "NAME=FILE", "Also write depth, velocity, normal, albedo, id or another texture",
                  [add](Text text) {
                      const auto [name, file] = parseAssignment(text);
                      add(name, file);
                  });
}

void addCommands(CLI::App& app, Invocation& invocation) {
    const auto add = [&](Command command, Text help) -> CLI::App& {
        return *app.add_subcommand(std::string(commandNames[size_t(command)]), help)->group("Commands");
    };
    addRequestOptions(add(Command::View, "Open the viewer (the default command)"), invocation);

    CLI::App& capture = add(Command::Capture, "Render pictures, with no display");
    addOutputOptions(capture, invocation.outputs);
    addRequestOptions(capture, invocation);

    CLI::App& bench = add(Command::Bench, "Time frames and their passes");
    addOption(bench, "--json", "FILE", "Also write the figures as JSON; - prints them instead of the table",
              [&](Text file) { invocation.json = file; });
    addRequestOptions(bench, invocation);

    addSceneOptions(add(Command::Info, "Describe the GL device, and a scene if one is given"), invocation);
    add(Command::Settings, "List every setting").add_flag("--markdown", invocation.markdown, "As a Markdown table");
}

/// Puts `view` in front of arguments that name no command.
void supplyCommand(std::vector<std::string>& arguments) {
    const std::string first = arguments.empty() ? "" : arguments.front();
    if (first == "help") {
        arguments.erase(arguments.begin());
        arguments.emplace_back("--help");
        return;
    }
    if (std::ranges::count(commandNames, first) > 0 || first == "-h" || first == "--help" || first == "--version") {
        return;
    }
    // Every scene has an ending or the builtin prefix.
    if (!first.empty() && !first.starts_with('-') && first.find_first_of("./:") == std::string::npos) {
        throw InputError("'{}' is neither a scene file nor a command (view, capture, bench, info, settings)", first);
    }
    arguments.insert(arguments.begin(), "view");
}

void refuseLeftover(const CLI::App& command, Text argument) {
    if (!argument.starts_with('-')) throw InputError("unexpected argument '{}' for {}", argument, command.get_name());
    std::vector<std::string_view> names;
    for (const CLI::Option* option : command.get_options()) {
        names.insert(names.end(), option->get_lnames().begin(), option->get_lnames().end());
    }
    const std::string option = argument.substr(0, argument.find('='));
    const std::string name = option.substr(std::min(option.find_first_not_of('-'), option.size()));
    if (option == "-o" || name == "output" || name == "aov") {
        throw InputError("{} writes no pictures; {} belongs to 'woodward capture'", command.get_name(), option);
    }
    throw InputError("{} has no option {}; the nearest is --{}", command.get_name(), option, nearestWord(name, names));
}

void finish(const CLI::App& command, Invocation& invocation) {
    for (Text argument : command.remaining()) {
        if (argument != "--") refuseLeftover(command, argument);
    }
    invocation.command = Command(parseChoice("the command", command.get_name(), commandNames));
    Request& request = invocation.request;
    if (invocation.command == Command::Capture && invocation.outputs.empty()) {
        throw InputError("capture needs a file to write, such as -o picture.png");
    }
    if (invocation.command == Command::Info) {
        invocation.sceneGiven = command.count("SCENE") > 0 || request.load.scene || request.load.variant;
    }
    if (invocation.command == Command::View || invocation.command == Command::Info) {
        request.load.allowMissingTextures = true;
    }
    if (invocation.command == Command::View) {  // It plays unless it was asked for a still picture.
        request.shot.play |= command.count("--time") == 0 && !request.shot.frames && !request.shot.reference;
    }
}

}  // namespace

Invocation parseCommandLine(std::vector<std::string> arguments) {
    Invocation invocation;
    CLI::App app("Woodward views and captures glTF scenes with a clustered forward+ renderer.", "woodward");
    app.allow_extras()->require_subcommand(1);
    app.get_formatter()->column_width(32);
    app.set_version_flag("--version", "woodward " WOODWARD_VERSION);
    addCommands(app, invocation);
    app.footer("'woodward COMMAND --help' lists a command's options.");

    supplyCommand(arguments);
    std::ranges::reverse(arguments);  // CLI11 takes them from the back.
    try {
        app.parse(arguments);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text);
        return {.command = Command::Print, .text = text.str()};
    } catch (const CLI::ParseError& error) {
        throw InputError("{}", error.what());
    }
    const CLI::App& command = *app.get_subcommands().front();
    finish(command, invocation);
    for (Text argument : app.remaining()) refuseLeftover(command, argument);
    return invocation;
}

}  // namespace woodward
