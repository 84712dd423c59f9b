#include "post/blur/filter.hpp"

#include <fmt/format.h>

#include "post/blur/gpu.hpp"

namespace woodward::blur {

Kernel squareKernel(std::span<const float> row, float spacing) {
    const float middle = float(row.size() - 1) / 2;
    Kernel kernel;
    for (size_t y = 0; y < row.size(); ++y) {
        for (size_t x = 0; x < row.size(); ++x)
            kernel.push_back({(glm::vec2(x, y) - middle) * spacing, row[x] * row[y]});
    }
    return kernel;
}

Level Passes::filter(const Level& source, const Kernel& kernel) {
    return add(source, kernel, {.extent = source.extent, .description = "Blurs with a few bilinear taps."});
}

Level Passes::halve(const Level& source) {
    // Weights of 1, 3, 3, 1 along each axis, which keep a point's centre where it is wherever it falls.
    return add(source, squareKernel(std::array{1.0f, 1.0f}, 1.5f),
               {.extent = source.extent / 2.0f, .description = "Blurs down to half the size."});
}

Level Passes::blend(const Level& source, const Kernel& kernel, const Level& base, float share) {
    return add(source, kernel,
               {.extent = base.extent,
                .description = "Blurs up to the size of a sharper picture, and mixes the two.",
                .base = share < 1 ? std::optional(base.texture) : std::nullopt,
                .baseWeight = 1 - share});
}

Level Passes::scale(const Level& source, float gain) {
    return add(source, {{{0, 0}, 1}}, {.extent = source.extent, .description = "Dims the picture.", .gain = gain});
}

Level Passes::add(const Level& source, const Kernel& kernel, const Output& output) {
    gpu::BlurTaps block{.border = source.extent,
                        .sourcePerResult = source.extent.x / output.extent.x,
                        .baseWeight = output.baseWeight,
                        .gain = {glm::vec3(output.gain), 1}};
    float total = 0;
    for (const Tap& tap : kernel) total += tap.weight;
    if (kernel.size() > gpu::mostBlurTaps) throw std::logic_error("a blur's kernel has too many taps");
    for (size_t i = 0; i < kernel.size(); ++i)
        block.taps[i] = {kernel[i].offset, kernel[i].weight / total * (1 - output.baseWeight), 0};

    ++count_;
    const glm::ivec2 size(glm::ceil(output.extent));
    const TextureHandle result =
        graph_.createTexture(fmt::format("{}_{}", name_, count_), {size, graph_.shape(source.texture).format});
    graph_.addCompute(
        {.name = fmt::format("{}: {}", name_, count_),
         .description = output.description,
         .accesses = {graph_.constants(gpu::parametersSlot, block), sample(gpu::blurSourceSlot, source.texture),
                      sample(gpu::blurBaseSlot, output.base.value_or(source.texture)),
                      writeImage(gpu::resultSlot, result)}},
        {.compute = "post/blur/taps.comp",
         .defines = gl::define("TAPS", int(kernel.size())) + (output.base ? gl::define("BASE", 1) : "")},
        size);
    return {result, output.extent};
}

}  // namespace woodward::blur
