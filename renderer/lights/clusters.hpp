// Light assignment, after Marchalot, "Clustered Forward Rendering and Anti-Aliasing in Detroit: Become Human" (2018).
#pragma once

#include "renderer/frame.hpp"
#include "renderer/lights/scene_lights.hpp"
#include "renderer/settings.hpp"

namespace woodward {

/// The buffer that holds every list of light indices. It starts with the list of all lights.
class LightIndexBuffer {
public:
    /// A test can start with a tiny capacity, to see it overflow.
    explicit LightIndexBuffer(size_t lightCount, std::optional<size_t> capacity = {});

    /// Grows to what an earlier frame asked for. That figure arrives whenever the GPU gets there; nothing waits for it.
    void growToDemand();

    [[nodiscard]] uint32_t capacity() const { return capacity_; }
    [[nodiscard]] const gl::Buffer& indices() const { return indices_; }
    /// How many indices a view wants, and the most that any has wanted, where the CPU can see it.
    [[nodiscard]] const gl::Buffer& demand() const { return demand_; }
    [[nodiscard]] const gl::Buffer& report() const { return report_; }

private:
    void allocate(size_t capacity);

    uint32_t lightCount_;
    uint32_t capacity_ = 0;
    gl::Buffer indices_;
    gl::Buffer demand_;
    gl::Buffer report_;
    const volatile uint32_t* mappedReport_;
};

struct Clusters {
    BufferHandle lists;  ///< A gpu::LightList for each fine cluster.
    BufferHandle indices;
    gpu::ClusterGrid grid;
    Accesses reads;  ///< What lights/clusters.glsl declares.
};

/// Lists for each cluster the lights and boxes that may reach it, in rising order. It needs no depth buffer.
/// The lists of an earlier view are lost.
Clusters assignLights(const Frame& frame, const SceneLights& lights, LightIndexBuffer& storage,
                      const gpu::ZoneSight& sight, const LightSettings& settings);

}  // namespace woodward
