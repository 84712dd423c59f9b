// From a rendered frame to files and verdicts.
#pragma once

#include <map>

#include "app/cli/command_line.hpp"
#include "renderer/gl/read_back.hpp"
#include "scenes/output_file.hpp"

namespace woodward {

/// A picture, and how it stands against its golden.
struct GoldenCheck {
    Picture picture;
    GoldenResult result;
};

struct Delivered {
    std::vector<GoldenCheck> checks;
    std::optional<Picture> first;  ///< Of the outputs, to show in a report.
    ByteImage raw;                 ///< What `-o -` writes, which must wait for its turn.
    std::exception_ptr error;
};

/// The outputs and goldens of one picture of a capture. Its files appear together or not at all.
class Delivery {
public:
    /// Throws InputError for a file that could not be written, so that no rendering is wasted.
    Delivery(const Invocation& capture, int picture);

    /// What the frame has to keep, each name once.
    [[nodiscard]] std::vector<std::string> textureNames() const;

    // In this order. The first two are for the thread of the context, and the last for any thread.
    void startReading(const Pipeline& pipeline, std::string record);
    void finishReading();
    Delivered deliver();

private:
    [[nodiscard]] Picture pictureFor(const OutputRequest& request) const;
    void writeFiles(Delivered& delivered);

    std::vector<OutputRequest> outputs_;
    std::vector<OutputRequest> goldens_;
    GoldenOptions goldenOptions_;
    bool raw_ = false;
    std::vector<OutputFile> files_;  // One for each output, and then the legends.

    std::string record_;
    std::string legend_;
    std::optional<gl::QueuedRead> reading_;
    ByteImage display_;
    std::map<std::string, FloatImage> floats_;
};

}  // namespace woodward
