#include "scenes/output_file.hpp"

#include <unistd.h>

#include <cerrno>
#include <mutex>
#include <random>
#include <set>
#include <system_error>

#include "scenes/error.hpp"

namespace woodward {
namespace {

namespace fs = std::filesystem;

/// The temporary files of this process. They are made and renamed only under the lock.
struct Unfinished {
    std::recursive_mutex mutex;
    std::set<fs::path> files;
};

Unfinished& unfinished() {
    static auto* const instance = new Unfinished;  // Never destroyed, since a signal may come during exit.
    return *instance;
}

/// Where a chain of links ends, which need not exist. Empty if it leads to an open descriptor, as /dev/stdout does.
fs::path followLinks(fs::path path) {
    std::error_code error;
    while (fs::is_symlink(path, error)) {
        const fs::path folder = fs::canonical(fs::absolute(path).parent_path(), error);
        if (folder.string().starts_with("/proc/")) return {};
        path = folder / fs::read_symlink(path, error);
    }
    return path;
}

}  // namespace

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
    std::error_code error;
    const fs::file_status status = fs::status(path_, error);
    if (error && (status.type() != fs::file_type::not_found || path_.empty())) fail(error.value());
    if (fs::is_directory(status)) fail(EISDIR);
    if (fs::exists(status) && access(path_.c_str(), W_OK) != 0) fail(errno);
    if (!fs::exists(status) || fs::is_regular_file(status)) target_ = followLinks(path_);
    if (target_.empty()) return;

    // Only trying tells whether a folder takes a file. It is not kept, so that an interrupted run leaves nothing.
    open();
    stream_.reset();
}

void OutputFile::write(std::span<const uint8_t> bytes) {
    if (!stream_) open();
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream_.get()) != bytes.size()) fail(errno);
    if (std::fflush(stream_.get()) != 0) fail(errno);  // A full disk then shows before any file is committed.
}

void OutputFile::writeText(std::string_view text) {
    write({reinterpret_cast<const uint8_t*>(text.data()), text.size()});
}

void OutputFile::commit() {
    if (!stream_) open();
    if (std::ferror(stream_.get()) != 0) fail(EIO);
    if (!target_.empty()) {
        const std::scoped_lock lock(unfinished().mutex);
        fs::path& temporary = stream_.get_deleter().temporary;
        std::error_code error;
        const fs::file_status replaced = fs::status(target_, error);
        if (fs::exists(replaced)) fs::permissions(temporary, replaced.permissions() & fs::perms::all, error);
        fs::rename(temporary, target_, error);
        if (error) fail(error.value());
        unfinished().files.erase(std::exchange(temporary, {}));
    }
    stream_.reset();
}

void OutputFile::commitAll(std::span<OutputFile> files) {
    const std::scoped_lock lock(unfinished().mutex);
    for (OutputFile& file : files) file.commit();
}

void OutputFile::open() {
    std::unique_lock lock(unfinished().mutex, std::defer_lock);  // Not for a pipe, which may wait for its reader.
    fs::path temporary;
    if (!target_.empty()) {
        std::random_device random;
        temporary = target_.parent_path() / fmt::format(".woodward-{:08x}{:08x}.part", random(), random());
        lock.lock();
    }
    std::FILE* stream = temporary.empty() ? std::fopen(path_.c_str(), "abe") : std::fopen(temporary.c_str(), "wbxe");
    if (stream == nullptr) fail(errno);
    if (!temporary.empty()) unfinished().files.insert(temporary);
    stream_ = {stream, Discard{temporary}};
}

void OutputFile::fail(int error) const {
    const std::string reason = error == ENOENT ? "its folder does not exist" : std::generic_category().message(error);
    throw InputError("cannot write '{}': {}", path_.string(), path_.empty() ? "the name is empty" : reason);
}

void OutputFile::Discard::operator()(std::FILE* stream) const {
    std::fclose(stream);
    if (temporary.empty()) return;
    unlink(temporary.c_str());
    const std::scoped_lock lock(unfinished().mutex);
    unfinished().files.erase(temporary);
}

void commitText(OutputFile& file, std::string_view text) {
    file.writeText(text);
    file.commit();
}

fs::path placeOf(const fs::path& file) {
    std::error_code error;
    const fs::path place = fs::weakly_canonical(fs::absolute(file, error), error);
    return error ? file : place;
}

void makeFoldersAbove(const fs::path& file) {
    std::error_code error;
    if (file.has_parent_path()) fs::create_directories(file.parent_path(), error);
    if (error) throw InputError("cannot make the folder of '{}': {}", file.string(), error.message());
}

void abandonOutputs() {
    unfinished().mutex.lock();
    for (const fs::path& file : unfinished().files) unlink(file.c_str());
}

}  // namespace woodward
