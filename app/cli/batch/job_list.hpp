// A job list is JSON whose keys are the options of capture and compare. docs/testing.md describes the format.
#pragma once

#include "app/cli/command_line.hpp"

namespace woodward {

struct BatchJob {
    std::string name;
    Invocation invocation;           ///< A capture or a comparison.
    std::string error;               ///< If not empty, why the job cannot run.
    bool needsEarlierFiles = false;  ///< It reads what an earlier job may write.
};

/// The jobs of this process's shard. Makes the list's folder the current one, since its paths start there.
/// Throws InputError for a fault of the whole file; a fault of one job is left in that job.
std::vector<BatchJob> openJobList(const Invocation& batch);

/// Every file that a job is sure to write, with any number still a mark.
std::vector<std::filesystem::path> filesWrittenBy(const Invocation& job);

}  // namespace woodward
