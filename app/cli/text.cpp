#include "app/cli/text.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "renderer/gl/device_error.hpp"
#include "scenes/error.hpp"

namespace woodward {
namespace {

std::atomic<bool> statusShown = false;

void eraseStatus() {
    if (statusShown.exchange(false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace

std::string printable(std::string_view text) {
    std::string result;
    for (size_t i = 0; i < text.size(); ++i) {
        const auto byte = uint8_t(text[i]);
        const auto next = uint8_t(i + 1 < text.size() ? text[i + 1] : 0);
        if (byte < 0x20 || byte == 0x7f) {
            result += fmt::format("\\x{:02x}", byte);
        } else if (byte == 0xc2 && next >= 0x80 && next < 0xa0) {  // The second block of controls, in UTF-8.
            result += fmt::format("\\u{:04x}", next);
            ++i;
        } else {
            result += text[i];
        }
    }
    return result;
}

void printMessage(std::string_view message) {
    eraseStatus();
    std::fputs(fmt::format("woodward: {}\n", printable(message)).c_str(), stderr);
}

void printResult(std::string_view text) {
    if (text.empty()) return;
    eraseStatus();
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw InputError("cannot write to standard output: {}", std::strerror(errno));
    }
}

void showStatus(std::string_view line) {
    eraseStatus();
    if (line.empty() || isatty(STDERR_FILENO) == 0) return;
    std::fwrite(line.data(), 1, line.size(), stderr);
    statusShown = true;
}

std::string tableText(const std::vector<std::vector<std::string>>& rows) {
    // A row's last cell runs on, and so widens no column.
    std::vector<size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (size_t i = 0; i + 1 < row.size(); ++i) widths[i] = std::max(widths[i], printable(row[i]).size());
    }
    std::string text;
    for (const auto& row : rows) {
        std::string line;
        for (size_t i = 0; i < row.size(); ++i) line += fmt::format("{:<{}}", printable(row[i]), widths[i] + 2);
        text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    }
    return text;
}

Failure currentFailure() {
    try {
        throw;
    } catch (const gl::DeviceError& error) {
        return {error.what(), badDevice};
    } catch (const std::bad_alloc&) {
        return {"out of memory: the scene or the picture is too large for this machine", badInput};
    } catch (const std::exception& error) {
        return {error.what(), badInput};
    }
}

}  // namespace woodward
