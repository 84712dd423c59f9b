#pragma once

#include "renderer/setting.hpp"

namespace woodward {

enum class ToneOperator : uint8_t { Neutral, Aces, Agx, None };

struct ToneMapSettings {
    ToneOperator toneOperator = ToneOperator::Neutral;
    bool dither = true;

    bool operator==(const ToneMapSettings&) const = default;
    void describe(const SettingVisitor& visit) {
        visit({.key = "tonemap.operator",
               .value = Choice(toneOperator, {"neutral", "aces", "agx", "none"}),
               .help = "Khronos PBR Neutral keeps base colours true; ACES and AgX look like film; none clips."});
        visit({.key = "tonemap.dither",
               .value = &dither,
               .help = "Hides the bands of 8-bit colour with blue noise of under one step."});
    }
};

}  // namespace woodward
