// Blending adds these up: the surfaces along a pixel's ray that survive culling, holes and hidden ones included.
layout(location = 0) out vec4 count;

void main() { count = vec4(1, 0, 0, 0); }
