#include "app/pipeline/record.hpp"

#include <nlohmann/json.hpp>

#include "app/pipeline/settings_file.hpp"

namespace woodward {

std::string pictureRecord(const gl::DeviceInfo& device, const Settings& settings, const std::string& command) {
    using Json = nlohmann::ordered_json;
    Json record{{"woodward", WOODWARD_VERSION}, {"device", device.renderer}, {"driver", device.version}};
    if (!command.empty()) record["command"] = command;
    record["settings"] = Json::parse(settingsFileText(settings));
    return record.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace);
}

}  // namespace woodward
