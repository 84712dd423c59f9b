#include <woodward/catch2.hpp>

#if defined(GL_TRUE) || defined(EGL_TRUE)
#error The public headers include GL.
#endif

using namespace woodward;

TEST_CASE("a red ball") {
    SceneBuilder builder;
    builder.addShape(shapes::sphere({0, 0, 0}, 1), {.baseColor = {1, 0, 0, 1}, .metallic = 0}, "ball");
    builder.addLight({.intensity = 50}, {2, 3, 4});

    Renderer renderer;
    renderer.setScene(builder.build());
    renderer.setPreset("bare");
    CHECK_THAT(renderer.render({.size = {64, 48}, .environment = "none"}), matchesGolden("golden/ball.png"));
}
