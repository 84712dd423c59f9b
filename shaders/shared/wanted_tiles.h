// Which of the compute rasteriser's tiles of each cascade a frame looks up.

const uint wantedTilesSlot = 13;  // Storage: 0 or 1 for each.
const int mostTilesAcross = 64;   // Of the largest map.
