#include "app/viewer/tour/lessons.hpp"

#include <nlohmann/json.hpp>

namespace woodward {
namespace {

constexpr std::string_view lessonsText =
#include "lessons.json.inc"
    ;

std::vector<Lesson> parseLessons() {
    std::vector<Lesson> all;
    for (const nlohmann::json& row : nlohmann::json::parse(lessonsText)) {
        const auto word = [&](const char* field) { return row.at(field).get<std::string>(); };
        const auto words = [&](const char* field) { return row.value(field, std::vector<std::string>()); };
        const auto reference = row.contains("reference") ? std::optional(row["reference"].get<int>()) : std::nullopt;
        all.push_back({word("id"), word("title"), word("text"), word("page"), word("scene"), word("camera"),
                       row.value("time", 0.0), row.value("play", false), reference, words("set"), words("on"),
                       words("off")});
    }
    return all;
}

}  // namespace

Request Lesson::request(bool switchedOn) const {
    Request request{.source = scene, .shot = {.camera = camera, .time = time, .play = play}};
    if (switchedOn) request.shot.reference = reference;
    for (const std::string& assignment : set) addAssignment(request, parseAssignment(assignment));
    for (const std::string& assignment : switchedOn ? on : off) addAssignment(request, parseAssignment(assignment));
    return request;
}

std::span<const Lesson> lessons() {
    static const std::vector<Lesson> all = parseLessons();
    return all;
}

}  // namespace woodward
