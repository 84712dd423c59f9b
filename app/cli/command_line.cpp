#include "app/cli/command_line.hpp"

#include <fmt/ranges.h>
#include <CLI/CLI.hpp>

#include "app/cli/capture_rules.hpp"
#include "app/cli/completion.hpp"
#include "app/cli/option_values.hpp"
#include "app/pipeline/settings_file.hpp"
#include "scenes/error.hpp"
#include "scenes/image/encode.hpp"

namespace woodward {
namespace {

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

void addFovOption(CLI::App& command, Shot& shot) {
    addOption(command, "--fov", "DEG", "Vertical field of view",
              [&](Text text) { shot.fovDegrees = parseNumber("--fov", text, minFovDegrees, maxFovDegrees); });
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
    addFovOption(command, shot);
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
    addOption(command, "--fps", "F", "Frames a second of --play and of sequences (default 60)",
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
    addRepeatable(command, "-o,--output", "FILE", "The picture: .png or .jpg as displayed, .exr or .npy as radiance",
                  [&](Text file) { outputs.push_back(outputRequest("color", file)); });
    addRepeatable(command, "--aov", "NAME=FILE", "Also write depth, velocity, normal, albedo, id or another texture",
                  [&](Text text) { outputs.push_back(outputRequest(parseAssignment(text))); });
}

void addDeviceOption(CLI::App& command, Invocation& invocation) {
    addOption(command, "--device", "INDEX|NAME", "A device that 'woodward info' lists (default: the first that works)",
              [&](Text text) { invocation.device = text; });
}

void addShardOption(CLI::App& command, Invocation& invocation, Text things) {
    addOption(command, "--shard", "I/N", "Do only every Nth of the " + things + ", from the Ith on, counting from 1",
              [&](Text text) { invocation.shard = parseShard(text); });
}

void addToleranceOptions(CLI::App& command, Tolerance& tolerance) {
    const auto add = [&](Text name, std::optional<double>& limit, double most, Text help) {
        addOption(command, name, "X", help,
                  [name, most, &limit](Text text) { limit = parseNumber(name, text, 0, most); });
    };
    command.option_defaults()->group("Limits (if any is given, only those given apply; 0 asks for equality)");
    add("--threshold", tolerance.flip, 1, fmt::format("Of mean FLIP (default {})", *defaultTolerance.flip));
    add("--local-threshold", tolerance.local, 1000,
        fmt::format("Of the worst patch (default {})", *defaultTolerance.local));
    add("--max-error", tolerance.maxError, 1e30, "Of the largest error in any channel");
}

void addGoldenOptions(CLI::App& command, GoldenOptions& golden) {
    command.add_flag("--update", golden.update, "Replace each golden that is missing or fails");
    addOption(command, "--failures", "FOLDER", "Where failures leave their pictures (default: beside the golden)",
              [&](Text text) { golden.failureFolder = text; });
}

void addCaptureOptions(CLI::App& command, Invocation& invocation) {
    addOutputOptions(command, invocation.outputs);
    addDeviceOption(command, invocation);
    addRequestOptions(command, invocation);

    SequenceOptions& sequence = invocation.sequence;
    command.option_defaults()->group("Sequences (-o frame_%04d.png, or -o - for raw RGBA on standard output)");
    addOption(command, "--count", "N", "Pictures, from --time on (default: one turn, or one run of the clip)",
              [&](Text text) { sequence.count = parseInteger("--count", text, 1, maxShotFrames); });
    addOption(command, "--turntable", "SECONDS", "The camera circles its target once in this time",
              [&](Text text) { sequence.turntable = parseNumber("--turntable", text, 0.001, 1e6); });
    command.add_flag("--continuous", sequence.continuous, "Render one frame for each picture, as the viewer does");
    addShardOption(command, invocation, "pictures");

    command.option_defaults()->group("Golden pictures");
    addRepeatable(command, "--expect", "GOLDEN", "Compare the picture with this file, and exit with 1 if they differ",
                  [&](Text file) { invocation.goldens.push_back(outputRequest("color", file)); });
    addRepeatable(command, "--expect-aov", "NAME=GOLDEN", "The same for a buffer",
                  [&](Text text) { invocation.goldens.push_back(outputRequest(parseAssignment(text))); });
    addGoldenOptions(command, invocation.golden);
    addToleranceOptions(command, invocation.golden.tolerance);
}

void addPostOptions(CLI::App& command, Invocation& invocation) {
    PostFiles& files = invocation.post;
    addOption(command, "--color", "FILE", "Linear light, as .exr or .npy", [&](Text file) {
        files.color = file;
    })->required();
    addOption(command, "--depth", "FILE", "Distance along the view axis; it may be the same EXR",
              [&](Text file) { files.depth = file; });
    addOption(command, "--velocity", "FILE", "Pixels moved in a frame, or Blender's Vector pass",
              [&](Text file) { files.velocity = file; });
    addOption(command, "-o,--output", "FILE", "The picture, as for capture", [&](Text file) {
        files.output = file;
    })->required();
    addFovOption(command, invocation.request.shot);
    command.add_flag("--aliased", files.aliased, "The colour has one sample a pixel, as depth does");
    addDeviceOption(command, invocation);
    addSettingOptions(command, invocation.request);
}

void addCompareOptions(CLI::App& command, Invocation& invocation) {
    CompareOptions& files = invocation.compare;
    command.add_option("REFERENCE", files.reference, "A .png, .jpg, .exr or .npy file")->type_name("")->required();
    command.add_option("TEST", files.test, "The picture to judge")->type_name("")->required();
    addOption(command, "--diff", "FILE", "A heat map as .png or .jpg, or the errors as .exr or .npy", [&](Text file) {
        imageFormatOf(file);
        files.difference = file;
    });
    command.add_flag_callback("--json", [&] { invocation.json = standardOutput; }, "Print the figures as JSON");
    addToleranceOptions(command, invocation.golden.tolerance);
}

void addBatchOptions(CLI::App& command, Invocation& invocation) {
    BatchOptions& batch = invocation.batch;
    addOption(command, "JOBS", "", "A JSON file of jobs", [&](Text file) { batch.list = file; })->required();
    addOption(command, "--junit", "FILE", "Write the results as JUnit XML", [&](Text file) { batch.junit = file; });
    addOption(command, "--html", "FILE", "Write a report as one page", [&](Text file) { batch.html = file; });
    addGoldenOptions(command, invocation.golden);
    addShardOption(command, invocation, "jobs");
    addDeviceOption(command, invocation);
}

void addViewOptions(CLI::App& command, Invocation& invocation) {
    addRequestOptions(command, invocation);
    command
        .add_option("--shaders", invocation.request.shaderFolder, "Use the shaders in a folder, and follow its edits")
        ->type_name("FOLDER")
        ->envname("WOODWARD_SHADERS")
        ->check(CLI::ExistingDirectory.description(""))
        ->take_last();
}

void addCommands(CLI::App& app, Invocation& invocation) {
    const auto add = [&](Command command, Text help) -> CLI::App& {
        return *app.add_subcommand(std::string(commandNames[size_t(command)]), help)->group("Commands");
    };
    addViewOptions(add(Command::View, "Open the viewer (the default command)"), invocation);

    addCaptureOptions(add(Command::Capture, "Render pictures, with no display"), invocation);
    addPostOptions(add(Command::Post, "Run the post stack on your own buffers"), invocation);
    addCompareOptions(add(Command::Compare, "Measure how far two pictures differ"), invocation);
    addBatchOptions(add(Command::Batch, "Run many captures and comparisons"), invocation);

    CLI::App& bench = add(Command::Bench, "Time frames and their passes");
    addOption(bench, "--json", "FILE", "Also write the figures as JSON; - prints them instead of the table",
              [&](Text file) { invocation.json = file; });
    addDeviceOption(bench, invocation);
    addRequestOptions(bench, invocation);

    CLI::App& info = add(Command::Info, "Describe the GL devices and a scene, or how a picture was made");
    addDeviceOption(info, invocation);
    addSceneOptions(info, invocation);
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
        throw InputError("'{}' is neither a scene file nor a command ({})", first, fmt::join(commandNames, ", "));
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
    if (invocation.command == Command::Capture) settleCapture(invocation);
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
    if (!arguments.empty() && arguments.front() == "--complete") {
        return {.command = Command::Print, .text = completions({arguments.begin() + 1, arguments.end()})};
    }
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
