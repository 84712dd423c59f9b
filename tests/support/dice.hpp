#pragma once

#include <glm/glm.hpp>

#include <random>

namespace woodward::test {

/// Random numbers that are the same with every standard library.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}
    float operator()(float low, float high) { return low + (high - low) * float(engine_() % 1'000'000) * 1e-6f; }
    glm::vec3 inCube(float half) { return {(*this)(-half, half), (*this)(-half, half), (*this)(-half, half)}; }

private:
    std::mt19937 engine_;
};

}  // namespace woodward::test
