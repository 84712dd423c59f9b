#pragma once

#include <chrono>
#include <thread>

#include "app/viewer/inspector/inspection.hpp"
#include "renderer/gl/read_back.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

namespace woodward::test {

/// A white wall at z = 0, under one lamp.
inline Scene wallUnderLamp() {
    Scene scene;
    addMesh(scene, panel({0, 0, 0}, {1.5, 1.5}), matte(glm::vec3(1)));
    addLight(scene, {.name = "key", .intensity = 4, .range = 10}, {0, 0, 2});
    return scene;
}

/// An open inspector on a session, short of its window.
struct Inspecting {
    explicit Inspecting(Scene scene = wallUnderLamp(), const Settings& settings = bare(),
                        Shot given = frontShot({32, 24}))
        : shot(std::move(given)),
          session(context.device(), {.shot = shot},
                  {.scene = std::make_unique<Scene>(std::move(scene)), .settings = settings}) {
        inspection.setOpen(true, session);
        turn();
    }

    bool turn() { return inspection.advance(session, shot.size, 0); }
    void settle() {
        while (inspection.busy(session)) turn();
    }
    /// For the work of other threads. The limit only keeps a failure from hanging.
    bool turnUntil(const std::function<bool()>& done) {
        for (int turns = 0; turns < 30'000 && !done(); ++turns) {
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
            turn();
        }
        return done();
    }
    [[nodiscard]] std::vector<uint8_t> display() const { return session.pipeline().readDisplay().values; }

    Gpu context;
    Shot shot;
    Session session;
    Inspection inspection{context.device(), [] {}};
};

}  // namespace woodward::test
