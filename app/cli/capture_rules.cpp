#include "app/cli/capture_rules.hpp"

#include "app/cli/numbered_file.hpp"
#include "scenes/error.hpp"

namespace woodward {
namespace {

void checkSequence(const Invocation& capture, const std::vector<OutputRequest>& files) {
    for (const OutputRequest& request : files) {
        if (request.file == standardOutput || isNumbered(request.file) || capture.sequence.count == 1) continue;
        throw InputError("each file of a sequence needs a number in its name, as in frame_%04d.png; '{}' has none",
                         request.file.string());
    }
    const Shot& shot = capture.request.shot;
    if (shot.frames && !capture.sequence.count && !capture.sequence.turntable) {
        throw InputError("--frames is how many frames lead up to each picture; also give --count N, the pictures");
    }
    if (capture.sequence.continuous && (shot.reference || capture.shard.count > 1)) {
        throw InputError("with --continuous each picture builds on the last, which rules out {}",
                         shot.reference ? "--reference" : "--shard");
    }
    if (capture.writesRawFrames() && capture.shard.count > 1) throw InputError("'-o -' rules out --shard");
}

}  // namespace

OutputRequest outputRequest(const std::string& name, const std::string& file) {
    const bool floats = !(name == "color" && file == standardOutput) && holdsFloats(imageFormatOf(file));
    return {name == "color" && !floats ? "display" : name, file};
}

OutputRequest outputRequest(const Assignment& nameAndFile) {
    return outputRequest(nameAndFile.key, nameAndFile.value);
}

void settleCapture(Invocation& capture) {
    std::vector<OutputRequest> files = capture.outputs;
    files.insert(files.end(), capture.goldens.begin(), capture.goldens.end());
    if (files.empty()) throw InputError("capture needs a file to write or expect, such as -o picture.png");
    for (const OutputRequest& golden : capture.goldens) imageFormatOf(golden.file);
    if (capture.goldens.empty() && capture.golden.update) throw InputError("--update needs --expect GOLDEN");

    const SequenceOptions& sequence = capture.sequence;
    capture.isSequence = sequence.count || sequence.continuous || (sequence.turntable && capture.writesRawFrames()) ||
                         std::ranges::any_of(files, isNumbered, &OutputRequest::file);
    if (capture.isSequence) return checkSequence(capture, files);
    if (capture.shard.count > 1) throw InputError("--shard needs a sequence, such as -o frame_%04d.png");
}

}  // namespace woodward
