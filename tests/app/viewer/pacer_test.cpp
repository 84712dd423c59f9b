#include "app/viewer/pacer.hpp"

#include "app/viewer/input_queue.hpp"
#include "tests/app/viewer/viewing.hpp"
#include "tests/support/catch.hpp"

using namespace woodward;
using test::Viewing;

namespace {

/// Runs frames on a device whose time goes with the pixels. Returns the time of the last.
double runPacedFrames(Pacer& pacer, Pacer::Change change, double secondsAtFullSize, int count) {
    double seconds = 0;
    for (int frame = 0; frame < count; ++frame) {
        seconds = secondsAtFullSize / std::pow(pacer.reduction(change), 2);
        pacer.record(change, 10 - seconds, 10);
    }
    return seconds;
}

}  // namespace

TEST_CASE("a device that keeps up draws at full size, through a hitch too") {
    using enum Pacer::Change;
    Pacer pacer(GENERATE(false, true));
    runPacedFrames(pacer, User, 0.016, 5);
    runPacedFrames(pacer, User, 3, 1);
    CHECK(pacer.reduction(User) == 1);
    pacer.noteInput(10, true);
    CHECK(std::max(pacer.dueTime(None), pacer.dueTime(Clock)) < 10);
}

TEST_CASE("a slow device draws small what moves, and refines once the user pauses") {
    using enum Pacer::Change;
    Pacer pacer(GENERATE(false, true));
    const double seconds = runPacedFrames(pacer, Clock, 0.2, 10);
    CHECK(seconds == Approx(0.05));
    CHECK(pacer.reduction(None) == 1);
    pacer.noteInput(11, true);
    CHECK(pacer.dueTime(None) > 11);
    CHECK(pacer.dueTime(Clock) < 11);

    runPacedFrames(pacer, Clock, 30, 3);
    CHECK(pacer.reduction(Clock) == 4);
    CHECK(pacer.dueTime(Clock) > 11);
    CHECK(pacer.dueTime(User) < 11);
}

TEST_CASE_METHOD(Viewing, "a draft is smaller, but the copied command and the finished picture are not") {
    const glm::ivec2 size(300, 240);
    session().setThrottle({.reduction = 2, .draft = true});
    CHECK(session().advance(size, 0));
    CHECK(session().pipeline().texture("display").shape().size == size / 2);
    CHECK(session().snapshot().shot.size == size);
    session().setThrottle({.reduction = 2, .held = true});
    CHECK_FALSE(session().advance(size, 0));
    CHECK_FALSE(session().finished());
    session().setThrottle({.reduction = 2});
    CHECK(session().advance(size, 0));
    CHECK(session().pipeline().texture("display").shape().size == size);
}

TEST_CASE("a drag and a key that came during one frame are dealt out in order") {
    using enum Input::Kind;
    InputQueue queue;
    for (const Input& input :
         {Input{Move}, {Button, 0, 1}, {Move}, {Move}, {Button}, {Key, 'C', 1}, {Letter}, {Key, 'C'}}) {
        queue.push(input);
    }
    std::vector<size_t> frames;
    while (!queue.empty()) frames.push_back(queue.nextFrame().size());
    CHECK(frames == std::vector<size_t>{1, 1, 2, 1, 2, 1});
}
