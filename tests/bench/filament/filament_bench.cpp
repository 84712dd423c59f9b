// Times Filament 1.9 on a .glb file with a camera, without a display, and writes its last frame as a PNG.
// With 0 frames it only writes the first. Look at the picture: wrong settings give a fine time too.
#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <cstring>
#include <fstream>
#include <iostream>
#include <limits>
#include <memory>
#include <vector>

// These rely on the standard headers above.
#include <backend/PixelBufferDescriptor.h>
#include <filament/Camera.h>
#include <filament/Engine.h>
#include <filament/IndirectLight.h>
#include <filament/LightManager.h>
#include <filament/Renderer.h>
#include <filament/Scene.h>
#include <filament/SwapChain.h>
#include <filament/View.h>
#include <filament/Viewport.h>
#include <gltfio/AssetLoader.h>
#include <gltfio/ResourceLoader.h>

#include "scenes/image/encode.hpp"
#include "tests/bench/filament/egl_platform.hpp"

namespace {

using namespace filament;

gltfio::FilamentAsset& load(Engine& engine, const std::string& file) {
    std::ifstream stream(file, std::ios::binary | std::ios::ate);
    if (!stream) throw std::runtime_error(file + " cannot be read");
    std::vector<uint8_t> bytes(stream.tellg());
    stream.seekg(0).read(reinterpret_cast<char*>(bytes.data()), std::streamsize(bytes.size()));
    gltfio::AssetLoader* loader = gltfio::AssetLoader::create({&engine, gltfio::createMaterialGenerator(&engine)});
    gltfio::FilamentAsset* asset = loader->createAssetFromBinary(bytes.data(), bytes.size());
    gltfio::ResourceLoader resources({&engine, file.c_str(), true, false});
    if (asset == nullptr || !resources.loadResources(asset) || asset->getCameraEntityCount() == 0)
        throw std::runtime_error(file + " is not a .glb file with a camera");
    asset->releaseSourceData();
    return *asset;
}

void castSunShadows(LightManager& lights, const gltfio::FilamentAsset& asset) {
    LightManager::ShadowOptions options;
    options.mapSize = 2048;
    options.shadowCascades = 4;
    LightManager::ShadowCascades::computePracticalSplits(options.cascadeSplitPositions, 4, 0.1f, 40, 0.5f);
    for (size_t i = 0; i < asset.getLightEntityCount(); ++i) {
        const LightManager::Instance light = lights.getInstance(asset.getLightEntities()[i]);
        if (!lights.isDirectional(light)) continue;
        lights.setShadowOptions(light, options);
        lights.setShadowCaster(light, true);
    }
}

View& viewOf(Engine& engine, const gltfio::FilamentAsset& asset, const Viewport& viewport) {
    Scene& scene = *engine.createScene();
    scene.addEntities(asset.getEntities(), asset.getEntityCount());
    const math::float3 white(1);
    scene.setIndirectLight(IndirectLight::Builder().irradiance(1, &white).intensity(0.15f).build(engine));
    Camera& camera = *engine.getCameraComponent(asset.getCameraEntities()[0]);
    camera.setExposure(1);  // Which also opens the lens to f/1.
    camera.setFocusDistance(8);

    View& view = *engine.createView();
    view.setScene(&scene);
    view.setCamera(&camera);
    view.setViewport(viewport);
    view.setAntiAliasing(View::AntiAliasing::NONE);
    view.setDithering(View::Dithering::NONE);
    view.setShadowingEnabled(false);
    view.setDynamicLightingOptions(2, 30);  // The quickest range of clusters that loses no light in Sponza.
    return view;
}

void addEffects(View& view) {
    view.setShadowingEnabled(true);
    view.setAmbientOcclusionOptions({.enabled = true});
    view.setTemporalAntiAliasingOptions({.enabled = true});
    view.setDepthOfFieldOptions({.cocScale = 2, .enabled = true});  // As f/0.5.
    view.setBloomOptions({.enabled = true});
}

class Frames {
public:
    Frames(Engine& engine, View& view)
        : engine_(engine),
          view_(view),
          renderer_(*engine.createRenderer()),
          chain_(
              engine.createSwapChain(view.getViewport().width, view.getViewport().height, SwapChain::CONFIG_READABLE)) {
        renderer_.setClearOptions({.clearColor = {0.15f, 0.15f, 0.15f, 1}, .clear = true});
    }

    double millisecondsEach(int count) {
        const auto start = std::chrono::steady_clock::now();
        for (int i = 0; i < count; ++i) {
            renderer_.beginFrame(chain_);  // It only advises to skip a frame while the GPU is behind.
            renderer_.render(&view_);
            renderer_.endFrame();
        }
        engine_.flushAndWait();
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() / count;
    }

    woodward::ByteImage picture() {
        const Viewport& viewport = view_.getViewport();
        woodward::ByteImage image(int(viewport.width), int(viewport.height));
        std::atomic<bool> arrived = false;
        const auto onArrival = [](void*, size_t, void* flag) { *static_cast<std::atomic<bool>*>(flag) = true; };
        renderer_.beginFrame(chain_);
        renderer_.render(&view_);
        renderer_.readPixels(0, 0, viewport.width, viewport.height,
                             {image.values.data(), image.values.size(), backend::PixelDataFormat::RGBA,
                              backend::PixelDataType::UBYTE, onArrival, &arrived});
        for (int emptyFrames = 0; !arrived; ++emptyFrames) {
            if (emptyFrames == 100) throw std::runtime_error("the picture never arrived");
            if (emptyFrames > 0) renderer_.beginFrame(chain_);
            renderer_.endFrame();
            engine_.flushAndWait();
        }
        return image;
    }

private:
    Engine& engine_;
    View& view_;
    Renderer& renderer_;
    SwapChain* chain_;
};

}  // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() != 6)
        throw std::invalid_argument("usage: filament_bench SCENE.glb lighting|full WIDTH HEIGHT FRAMES PICTURE.png");
    static backend::EglPlatform platform;
    Engine* engine = Engine::create(Engine::Backend::OPENGL, &platform);
    if (engine == nullptr) throw std::runtime_error("Filament found no device");
    const gltfio::FilamentAsset& asset = load(*engine, arguments[0]);
    View& view = viewOf(*engine, asset, {0, 0, uint32_t(std::stoi(arguments[2])), uint32_t(std::stoi(arguments[3]))});
    if (arguments[1] == "full") {
        castSunShadows(engine->getLightManager(), asset);
        addEffects(view);
    }

    Frames frames(*engine, view);
    if (const int count = std::stoi(arguments[4]); count > 0) {
        frames.millisecondsEach(3);  // To warm up.
        std::cout << frames.millisecondsEach(count) << '\n' << std::flush;
    }
    const std::vector<uint8_t> png = woodward::encodeImage(frames.picture(), woodward::ImageFormat::Png);
    std::ofstream(arguments[5], std::ios::binary)
        .write(reinterpret_cast<const char*>(png.data()), std::streamsize(png.size()));
    std::_Exit(EXIT_SUCCESS);  // Woodward does not tear down either.
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return EXIT_FAILURE;
}
