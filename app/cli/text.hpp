// Text for a terminal. Names from files and arguments stay plain text on one line.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace woodward {

/// Spells control characters as escapes.
std::string printable(std::string_view text);

/// Writes one line to standard error, under the program's name.
void printMessage(std::string_view message);

/// Writes to standard output. Throws InputError if that fails.
void printResult(std::string_view text);

/// Shows a line until the next status, message or result, if standard error is a terminal.
void showStatus(std::string_view line);

/// Aligns the cells of each column, with two spaces between columns.
std::string tableText(const std::vector<std::vector<std::string>>& rows);

// Exit statuses.
inline constexpr int picturesDiffer = 1;
inline constexpr int badInput = 2;
inline constexpr int badDevice = 3;

/// The exception being handled, as one line for the user and the exit status that goes with it.
struct Failure {
    std::string message;
    int exitStatus = 0;
};
Failure currentFailure();

}  // namespace woodward
