#include "app/cli/batch/job_result.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "app/cli/text.hpp"

namespace woodward {
namespace {

auto countOf(const std::vector<JobResult>& results, std::string_view word) {
    return std::ranges::count(results, word, &JobResult::word);
}

std::string testCase(const std::string& suite, const JobResult& result) {
    std::string xml = fmt::format(R"(    <testcase classname="{}" name="{}" time="{:.3f}">)", markupText(suite),
                                  markupText(result.name), result.seconds);
    if (result.status >= JobStatus::Failed) {
        xml += fmt::format(R"(<{0} message="{1}">{1}</{0}>)", result.status == JobStatus::Failed ? "failure" : "error",
                           markupText(result.message));
    }
    xml += "<system-out>";
    for (const std::string& line : result.lines) xml += markupText(line) + "\n";
    return xml + "</system-out></testcase>\n";
}

}  // namespace

std::string tally(const std::vector<JobResult>& results) {
    std::string text =
        fmt::format("{} job{}: {} passed", results.size(), results.size() == 1 ? "" : "s", countOf(results, "passed"));
    for (const std::string_view word : {"updated", "failed", "error"}) {
        const auto count = countOf(results, word);
        if (count > 0) text += fmt::format(", {} {}{}", count, word, word == "error" && count > 1 ? "s" : "");
    }
    return text;
}

std::string markupText(std::string_view text) {
    using Json = nlohmann::json;  // For its repair of broken UTF-8.
    const std::string valid = Json::parse(Json(printable(text)).dump(-1, ' ', false, Json::error_handler_t::replace));
    std::string escaped;
    for (const char letter : valid) {
        switch (letter) {
            case '&': escaped += "&amp;"; break;
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            case '"': escaped += "&quot;"; break;
            default: escaped += letter;
        }
        // XML has no U+FFFE or U+FFFF.
        if (escaped.ends_with("\xef\xbf\xbe") || escaped.ends_with("\xef\xbf\xbf")) escaped.back() = '\xbd';
    }
    return escaped;
}

std::string junitReport(const std::string& suite, const std::string& device, const std::vector<JobResult>& results) {
    double seconds = 0;
    std::string cases;
    for (const JobResult& result : results) {
        seconds += result.seconds;
        cases += testCase(suite, result);
    }
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites {0}>
  <testsuite name="{1}" {0}>
    <properties><property name="woodward" value="{2}"/><property name="device" value="{3}"/></properties>
{4}  </testsuite>
</testsuites>
)",
                       fmt::format(R"(tests="{}" failures="{}" errors="{}" time="{:.3f}")", results.size(),
                                   countOf(results, "failed"), countOf(results, "error"), seconds),
                       markupText(suite), WOODWARD_VERSION, markupText(device), cases);
}

}  // namespace woodward
