#include "scenes/builtin/portrait/sculpt.hpp"

#include <glm/gtc/constants.hpp>

#include <array>

#include "scenes/builtin/painting.hpp"
#include "scenes/builtin/sculpting.hpp"

namespace woodward::portrait {
namespace {

using namespace sculpting;
using glm::vec2;
using glm::vec3;
using glm::vec4;

/// Level sections of the skull, every 12 mm from the chin up: front, half width, back, and how square the front is.
constexpr float lowestSection = -120;
constexpr float highestSection = 60;
constexpr std::array<vec4, 16> sections{{
    {80, 30, -8, 1.9f},
    {83, 36, -8, 1.9f},
    {86.5f, 43, -8, 1.85f},
    {86, 49.5f, -10, 1.85f},
    {87, 55.5f, -16, 1.92f},
    {89, 59.5f, -30, 2},
    {88, 63, -52, 2.08f},
    {85, 66, -72, 2.2f},
    {83, 68, -86, 2.3f},
    {82, 69.5f, -94, 2.3f},
    {82.5f, 69, -99, 2.3f},
    {87, 69.5f, -101, 2.45f},
    {89, 71, -101, 2.5f},
    {88.5f, 72.5f, -101, 2.45f},
    {88.5f, 73.5f, -101, 2.4f},
    {88.5f, 74, -101, 2.3f},
}};

float lipRelief(const vec2& point) {
    const Outline lips = lipsAt(point.x);
    const float across = point.x / mouthCorner;
    const float above = point.y - lips.middle;
    const float fullness = bell(1.5f * across * across);
    const float open = ramp(1.08f, 0.8f, across);
    // Each lip rolls out of the line between them, and then slopes away to the nose or the chin.
    const float height = above > 0 ? lips.upper - lips.middle : lips.middle - lips.lower;
    const float out = std::abs(above);
    const float roll = 1 - open * std::exp(-out / (0.3f * height + 0.5f));
    const float beyond = std::max(out - height * (above > 0 ? 0.85f : 0.45f), 0.0f);
    const float slope = above > 0 ? std::exp(-beyond * beyond / (9 * beyond + 14)) : bump(beyond, 0, 7.5f);
    const float lip =
        fullness * slope * glm::mix(2.6f, above > 0 ? 6.6f : 7.0f, roll) - 1.3f * open * bump(out, 0, 0.9f);
    const float philtrum = bump(point.y, -52, 6) * (0.35f * bump(point.x, 5, 3) - 0.6f * bump(point.x, 0, 3.2f));
    return lip + philtrum - 1.7f * bump(point, {mouthCorner + 0.5f, -61.5f}, {4, 5});
}

/// How far the face stands out from the skull's sections.
float relief(const vec2& point) {
    float height = -6.5f * bump(point, {21, 1}, {12, 11}) - 3.6f * bump(point, {35, 0}, {15, 10})  // Socket.
                   + 1.5f * bump(point, {36, 18}, {20, 8})                                         // Brow.
                   + 4.2f * bump(point, {42, -26}, {19, 15})                                       // Cheekbone.
                   + 2.6f * bump(point, {31, -42}, {12, 15})                                       // Cheek.
                   - 2.0f * bump(point, {49, -58}, {14, 18})                                       // Its hollow.
                   + 3.0f * bump(point, {0, -93}, {18, 11});                                       // Chin.
    if (point.y < -38 && point.y > -95 && point.x < 42) height += lipRelief(point) * ramp(-38, -50, point.y);
    return height;
}

float withNose(float face, const vec3& point) {
    const vec3 scooped = point + vec3(0, 0, 1.6f * bump(point.y, -11, 13));
    const float bridge = limb(scooped, {0, 4, 77, 5.2f}, {0, -30, 96, 5.2f});
    const float flanks = oval(point, {0, -31, 85}, {10.5f, 11, 12});
    const float tip = oval(point, {0, -33, 98.5f}, {7.6f, 6.4f, 7.2f});
    const float columella = limb(point, {0, -36, 99, 2.8f}, {0, -40.3f, 90, 2.8f});
    const float wing = limb(point, {10.8f, -37, 86, 5}, {5, -34.5f, 96, 4});
    float nose = joined(joined(bridge, tip, 7), flanks, 10);
    nose = joined(joined(face, nose, glm::mix(8.0f, 20.0f, ramp(-40, -22, point.y))), columella, 5);
    nose = joined(nose, wing, glm::mix(2.5f, 6.0f, ramp(85, 95, point.z)));
    const vec3 sheared(point.x + 0.45f * (point.z - 93), point.y - 0.25f * (point.z - 93), point.z);
    return carved(nose, oval(sheared, {6.8f, -42, 93}, {2.6f, 3.6f, 4.6f}), 3);
}

float withLids(float face, const vec3& point) {
    const float fromBall = glm::distance(point, eyeCentre) - eyeRadius;
    const float opening = openingDistance(point);
    const float upper = ramp(-2, 3, point.y);
    const float lids = joined(face, fromBall - glm::mix(1.3f, 2.0f, upper), glm::mix(12.0f, 7.0f, upper));
    const float fold = 0.8f * ramp(0, 6, point.y) * ramp(50, 42, point.x) * bump(opening, 3.9f, 1.0f);
    const float caruncle = oval(point, {16.5f, -1.8f, 67.5f}, {4.2f, 4, 4});
    const float behindEye = joined(fromBall + 1, caruncle, 1.5f);
    return carved(lids + fold, shared(opening, -joined(behindEye, point.z - 58, 1), 1), 1.4f);
}

float neckDistance(const vec3& point) {
    const float column = limb(point, {0, -50, -8, 43}, {0, -200, -34, 46});
    const float tendon = limb(point, {38, -50, -18, 11}, {12, -185, 8, 7});
    return joined(column, tendon, 14);
}

}  // namespace

float skullDistance(const vec3& point) {
    const vec4 section = spline(sections, (point.y - lowestSection) / (highestSection - lowestSection));
    const float widest = glm::mix(6.0f, -10.0f, ramp(-40, 50, point.y));
    const float depth = point.z - widest;
    const float power = glm::mix(2.1f, section.w, ramp(-30, 30, depth));
    const vec3 offset(std::abs(point.x), std::max(point.y - 22, 0.0f), std::abs(depth));
    const vec3 terms =
        glm::pow(offset / vec3(section.y, 84, depth > 0 ? section.x - widest : widest - section.z), vec3(power));
    const float size = std::pow(terms.x + terms.y + terms.z, 1 / power) + 1e-6f;
    const float underJaw =
        glm::dot(point - vec3(0, -107, 76), glm::normalize(vec3(0, -1, -0.36f))) + 0.0034f * point.x * point.x;
    return shared((size - 1) / size * glm::length(offset), underJaw, 24);
}

float earDistance(const vec3& point) {
    // The ear leans back, and swings out from the head. On it, X runs backwards and Y up.
    const vec3 offset = point - vec3(68, -15, -5);
    const vec2 on(glm::dot(offset, {0.36f, -0.2f, -0.91f}), glm::dot(offset, {0.16f, 0.97f, -0.16f}));
    const float out = glm::dot(offset, {0.92f, -0.09f, 0.38f});
    const float edge = joined(oval(on, {6.5f, 8}, {14, 18}), oval(on, {4, -15}, {8, 11}), 22);
    const float aboveLobe = ramp(-22, -4, on.y);
    const float bowl = oval(on, {2.5f, -2.5f}, {8, 9.5f});
    const float height = 2.8f * aboveLobe * (bump(edge, -1.2f, 2.2f) - 0.5f * bump(edge, -5, 2))  // Helix.
                         + 1.8f * bump(bowl, 2, 2.6f) * ramp(-4, 4, on.x)                         // Antihelix.
                         - 1.6f * bump(on, {3, 15}, {4, 3.5f}) - 6 * ramp(1.5f, -5, bowl);
    const float plate = shared(0.7f * (std::abs(out - height - 1) - 2.1f), edge, 2.5f);
    const float tragus = oval(vec3(on, out), {-4.5f, -5, 2}, {3.8f, 5, 3});
    const float root = carved(oval(vec3(on, out), {3, 0, -7}, {11, 14, 7}), height - out, 3);
    return joined(joined(plate, root, 3), tragus, 2);
}

float headDistance(vec3 point) {
    point.x = std::abs(point.x);
    const float inFront = ramp(25, 60, point.z);
    float head = skullDistance(point - vec3(0, 0, inFront > 0 ? inFront * relief(point) : 0));
    if (point.z > 55 && point.x < 42 && point.y > -64 && point.y < 40) head = withNose(head, point);
    if (glm::distance(point, eyeCentre) < 30) head = withLids(head, point);
    if (point.z < 75 && point.y < 30)
        head = joined(head, neckDistance(point), glm::mix(40.0f, 16.0f, ramp(-30, 0, point.z)));
    if (point.x > 45 && std::abs(point.y + 15) < 45 && std::abs(point.z + 10) < 38) {
        head = carved(head, oval(point, {69, -18, -6}, {7, 7, 5.5f}), 3);
        head = joined(head, earDistance(point), 3);
    }
    return head;
}

Outline lidsAt(float x) {
    constexpr std::array upper{0.0f, 2.7f, 4.8f, 5.1f, 4.6f, 3.1f, 0.0f};
    constexpr std::array lower{0.0f, 1.2f, 3.0f, 4.3f, 4.7f, 3.6f, 0.0f};
    const float share = (x - innerCanthus) / (outerCanthus - innerCanthus);
    const float middle = glm::mix(-2.2f, 0.8f, glm::clamp(share, -0.1f, 1.1f));
    return {middle - spline(lower, share), middle, middle + spline(upper, share)};
}

float openingDistance(const vec2& point) {
    const Outline lids = lidsAt(point.x);
    const float beside = std::max({innerCanthus - point.x, point.x - outerCanthus, 0.0f});
    const float beyond = std::max(point.y - lids.upper, lids.lower - point.y);
    return beside > 0 ? glm::length(vec2(beside, beyond)) : beyond;
}

Outline lipsAt(float x) {
    constexpr std::array upper{6.6f, 8.2f, 7.9f, 6.9f, 5.5f, 3.9f, 2.0f, 0.0f};
    constexpr std::array lower{10.2f, 10.2f, 10.0f, 9.4f, 8.2f, 6.2f, 3.4f, 0.0f};
    constexpr std::array line{-0.7f, -0.3f, 0.4f, 0.3f, -0.1f, -0.2f, 0.1f, 0.9f};
    const float share = (std::sqrt(x * x + 2) - std::sqrt(2.0f)) / (mouthCorner - 1.4f);  // Level in the middle.
    const float middle = -62.5f + spline(line, share);
    return {middle - spline(lower, share), middle, middle + spline(upper, share)};
}

vec3 browAt(float share) {
    constexpr std::array<vec3, 6> line{
        {{12, 14.5f, 2.8f}, {21, 17, 3.2f}, {31, 19.3f, 2.8f}, {41, 21, 2.4f}, {49, 19.5f, 1.6f}, {56, 14.5f, 0.4f}}};
    return spline(line, share);
}

float hairlineAt(float azimuth) {
    constexpr std::array heights{63.0f, 64.0f, 62.0f,  54.0f,  36.0f,  15.0f,  -4.0f, 10.0f,
                                 14.0f, -8.0f, -38.0f, -50.0f, -54.0f, -54.0f, -56.0f};
    return spline(heights, std::abs(azimuth) / glm::pi<float>());
}

}  // namespace woodward::portrait
