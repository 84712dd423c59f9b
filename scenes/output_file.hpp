#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>
#include <string_view>

namespace woodward {

/// A file that appears whole or not at all, even while other processes write the same one. A symbolic link is
/// followed. A device, a pipe or an open descriptor such as /dev/stdout is written directly.
/// Every failure is an InputError that names the path and the reason.
class OutputFile {
public:
    /// Checks that the place can be written, so that a mistake shows before the work. Leaves nothing there yet.
    explicit OutputFile(std::filesystem::path path);

    /// Adds to the contents.
    void write(std::span<const uint8_t> bytes);
    void writeText(std::string_view text);
    /// Puts the contents in place. Without this call the path keeps what it had.
    void commit();
    /// Commits each of them, with no abandonOutputs() in between.
    static void commitAll(std::span<OutputFile> files);

private:
    /// Closes a stream, and removes the temporary file behind it if there is one.
    struct Discard {
        std::filesystem::path temporary;
        void operator()(std::FILE* stream) const;
    };

    void open();
    [[noreturn]] void fail(int error) const;

    std::filesystem::path path_;    ///< As the user gave it.
    std::filesystem::path target_;  ///< What `commit` replaces. Empty: the path is written directly.
    std::unique_ptr<std::FILE, Discard> stream_;
};

/// Makes the text the file's whole contents.
void commitText(OutputFile& file, std::string_view text);

/// A path that is the same for every spelling of one place.
std::filesystem::path placeOf(const std::filesystem::path& file);

/// Makes whichever of them are missing. Throws InputError.
void makeFoldersAbove(const std::filesystem::path& file);

/// For a process that is about to end: removes the unfinished files of all threads, and lets no more be started.
void abandonOutputs();

}  // namespace woodward
