#include "app/pipeline/record.hpp"
#include "app/pipeline/settings_text.hpp"
#include "app/pipeline/shot.hpp"
#include "renderer/gl/headless.hpp"
#include "woodward/woodward.hpp"

namespace woodward {

struct Renderer::State {
    explicit State(const std::string& device) : context(false, device) {}

    gl::Headless context;
    SettingLayers layers;
    Scene scene;
    std::optional<Pipeline> pipeline;  // Made when first needed.
};

Renderer::Renderer(const std::string& device) : state_(std::make_unique<State>(device)) {}

Renderer::~Renderer() {
    try {
        state_->context.makeCurrent();  // Or its objects' names would be deleted from another renderer's context.
    } catch (const gl::DeviceError&) {
        std::ignore = state_.release();
    }
}

void Renderer::load(const std::string& source, const LoadOptions& options) {
    setScene(loadScene(source, options));
}

void Renderer::setScene(Scene scene) {
    state_->context.makeCurrent();
    state_->pipeline.reset();
    state_->scene = std::move(scene);
}

const Scene& Renderer::scene() const {
    return state_->scene;
}

void Renderer::setPreset(const std::string& name) {
    state_->layers = {.preset = Preset(parseChoice("the preset", name, presetNames))};
}

void Renderer::set(const std::string& key, const std::string& value) {
    if (isSceneEdit(key)) throw InputError("'{}' edits the scene, and belongs in LoadOptions::edits", key);
    Settings trial;
    assign(trial, {key, value});
    std::erase_if(state_->layers.overrides, [&](const Assignment& earlier) { return earlier.key == key; });
    state_->layers.overrides.push_back({key, value});
}

Picture Renderer::render(const Shot& shot) {
    return std::move(render(shot, {"display"}).at("display"));
}

std::map<std::string, Picture> Renderer::render(const Shot& shot, const std::vector<std::string>& buffers) {
    State& state = *state_;
    state.context.makeCurrent();
    std::vector<std::string> warnings;
    const Settings settings = state.layers.resolve(state.scene, warnings);
    const std::string record = pictureRecord(state.context.device().info(), settings);
    try {
        Pipeline& pipeline =
            state.pipeline ? *state.pipeline : state.pipeline.emplace(state.context.device(), state.scene);
        capture(pipeline, shot, settings, buffers);
        std::map<std::string, Picture> pictures;
        for (const std::string& name : buffers) {
            pictures[name] =
                name == "display" ? Picture{pipeline.readDisplay(), record} : Picture{pipeline.read(name), record};
        }
        return pictures;
    } catch (const gl::DeviceError&) {
        state.pipeline.reset();  // It may hold objects that the device failed to make.
        throw;
    }
}

std::string Renderer::deviceName() const {
    return state_->context.device().info().renderer;
}

}  // namespace woodward
