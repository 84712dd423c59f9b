#include "scenes/import/textures.hpp"

#include <atomic>
#include <utility>

#include "scenes/image/decode.hpp"
#include "scenes/import/context.hpp"
#include "scenes/import/limits.hpp"
#include "scenes/import/loose_maps.hpp"

namespace woodward {
namespace {

struct ImageJob {
    bool needed = false;
    Bytes encoded;
    std::optional<std::string> failure;
};

/// Calls visit(use, material) for every place that can refer to an image. A slide has no material.
void forEachUse(Draft& draft, const auto& visit) {
    for (size_t material = 0; material < draft.scene.materials.size(); ++material) {
        for (std::optional<TextureUse>& use : draft.scene.materials[material].textures) visit(use, material);
    }
    for (LooseMap& map : draft.looseMaps) visit(map.use, map.material);
    for (Light& light : draft.scene.lights) {
        if (!light.image) continue;
        std::optional<TextureUse> slide = TextureUse{.image = *light.image};
        visit(slide, std::nullopt);
        light.image = slide ? std::optional(slide->image) : std::nullopt;
    }
}

std::vector<ImageJob> planJobs(Draft& draft) {
    std::vector<bool> used(draft.scene.materials.size());
    for (const Mesh& mesh : draft.scene.meshes) {
        for (const Primitive& primitive : mesh.primitives) used[primitive.material] = true;
    }
    for (const Decal& decal : draft.scene.decals) used[decal.material] = true;
    std::vector<ImageJob> jobs(draft.images.size());
    forEachUse(draft, [&](std::optional<TextureUse>& use, std::optional<size_t> material) {
        if (material && !used[*material]) use.reset();
        if (use) jobs[use->image].needed = true;
    });
    return jobs;
}

/// Every header is checked against the limits before anything is decoded.
void runJobs(std::vector<ImageJob>& jobs, Draft& draft, bool allowMissing, LoadProgress& progress) {
    const auto attempt = [&](size_t i, const auto& step) {
        if (!jobs[i].needed || jobs[i].failure) return;
        try {
            within(draft.images[i].label, step);
        } catch (const InputError& error) {
            if (!allowMissing) throw;
            jobs[i].failure = error.what();
        }
    };

    std::atomic<size_t> storedBytes = 0;
    std::atomic<size_t> decodedBytes = 0;
    forEachInParallel(jobs.size(), [&](size_t i) {
        attempt(i, [&] {
            const LoadProgress::Reader reader(progress);
            const Bytes encoded = draft.images[i].read();
            decodedBytes += decodedSize(encoded.view);
            storedBytes += encoded.view.size();
            jobs[i].encoded = encoded;
        });
        checkImageTotal(std::max<size_t>(decodedBytes, storedBytes));
    });
    within("the images together", [&] { checkExpansion(decodedBytes, storedBytes); });

    draft.scene.images.resize(jobs.size());
    progress.begin("Decoding images", jobs.size());
    forEachInParallel(jobs.size(), [&](size_t i) {
        attempt(i, [&] { draft.scene.images[i] = decodeImage(std::exchange(jobs[i].encoded, {}).view); });
        progress.finishOne();
    });
}

void dropUnusedImages(Draft& draft) {
    std::vector<ByteImage> all = std::exchange(draft.scene.images, {});
    std::vector<std::optional<uint32_t>> numbers(all.size());
    forEachUse(draft, [&](std::optional<TextureUse>& use, auto) {
        if (!use) return;
        std::optional<uint32_t>& number = numbers[use->image];
        if (!number) {
            number = draft.scene.images.size();
            draft.scene.images.push_back(std::move(all[use->image]));
        }
        use->image = *number;
    });
}

}  // namespace

void loadTextures(Draft& draft, bool allowMissing, LoadProgress& progress) {
    std::vector<ImageJob> jobs = planJobs(draft);
    runJobs(jobs, draft, allowMissing, progress);
    for (const ImageJob& job : jobs) {
        if (job.failure) draft.scene.warnings.push_back(*job.failure + "; drawn without this texture");
    }
    forEachUse(draft, [&](std::optional<TextureUse>& use, auto) {
        if (use && jobs[use->image].failure) use.reset();
    });
    packLooseMaps(draft.scene, std::exchange(draft.looseMaps, {}));
    dropUnusedImages(draft);
}

}  // namespace woodward
