#pragma once

#include <array>
#include <string>
#include <vector>

namespace woodward {

/// From best to worst. A job that has several pictures takes the worst of them.
enum class JobStatus : uint8_t { Passed, Updated, Failed, BadInput, BadDevice };

struct JobResult {
    std::string name;
    JobStatus status = JobStatus::Passed;
    std::string message;             ///< The first reason for that status.
    std::vector<std::string> lines;  ///< Every verdict, error and warning.
    double seconds = 0;              ///< Of loading and rendering. The rest overlaps later jobs.

    [[nodiscard]] std::string_view word() const {
        return std::array{"passed", "updated", "failed", "error", "error"}[size_t(status)];
    }
};

/// Such as "3 jobs: 2 passed, 1 failed".
std::string tally(const std::vector<JobResult>& results);

/// The text as it can stand in XML or HTML, between tags or within double quotes.
std::string markupText(std::string_view text);

/// The results in the XML that CI servers read. Pictures that differ are failures, and all else is an error.
std::string junitReport(const std::string& suite, const std::string& device, const std::vector<JobResult>& results);

}  // namespace woodward
