#include "app/cli/post_command.hpp"

#include "app/cli/text.hpp"
#include "app/pipeline/post_process.hpp"
#include "app/pipeline/record.hpp"
#include "renderer/gl/headless.hpp"
#include "scenes/error.hpp"
#include "scenes/image/picture.hpp"
#include "scenes/image/render_pass.hpp"
#include "scenes/output_file.hpp"

namespace woodward {
namespace {

Settings settingsOf(const SettingLayers& layers) {
    Settings settings = presetSettings(layers.preset);
    settings.ao.enabled = false;  // A rendered picture has its occlusion already.
    for (const Assignment& assignment : layers.overrides) assign(settings, assignment);
    return settings;
}

PostInput inputOf(const PostFiles& files, const Shot& shot) {
    PostInput input{.color = readColorPass(files.color), .antiAliased = !files.aliased};
    if (files.depth) input.depth = readDepthPass(*files.depth);
    if (files.velocity) input.velocity = readVelocityPass(*files.velocity);
    if (shot.fovDegrees) input.verticalFov = glm::radians(*shot.fovDegrees);
    return input;
}

}  // namespace

void runPost(const Invocation& invocation) {
    const PostFiles& files = invocation.post;
    const bool floats = holdsFloats(imageFormatOf(files.output));
    OutputFile output(files.output);
    const Settings settings = settingsOf(invocation.request.settings);
    PostInput input = inputOf(files, invocation.request.shot);

    gl::Headless context(false, invocation.device);
    PostResult result = postProcess(context.device(), std::move(input), settings);
    Picture picture = floats ? Picture{std::move(result.color)} : Picture{std::move(result.display)};
    picture.record = pictureRecord(context.device().info(), settings);
    output.write(encodePicture(picture, files.output));
    output.commit();
    if (files.velocity && !settings.motionBlur.enabled) {
        printMessage("warning: --velocity does nothing without --set motion_blur.enabled=true");
    }
}

}  // namespace woodward
