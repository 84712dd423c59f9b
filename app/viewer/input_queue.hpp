#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <deque>
#include <vector>

namespace woodward {

struct Input {
    enum class Kind : uint8_t { Move, Leave, Button, Wheel, Key, Letter };

    Kind kind = Kind::Move;
    int code = 0;  ///< A button or a key as GLFW names it, or a code point.
    int action = 0;
    int modifiers = 0;
    glm::dvec2 amount{0};  ///< Where the pointer is, or how far the wheel turned.
};

/// Deals input out to frames in order, so that a click or a drag made during one long frame still does what it should.
class InputQueue {
public:
    void push(const Input& input) { waiting_.push_back(input); }
    [[nodiscard]] bool empty() const { return waiting_.empty(); }

    /// A run of moves, or one press or release with the letters that it typed.
    std::vector<Input> nextFrame() {
        std::vector<Input> frame;
        while (!empty() && (frame.empty() || joins(frame.front(), waiting_.front()))) {
            frame.push_back(waiting_.front());
            waiting_.pop_front();
        }
        return frame;
    }

private:
    static bool joins(const Input& first, const Input& next) {
        using enum Input::Kind;
        if (first.kind == Key)
            return next.kind == Letter || (next.kind == Key && next.code == first.code && next.action == first.action);
        return first.kind != Button && next.kind == first.kind;
    }

    std::deque<Input> waiting_;
};

}  // namespace woodward
