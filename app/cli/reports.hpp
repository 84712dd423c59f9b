// What bench, info and settings print.
#pragma once

#include "app/cli/request.hpp"

namespace woodward {

std::string benchTable(const BenchResult& result, const Request& request, const gl::DeviceInfo& device);
std::string benchJson(const BenchResult& result, const Request& request, const gl::DeviceInfo& device);

std::string deviceReport(const gl::DeviceInfo& device);
std::string deviceList(const std::vector<std::string>& names);
/// The record that a picture file holds, as JSON. Throws InputError.
std::string pictureReport(const std::string& file);
std::string sceneReport(const std::string& source, const LoadedScene& loaded);
size_t triangleCount(const Scene& scene);

std::string settingsTable();
std::string settingsMarkdown();

}  // namespace woodward
