// The parts of the street, a source file each. The counts of lights add up to 124.
#pragma once

#include "scenes/builtin/street/palette.hpp"
#include "scenes/builtin/street/plan.hpp"

namespace woodward::street {

/// The road with its markings, kerbs and pavements.
void addGround(Stage& stage, const Palette& palette);

/// Trees, bollards, benches, hydrants, traffic signals and a mirror.
void addFurniture(Stage& stage, const Palette& palette);

/// People, most under umbrellas.
void addPeople(Stage& stage, const Palette& palette);

/// The houses of the street and its squares. 16 of their shops have 2 lights each.
void addBuildings(Stage& stage, const Palette& palette);

/// The shop of a building whose facade runs from x = 0 to `width` and faces +Z. `number` picks its name and look.
/// If `lit`, it has a hanging lamp inside and a swinging sign outside, and is a zone with a probe.
void addShop(Stage& stage, const Palette& palette, uint32_t building, float width, int number, bool lit);

/// 12 street lamps, 2 floodlights and 35 paper lanterns.
void addLamps(Stage& stage, const Palette& palette);

/// 8 cars with 4 lights each, and some that are parked. Returns the node of one that drives.
uint32_t addCars(Stage& stage, const Palette& palette);

/// A viaduct, and a train with 5 lights.
void addRailway(Stage& stage, const Palette& palette);

/// 3 drones with 5 lights between them.
void addDrones(Stage& stage, const Palette& palette);

/// Stains, arrows, manholes, puddles and posters.
void addDecals(Stage& stage);

/// Rain, steam, mist, 1 projector, and the 16 probes that are not in shops.
void addAir(Stage& stage, const Palette& palette);

/// Towers in the distance.
void addSkyline(Stage& stage, const Palette& palette);

/// Low cloud that the city lights from below.
FloatImage nightSky();

}  // namespace woodward::street
