#pragma once

#include <atomic>

#include "app/cli/batch/job_result.hpp"
#include "app/cli/delivery.hpp"

namespace woodward {

/// One page with its pictures inside it. It is written as jobs end, so that no picture stays in memory; the page's
/// style then puts the summary and the failures first.
class HtmlReport {
public:
    /// Throws InputError for a file that could not be written.
    explicit HtmlReport(const std::filesystem::path& file);

    /// The markup for a picture's outcome: a slider for each change, or else a thumbnail. Any thread may call it.
    std::string figuresOf(const Delivered& delivered);

    void add(const JobResult& result, const std::string& figures);
    /// Throws InputError if this or any earlier write has failed.
    void finish(const std::string& suite, const std::string& device, const std::vector<JobResult>& results);

private:
    std::string sliderOf(const GoldenCheck& check);
    /// At full size, until the page has grown too large for that.
    std::string detailed(const ByteImage& image);
    void write(std::string_view markup);

    OutputFile file_;
    bool started_ = false;
    std::exception_ptr failure_;  // Kept for the end, since it is no job's fault.
    std::atomic<size_t> detailedBytes_ = 0;
};

}  // namespace woodward
