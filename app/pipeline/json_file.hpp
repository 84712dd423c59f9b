#pragma once

#include <nlohmann/json.hpp>

#include <filesystem>

#include "app/pipeline/settings_text.hpp"

namespace woodward {

/// Reads a stored format: a JSON object, in which comments are allowed, from a file or a pipe. Its "version", which may
/// be left out, is checked and removed. Throws an InputError that leaves the caller to name the file.
nlohmann::ordered_json readVersionedJson(const std::filesystem::path& file, int version, size_t maxBytes);

/// A string as it is, and any other value as JSON spells it.
std::string wordOf(const nlohmann::ordered_json& value);

/// An object of dotted keys or of nested groups, in order.
std::vector<Assignment> assignmentsIn(const nlohmann::ordered_json& object);

}  // namespace woodward
