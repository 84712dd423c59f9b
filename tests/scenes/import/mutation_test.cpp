// Damaged files either load as scenes that keep every promise of the headers, or are refused in one line.
// WOODWARD_MUTATIONS sets how many of each sample are tried, and WOODWARD_MUTATION_SEED where they start.
#include <algorithm>
#include <random>

#include "scenes/animation/bounds.hpp"
#include "scenes/error.hpp"
#include "tests/scenes/import/samples.hpp"
#include "tests/support/catch.hpp"

using namespace woodward;
using namespace woodward::test;

namespace {

using Random = std::mt19937;

bool isUnit(const glm::vec3& vector) {
    return std::abs(glm::length(vector) - 1) < 1e-4f;
}

void checkPrimitive(const Primitive& primitive, const Node& node, const Scene& scene) {
    using std::ranges::all_of;
    const size_t count = primitive.positions.size();
    const auto fits = [&](const auto& values) { return values.empty() || values.size() == count; };
    REQUIRE((!primitive.indices.empty() && primitive.indices.size() % size_t(primitive.topology) == 0));
    REQUIRE(std::ranges::max(primitive.indices) < count);
    REQUIRE(primitive.material < scene.materials.size());
    REQUIRE((fits(primitive.normals) && fits(primitive.tangents) && fits(primitive.colors)));
    REQUIRE(all_of(primitive.uvSets, [&](const auto& uvs) { return uvs.size() == count; }));
    REQUIRE((all_of(primitive.normals, isUnit) && all_of(primitive.tangents, isUnit)));
    REQUIRE(primitive.jointWeights.size() == count * primitive.jointsPerVertex);
    REQUIRE(all_of(primitive.jointWeights, [&](const JointWeight& entry) {
        return entry.weight >= 0 && entry.weight <= 1 &&
               (!node.skin || entry.joint < scene.skins.at(*node.skin).joints.size());
    }));
    REQUIRE((primitive.morphTargets.empty() || primitive.morphTargets.size() == node.morphWeights.size()));
    REQUIRE(all_of(primitive.morphTargets, [&](const MorphTarget& target) {
        return fits(target.positions) && fits(target.normals) && fits(target.tangents);
    }));
}

void checkPose(const Pose& pose) {
    const Box bounds = posedBounds(pose);
    REQUIRE((bounds.empty() || std::isfinite(bounds.radius())));
    for (const Material& material : pose.materials()) {
        REQUIRE((material.roughness >= 0 && material.roughness <= 1 && material.baseColor.a <= 1));
        for (const auto& use : material.textures) {
            if (use) REQUIRE((use->image < pose.scene().images.size() && use->uvSet < maxUvSets));
        }
    }
    for (const Light& light : pose.lights())
        REQUIRE((light.node < pose.scene().nodes.size() && light.range.value_or(1) > 0));
    for (const Camera& camera : pose.cameras())
        REQUIRE((camera.node < pose.scene().nodes.size() && camera.verticalFov > 0));
}

void checkFixtures(const Scene& scene) {
    const auto checkBoxes = [&](const auto& fixtures) {
        for (const auto& fixture : fixtures) {
            REQUIRE(fixture.box.node < scene.nodes.size());
            REQUIRE(glm::all(glm::greaterThan(fixture.box.halfSize, glm::vec3(0))));
        }
    };
    std::apply([&](const auto&... lists) { (checkBoxes(lists), ...); },
               std::tie(scene.probes, scene.decals, scene.zones, scene.fogVolumes, scene.emitters));
    for (const Portal& portal : scene.portals) REQUIRE((portal.node < scene.nodes.size() && portal.halfSize.x > 0));
    for (const Decal& decal : scene.decals) REQUIRE(decal.material < scene.materials.size());
    for (const Light& light : scene.lights) REQUIRE((!light.image || !scene.images.at(*light.image).values.empty()));
}

void checkPromises(const Scene& scene) {
    checkFixtures(scene);
    for (size_t i = 0; i < scene.nodes.size(); ++i) {
        const Node& node = scene.nodes[i];
        REQUIRE((!node.parent || *node.parent < i));
        if (!node.mesh) continue;
        for (const Primitive& primitive : scene.meshes.at(*node.mesh).primitives)
            checkPrimitive(primitive, node, scene);
    }
    checkPose(Pose(scene, {}));
    for (size_t clip = 0; clip < scene.clips.size(); ++clip) {
        Pose pose(scene, clip);
        pose.seek(0.4);
        checkPose(pose);
    }
}

const auto& pick(const auto& choices, Random& random) {
    return choices[random() % choices.size()];
}

std::string mutateBytes(std::string bytes, Random& random) {
    static const Indices words{0, 1, 255, 65535, 0x7fffffff, 0xffffffff, 0x7fc00000, 0x7f7fffff};
    static const std::vector<std::string> numbers{"0", "1", "-1", "7", "99999", "2000000000", "1e39", "nan"};
    for (size_t changes = 1 + random() % 2; changes > 0 && !bytes.empty(); --changes) {
        const size_t place = random() % bytes.size();
        const size_t digit = std::min(bytes.find_first_of("0123456789", place), bytes.size());
        switch (random() % 8) {
            case 0: bytes.resize(place); break;
            case 1: bytes.erase(place, random() % 16); break;
            case 2:
            case 3: bytes.replace(place & ~3, 4, bytesOf(Indices{pick(words, random)})); break;
            case 4:
            case 5: bytes.replace(digit, 1, pick(numbers, random)); break;
            default: bytes[place] = char(bytes[place] ^ 1 << random() % 8);
        }
    }
    return bytes;
}

/// Replaces or removes a value, or the object or array around it.
void mutateJson(json& root, Random& random) {
    static const json odd =
        json::parse(R"([0, 1, 2, 3, 4, -1, 0.5, 16, 255, 5121, 5123, 5126, 65536, 2147483647, 4294967297,
                                            1e30, 1e300, null, true, "", "VEC4", "MAT3", "STEP", "weights", [], {}, [0], [{}]])");
    const json leaves = root.flatten();
    const auto anyPlace = [&] { return json::json_pointer(std::next(leaves.begin(), random() % leaves.size()).key()); };
    json::json_pointer place = anyPlace();
    while (random() % 4 == 0 && !place.parent_pointer().empty()) place.pop_back();
    json& parent = root[place.parent_pointer()];
    json& value = root[place];
    const unsigned kind = random() % 4;
    if (kind == 0 && parent.is_object()) {
        parent.erase(place.back());
    } else if (kind == 1 && value.is_number()) {
        value = value.get<double>() + pick(std::array{-4, -1, 1, 4}, random);
    } else {
        value = kind == 2 ? leaves[anyPlace().to_string()] : pick(odd, random);
    }
}

