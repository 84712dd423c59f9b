#pragma once

#include <algorithm>
#include <filesystem>

#include "app/cli/request.hpp"
#include "app/pipeline/sequence.hpp"
#include "scenes/image/golden.hpp"

namespace woodward {

enum class Command : uint8_t { View, Capture, Post, Compare, Batch, Bench, Info, Settings, Print };
/// In the order of Command.
inline constexpr auto commandNames =
    std::to_array<std::string_view>({"view", "capture", "post", "compare", "batch", "bench", "info", "settings"});

inline constexpr std::string_view standardOutput = "-";

/// A texture of the frame, and the file that it goes to.
struct OutputRequest {
    std::string name;
    std::filesystem::path file;
};

/// One of several processes that take turns at jobs or pictures.
struct Shard {
    int index = 0;  ///< From 0, where the command line counts from 1.
    int count = 1;

    [[nodiscard]] bool holds(size_t item) const { return item % count == size_t(index); }
};

struct CompareOptions {
    std::string reference;
    std::string test;
    std::optional<std::string> difference;
};

struct PostFiles {
    std::string color;
    std::optional<std::string> depth;
    std::optional<std::string> velocity;
    std::string output;
    bool aliased = false;
};

struct BatchOptions {
    std::filesystem::path list;
    std::optional<std::string> junit;
    std::optional<std::string> html;
};

struct Invocation {
    Command command = Command::View;
    Request request;
    bool sceneGiven = false;
    std::string device;                  ///< See gl::Headless.
    std::vector<OutputRequest> outputs;  ///< Capture.
    std::vector<OutputRequest> goldens;  ///< Capture.
    GoldenOptions golden;                ///< Capture and batch. Compare has its tolerance.
    bool isSequence = false;
    SequenceOptions sequence;
    Shard shard;
    PostFiles post;
    CompareOptions compare;
    BatchOptions batch;
    std::optional<std::string> json;  ///< Bench and compare: a file, or `-` for standard output.
    bool markdown = false;            ///< Settings.
    std::string text;                 ///< Print: the help, the version or completions.

    [[nodiscard]] bool writesRawFrames() const {
        return std::ranges::count(outputs, std::filesystem::path(standardOutput), &OutputRequest::file) > 0;
    }
};

/// Reads the arguments after the program's name, and the settings files among them. Throws InputError.
Invocation parseCommandLine(std::vector<std::string> arguments);

}  // namespace woodward
