#include "scenes/load_progress.hpp"

#include <utility>

#include "scenes/error.hpp"

namespace woodward {
namespace {

thread_local LoadProgress* loadOfThisThread = nullptr;

}  // namespace

LoadProgress::Step LoadProgress::step() const {
    const std::scoped_lock lock(mutex_);
    return step_;
}

FileTimes LoadProgress::files() const {
    const std::scoped_lock lock(mutex_);
    return files_;
}

void LoadProgress::cancel() {
    const std::scoped_lock lock(mutex_);
    cancelled_ = true;
}

void LoadProgress::begin(std::string_view literal, size_t total) {
    const std::scoped_lock lock(mutex_);
    if (cancelled_) throw InputError("cancelled");
    step_ = {.name = literal, .total = total};
}

void LoadProgress::finishOne() {
    const std::scoped_lock lock(mutex_);
    if (cancelled_) throw InputError("cancelled");
    ++step_.done;
}

LoadProgress::Reader::Reader(LoadProgress& progress) : outer_(std::exchange(loadOfThisThread, &progress)) {}

LoadProgress::Reader::~Reader() {
    loadOfThisThread = outer_;
}

void LoadProgress::Reader::note(const std::filesystem::path& file) {
    if (loadOfThisThread == nullptr) return;
    std::error_code missing;
    const auto written = std::filesystem::last_write_time(file, missing);
    const std::scoped_lock lock(loadOfThisThread->mutex_);
    loadOfThisThread->files_.try_emplace(file, written);
}

}  // namespace woodward