unsigned fromEnvironment(const char* name, unsigned fallback) {
    const char* text = std::getenv(name);
    return text != nullptr ? std::stoul(text) : fallback;
}

void tryMutations(const std::string& name, const std::function<std::string(Random&)>& mutated) {
    const unsigned first = fromEnvironment("WOODWARD_MUTATION_SEED", 1);
    const unsigned count = fromEnvironment("WOODWARD_MUTATIONS", 60);
    const ScratchFolder folder;
    folder.write("a.mtl", "newmtl paint\nKd 1 0 0\n");
    for (unsigned seed = first; seed < first + count; ++seed) {
        CAPTURE(name, seed);
        Random random(seed);
        try {
            checkPromises(loadScene(folder.write(name, mutated(random)), {.allowMissingTextures = seed % 2 == 0}));
        } catch (const InputError& error) {
            REQUIRE_THAT(error.what(), ContainsSubstring(name + ": ") && !ContainsSubstring("\n"));
        }
    }
}

}  // namespace

TEST_CASE("Mutations of glTF's JSON are loaded or refused", "[mutation]") {
    const GltfFile sample = everyFeature();
    checkPromises(sample.load());
    const int changes = GENERATE(1, 2, 3);
    tryMutations("a.glb", [&](Random& random) {
        GltfFile file = sample;
        random.discard(changes * 100);
        for (int i = 0; i < changes; ++i) mutateJson(file.root, random);
        return file.glb();
    });
}

TEST_CASE("Mutations of glTF's bytes are loaded or refused", "[mutation]") {
    const GltfFile sample = everyFeature();
    tryMutations("a.glb", [&](Random& random) { return mutateBytes(sample.glb(), random); });
    tryMutations("a.glb", [&](Random& random) {
        GltfFile file = sample;
        file.binary = mutateBytes(file.binary, random);
        file.binary.resize(sample.binary.size());
        return file.glb();
    });
}

TEST_CASE("Mutations of assimp's formats are loaded or refused", "[mutation]") {
    const std::vector<std::pair<std::string, std::string>> samples{
        {"a.fbx", fbxSample()},
        {"a.dae", colladaSample()},
        {"a.obj",
         "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 1\nvn 0 0 1\nusemtl paint\nf 1/1/1 2/1/1 3/1/1 "
         "4/1/1\nl 1 2\n"},
        {"text.ply", plySample("ascii")},
        {"binary.ply", plySample("binary_big_endian")},
        {"text.stl", stlSample(false)},
        {"binary.stl", stlSample(true)},
    };
    for (const auto& sample : samples) {
        checkPromises(loadBytes(sample.first, sample.second));
        tryMutations(sample.first, [&](Random& random) { return mutateBytes(sample.second, random); });
    }
}
