#include "app/cli/delivery.hpp"

#include <set>

#include "app/cli/id_legend.hpp"
#include "app/cli/numbered_file.hpp"
#include "app/cli/viewable.hpp"
#include "scenes/error.hpp"

namespace woodward {

Delivery::Delivery(const Invocation& capture, int picture)
    : outputs_(capture.outputs), goldens_(capture.goldens), goldenOptions_(capture.golden) {
    raw_ = std::erase_if(outputs_, [](const OutputRequest& output) { return output.file == standardOutput; }) > 0;
    std::set<std::filesystem::path> places;
    for (OutputRequest& output : outputs_) {
        output.file = withNumber(output.file, picture);
        files_.emplace_back(output.file);
        if (!places.insert(placeOf(output.file)).second) {
            throw InputError("two outputs would go to '{}'", output.file.string());
        }
    }
    for (const OutputRequest& output : outputs_) {
        if (output.name == "id") files_.emplace_back(output.file.string() + ".json");
    }
    for (OutputRequest& golden : goldens_) {
        golden.file = withNumber(golden.file, picture);
        if (!places.insert(placeOf(golden.file)).second) {
            throw InputError("the golden '{}' is named twice, or is also an output", golden.file.string());
        }
    }
}

std::vector<std::string> Delivery::textureNames() const {
    std::set<std::string> names;
    if (raw_) names.insert("display");
    for (const OutputRequest& output : outputs_) names.insert(output.name);
    for (const OutputRequest& golden : goldens_) names.insert(golden.name);
    return {names.begin(), names.end()};
}

void Delivery::startReading(const Pipeline& pipeline, std::string record) {
    record_ = std::move(record);
    pipeline.device().check();
    for (const std::string& name : textureNames()) {
        if (name != "display") floats_[name] = pipeline.read(name);
    }
    if (floats_.contains("id")) legend_ = idLegend(pipeline.pose().scene(), floats_["id"]);
    const auto wantsFloats = [](const OutputRequest& request) {
        return request.name == "display" && holdsFloats(imageFormatOf(request.file));
    };
    if (std::ranges::any_of(outputs_, wantsFloats) || std::ranges::any_of(goldens_, wantsFloats)) {
        floats_["display"] = pipeline.read("display");
    }
    if (std::ranges::count(textureNames(), "display") == 0) return;
    gl::QueuedRead reading(pipeline.texture("display"));
    pipeline.device().check();
    reading_ = std::move(reading);
}

void Delivery::finishReading() {
    if (const std::optional<gl::QueuedRead> reading = std::exchange(reading_, {})) display_ = reading->finish();
}

Picture Delivery::pictureFor(const OutputRequest& request) const {
    if (holdsFloats(imageFormatOf(request.file))) return {floats_.at(request.name), record_};
    return {request.name == "display" ? display_ : viewable(request.name, floats_.at(request.name)), record_};
}

void Delivery::writeFiles(Delivered& delivered) {
    for (size_t i = 0; i < outputs_.size(); ++i) {
        Picture picture = pictureFor(outputs_[i]);
        files_[i].write(encodePicture(picture, outputs_[i].file));
        if (i == 0) delivered.first = std::move(picture);
    }
    for (size_t i = outputs_.size(); i < files_.size(); ++i) files_[i].writeText(legend_);
    OutputFile::commitAll(files_);
}

Delivered Delivery::deliver() {
    Delivered delivered;
    try {
        writeFiles(delivered);
        for (const OutputRequest& golden : goldens_) {
            Picture picture = pictureFor(golden);
            GoldenResult result = checkGolden(picture, golden.file, goldenOptions_);
            delivered.checks.push_back({std::move(picture), std::move(result)});
        }
        if (raw_) delivered.raw = std::move(display_);
    } catch (const std::exception&) {
        delivered.error = std::current_exception();
        files_.clear();
    }
    return delivered;
}

}  // namespace woodward
