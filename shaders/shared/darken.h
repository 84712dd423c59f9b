// post/darken.comp.

const uint darkeningSlot = 10;  // A sampler, after those of post.h.
