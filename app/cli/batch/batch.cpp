#include "app/cli/batch/batch.hpp"

#include <malloc.h>

#include "app/cli/batch/html_report.hpp"
#include "app/cli/batch/job_list.hpp"
#include "app/cli/batch/scene_cache.hpp"
#include "app/cli/capture.hpp"
#include "app/cli/compare_files.hpp"
#include "app/cli/progress.hpp"
#include "app/cli/startup.hpp"
#include "scenes/error.hpp"

namespace woodward {
namespace {

using Clock = std::chrono::steady_clock;

/// A line of a job's result.
struct Finding {
    JobStatus status;
    std::string line;
};

Finding findingOf(const std::exception_ptr& error) {
    try {
        std::rethrow_exception(error);
    } catch (const std::exception&) {
        const Failure failure = currentFailure();
        return {failure.exitStatus == badDevice ? JobStatus::BadDevice : JobStatus::BadInput, failure.message};
    }
}

/// Gathers what the jobs find, in their order, and writes the reports.
class Ledger {
public:
    /// The paths are fixed here, before the current folder changes.
    explicit Ledger(const BatchOptions& options) : suite_(options.list.stem()) {
        if (options.junit) junit_.emplace(std::filesystem::absolute(*options.junit));
        if (options.html) html_.emplace(std::filesystem::absolute(*options.html));
    }

    /// The slow part of reporting, for any thread.
    Overlap::Report digest(const Delivered& delivered) {
        std::vector<Finding> findings;
        for (const GoldenCheck& check : delivered.checks) {
            constexpr std::array statuses{JobStatus::Passed, JobStatus::Updated, JobStatus::Failed};
            findings.push_back({statuses[size_t(check.result.verdict)], check.result.message});
        }
        if (delivered.error) findings.push_back(findingOf(delivered.error));
        return [this, findings, figures = html_ ? html_->figuresOf(delivered) : ""] {
            for (const Finding& finding : findings) note(finding);
            // Of a sequence's pictures, those that pass show only as the first.
            const auto changed = [](const Finding& finding) { return finding.status != JobStatus::Passed; };
            if (figures_.empty() || std::ranges::any_of(findings, changed)) figures_ += figures;
        };
    }

    void note(const Finding& finding) {
        if (current_.lines.empty() || finding.status > current_.status) current_.message = finding.line;
        current_.status = std::max(current_.status, finding.status);
        current_.lines.push_back(finding.line);
    }

    void endJob(const std::string& name, const std::vector<std::string>& warnings, double seconds) {
        JobResult& result = results_.emplace_back(std::exchange(current_, {}));
        result.name = name;
        result.seconds = seconds;
        printResult(printable(fmt::format("{:<8}{}{}{}", result.word(), name, result.message.empty() ? "" : ": ",
                                          result.message)) +
                    "\n");
        for (const std::string& warning : warnings) {
            printMessage(fmt::format("warning: {}: {}", name, warning));
            result.lines.push_back("warning: " + warning);
        }
        const std::string figures = std::exchange(figures_, {});
        if (html_) html_->add(result, figures);
    }

    /// Returns the exit status.
    int finish(const std::string& device) {
        printResult(tally(results_) + "\n");
        if (junit_) commitText(*junit_, junitReport(suite_, device, results_));
        if (html_) html_->finish(suite_, device, results_);
        constexpr std::array statuses{EXIT_SUCCESS, EXIT_SUCCESS, picturesDiffer, badInput, badDevice};
        int worst = EXIT_SUCCESS;
        for (const JobResult& result : results_) worst = std::max(worst, statuses[size_t(result.status)]);
        return worst;
    }

private:
    std::string suite_;
    std::optional<OutputFile> junit_;
    std::optional<HtmlReport> html_;
    std::vector<JobResult> results_;
    JobResult current_;
    std::string figures_;
};

class Batch {
public:
    explicit Batch(const Invocation& batch) : choice_(batch.device), ledger_(batch.batch), jobs_(openJobList(batch)) {}

    int run() {
        {
            ProgressBar progress(jobs_.size(), "jobs");
            for (size_t index = 0; index < jobs_.size(); ++index) {
                if (jobs_[index].needsEarlierFiles) overlap_.finish();
                const Clock::time_point start = Clock::now();
                const std::vector<std::string> warnings = attempt(index);
                const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
                overlap_.then([&, index, warnings, seconds] {
                    ledger_.endJob(jobs_[index].name, warnings, seconds);
                    progress.advance();
                });
            }
            overlap_.finish();
        }
        return ledger_.finish(context_ ? context_->device().info().renderer : "no device");
    }

private:
    /// Returns the job's warnings.
    std::vector<std::string> attempt(size_t index) {
        const BatchJob& job = jobs_[index];
        std::vector<std::string> warnings;
        try {
            if (!job.error.empty()) throw InputError("{}", job.error);
            for (const std::filesystem::path& file : filesWrittenBy(job.invocation)) makeFoldersAbove(file);
            job.invocation.command == Command::Compare ? queueComparison(job.invocation)
                                                       : queueCapture(index, warnings);
        } catch (const std::exception&) {
            const Finding finding = findingOf(std::current_exception());
            overlap_.then([this, finding] { ledger_.note(finding); });
            recover(finding.status);
        }
        return warnings;
    }

    void queueComparison(const Invocation& comparison) {
        const auto work = [this, &comparison] {
            Delivered delivered;
            try {
                delivered.checks.push_back(compareFiles(comparison));
            } catch (const std::exception&) {
                delivered.error = std::current_exception();
            }
            return ledger_.digest(delivered);
        };
        constexpr size_t assumedPixels = size_t(3840) * 2160;
        overlap_.add([work] { return work; }, assumedPixels);
    }

    void queueCapture(size_t index, std::vector<std::string>& warnings) {
        const Invocation& capture = jobs_[index].invocation;
        scenes_.prefetch(capture.request);
        if (const size_t next = index + 1;
            next < jobs_.size() && jobs_[next].error.empty() && jobs_[next].invocation.command == Command::Capture) {
            scenes_.prefetch(jobs_[next].invocation.request);
        }
        const Settings settings = resolveRequest(capture.request, scenes_.scene(capture.request), warnings);
        if (!context_) context_.emplace(false, choice_);
        queuePictures(capture, scenes_.pipeline(capture.request, context_->device()), settings, overlap_,
                      [this](const Delivered& delivered) { return ledger_.digest(delivered); });
    }

    /// Leaves the next job neither the errors of this one, nor objects that the device failed to make.
    void recover(JobStatus status) {
        if (!context_) return;
        try {
            context_->device().check();
        } catch (const gl::DeviceError&) {
            status = JobStatus::BadDevice;
        }
        if (status == JobStatus::BadDevice) scenes_.dropPipelines();
    }

    std::string choice_;
    Ledger ledger_;
    std::vector<BatchJob> jobs_;
    std::optional<gl::Headless> context_;  // Made when first needed, since comparisons need none.
    SceneCache scenes_;
    Overlap overlap_;
};

}  // namespace

void runBatch(const Invocation& batch) {
#ifdef __GLIBC__
    // Left alone, glibc raises this threshold, and each thread's heap then keeps the room of its largest scene.
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
#endif
    Batch running(batch);
    exitWithoutTeardown(running.run());
}

}  // namespace woodward
