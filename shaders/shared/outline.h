// The viewer's line around a selection.

const uint outlineSlot = 0;  // Of each kind of resource, since the pass has one of each.

struct Outline {
    vec4 color;
    int width;    // In pixels.
    int channel;  // Of the ids: 0 for nodes, 1 for materials.
    ivec2 padding;
};
