// The viewer, short of its window.
#pragma once

#include <thread>

#include "app/viewer/workspace.hpp"
#include "tests/app/cli/shell.hpp"
#include "tests/support/rendering.hpp"

namespace woodward::test {

struct Viewing {
    static constexpr glm::ivec2 windowSize{24, 16};

    ScratchFolder folder;
    Request request{
        .source = writeTriangleScene(folder), .shot = {.size = windowSize, .frames = 1}, .settings = {Preset::Bare}};
    Gpu context;
    Workspace workspace{context.device(), request, loadRequest(request), folder.path()};

    Session& session() { return workspace.session(); }

    int framesToFinish() {
        int frames = 0;
        while (frames < 10'000 && session().advance(windowSize, 0)) ++frames;
        return frames;
    }

    std::vector<uint8_t> finishedPicture() {
        framesToFinish();
        return session().pipeline().readDisplay().values;
    }

    /// What the copied command would give.
    std::vector<uint8_t> capturedPicture() {
        const Request snapshot = session().snapshot();
        const LoadedScene loaded = loadRequest(snapshot);
        Pipeline pipeline(context.device(), *loaded.scene);
        capture(pipeline, snapshot.shot, loaded.settings);
        return pipeline.readDisplay().values;
    }

    void finishLoading() {
        for (; workspace.loading(); workspace.poll()) std::this_thread::yield();
    }

    void drop(const std::filesystem::path& file) {
        workspace.openFile(file);
        finishLoading();
    }
};

}  // namespace woodward::test
