#include "scenes/builtin/lettering.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "scenes/builtin/shapes.hpp"

namespace woodward {
namespace {

/// A to Z. Each pair of digits is a point, with x from 0 to 4 and y from 0 to 6. A space lifts the pen.
constexpr std::array<std::string_view, 26> alphabet{"002640 1232",
                                                    "00063645443342413000 0333",
                                                    "4536160501103041",
                                                    "00063645413000",
                                                    "46060040 0333",
                                                    "460600 0333",
                                                    "45361605011030414323",
                                                    "0006 4046 0343",
                                                    "2026",
                                                    "4641301001",
                                                    "0006 4602 1340",
                                                    "060040",
                                                    "0006224640",
                                                    "00064046",
                                                    "100105163645413010",
                                                    "000636454332 0232",
                                                    "100105163645413010 2240",
                                                    "000636454332 023240",
                                                    "453616050413334241301001",
                                                    "2026 0646",
                                                    "060110304146",
                                                    "062046",
                                                    "0610243046",
                                                    "0046 0640",
                                                    "062346 2320",
                                                    "06460040"};

using Line = std::vector<glm::vec3>;

/// Splits a letter where the pen lifts or turns sharply, and rounds its gentle corners as glass is bent.
std::vector<Line> bentLines(std::string_view strokes) {
    constexpr float gentle = 0.6f;  // The cosine of a turn.
    const auto point = [&](size_t digit) { return glm::vec3(strokes[digit] - '2', strokes[digit + 1] - '3', 0); };
    const auto endsAt = [&](size_t digit) { return digit + 2 == strokes.size() || strokes[digit + 2] == ' '; };
    std::vector<Line> lines;
    for (size_t digit = 0; digit < strokes.size(); digit += 3) {
        lines.push_back({point(digit)});
        for (digit += 2; !endsAt(digit); digit += 2) {
            const glm::vec3 corner = point(digit);
            const glm::vec3 in = corner - point(digit - 2);
            const glm::vec3 out = point(digit + 2) - corner;
            const auto cut = [](const glm::vec3& side) { return side * std::min(0.33f, 0.9f / glm::length(side)); };
            if (glm::dot(glm::normalize(in), glm::normalize(out)) > gentle) {
                lines.back().insert(lines.back().end(), {corner - cut(in), corner + cut(out)});
            } else {
                lines.back().push_back(corner);
                lines.push_back({corner});
            }
        }
        lines.back().push_back(point(digit));
    }
    return lines;
}

}  // namespace

Primitive lettering(std::string_view text, float height, Writing writing, float weight) {
    const bool across = writing == Writing::Across;
    const glm::vec3 step = height * letterPitch(writing) * (across ? glm::vec3(1, 0, 0) : glm::vec3(0, -1, 0));
    const glm::vec3 scale = glm::vec3(across ? 0.85f : 1.05f, 1, 0) * (height / 6);
    Primitive tubes;
    glm::vec3 pen(0);
    for (const char letter : text) {
        const glm::vec3 advance = step * (across && (letter == 'I' || letter == ' ') ? 0.45f : 1.0f);
        if (letter != ' ') {
            for (Line& line : bentLines(alphabet.at(letter - 'A'))) {
                for (glm::vec3& point : line) point = pen + advance / 2.0f + point * scale;
                shapes::append(tubes, shapes::tube(line, height * weight, 3));
            }
        }
        pen += advance;
    }
    return shapes::placed(std::move(tubes), -pen / 2.0f);
}

}  // namespace woodward
