// Prints the seconds that the public library takes for each picture of a scene after the first.
#include <woodward/woodward.hpp>

#include <chrono>
#include <iostream>

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() != 4) throw std::invalid_argument("usage: library_bench SCENE WIDTH HEIGHT PICTURES");
    const int pictures = std::stoi(arguments[3]);

    woodward::Renderer renderer;
    renderer.load(arguments[0]);
    woodward::Shot shot{.size = {std::stoi(arguments[1]), std::stoi(arguments[2])}};
    shot.frames = 1;
    shot.time = 3;
    renderer.render(shot);

    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < pictures; ++i) {
        shot.time += 1;
        renderer.render(shot);
    }
    std::cout << std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / pictures << '\n';
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
