#include "scenes/import/assimp/assimp.hpp"

#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>

#include <assimp/Importer.hpp>

#include "scenes/import/assimp/convert.hpp"
#include "scenes/import/assimp/declared.hpp"
#include "scenes/import/assimp/rewrite.hpp"
#include "scenes/import/context.hpp"
#include "scenes/import/isolated.hpp"
#include "scenes/load_progress.hpp"

namespace woodward {

// What leaves the child process: every member that the conversion sets.
// clang-format off
static auto membersOf(MorphTarget& x) { return std::tie(x.positions, x.normals); }
static auto membersOf(Primitive& x) {
    return std::tie(x.topology, x.material, x.indices, x.positions, x.normals, x.colors, x.uvSets, x.jointsPerVertex,
                    x.jointWeights, x.morphTargets);
}
static auto membersOf(Mesh& x) { return std::tie(x.name, x.primitives); }
static auto membersOf(Material& x) {
    return std::tie(x.name, x.alphaMode, x.doubleSided, x.baseColor, x.metallic, x.roughness, x.emissive, x.textures);
}
static auto membersOf(Node& x) { return std::tie(x.name, x.parent, x.matrix, x.mesh, x.skin, x.morphWeights); }
static auto membersOf(Skin& x) { return std::tie(x.joints, x.jointFromMesh); }
static auto membersOf(Camera& x) {
    return std::tie(x.name, x.node, x.projection, x.verticalFov, x.halfSize, x.near, x.far);
}
static auto membersOf(Light& x) {
    return std::tie(x.name, x.node, x.type, x.color, x.intensity, x.innerConeAngle, x.outerConeAngle);
}
static auto membersOf(Curve& x) { return std::tie(x.width, x.times, x.values); }
static auto membersOf(Clip& x) { return std::tie(x.name, x.curves); }
static auto membersOf(Scene& x) {
    return std::tie(x.nodes, x.meshes, x.materials, x.skins, x.cameras, x.lights, x.clips, x.warnings);
}

namespace assimp {

static auto membersOf(ImageReference& x) { return std::tie(x.path, x.embedded); }
static auto membersOf(Converted& x) { return std::tie(x.scene, x.channels, x.images, x.looseMaps); }
// clang-format on

namespace {

Bytes withoutByteOrderMark(const Bytes& bytes) {
    constexpr std::string_view mark = "\xef\xbb\xbf";
    return asText(bytes.view).starts_with(mark) ? bytes.slice(mark.size(), bytes.view.size() - mark.size()) : bytes;
}

/// All that assimp sees of the disk: the scene's file, and the material libraries of an OBJ file.
class Files : public Assimp::IOSystem {
public:
    Files(std::string name, const Bytes& scene, const SceneFolder& folder)
        : name_(std::move(name)), opened_{scene}, folder_(folder) {}

    bool Exists(const char* path) const override { return path == name_; }
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* path, const char* /*mode*/) override {
        if (path == name_) return streamOf(opened_[0]);
        try {
            const std::filesystem::path file = folder_.findMoved(path);
            libraries_.push_back(file);
            opened_.emplace_back(knownMaterialStatements(asText(withoutByteOrderMark(readFile(file)).view)));
            libraryFolder_ = folder_.relative(file.parent_path());
            return streamOf(opened_.back());
        } catch (const InputError& error) {
            if (failure_.empty()) failure_ = fmt::format("material library '{}': {}", path, error.what());
            return nullptr;
        }
    }

    /// Textures are named from where their library is, and a library that is missing earns a warning.
    void complete(Converted& converted) const {
        for (ImageReference& image : converted.images) {
            if (libraryFolder_ != "." && image.path.find(':') == std::string::npos)
                image.path = libraryFolder_ / image.path;
        }
        if (opened_.size() == 1 && !failure_.empty()) converted.scene.warnings.push_back(failure_);
    }

    [[nodiscard]] const std::vector<std::string>& libraries() const { return libraries_; }

private:
    static Assimp::IOStream* streamOf(const Bytes& bytes) {
        return new Assimp::MemoryIOStream(bytes.view.data(), bytes.view.size());
    }

    std::string name_;
    std::vector<Bytes> opened_;
    const SceneFolder& folder_;
    std::vector<std::string> libraries_;
    std::filesystem::path libraryFolder_ = ".";
    std::string failure_;
};

/// assimp's own validation also refuses point clouds and harmless flaws.
void checkFaces(const aiScene& scene) {
    for (unsigned i = 0; i < scene.mNumMeshes; ++i) {
        const aiMesh& mesh = *scene.mMeshes[i];
        for (const aiFace& face : std::span(mesh.mFaces, mesh.HasFaces() ? mesh.mNumFaces : 0)) {
            for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
                if (index < mesh.mNumVertices) continue;
                throw InputError("{}: index {} is out of range for {} vertices", label("mesh", i, mesh.mName.C_Str()),
                                 index, mesh.mNumVertices);
            }
        }
    }
}

const aiScene& checked(const aiScene* scene, const Assimp::Importer& importer) {
    if (scene != nullptr && scene->mRootNode != nullptr) return *scene;
    const std::string_view reason = importer.GetErrorString();
    if (reason.find("bad_alloc") != std::string_view::npos) throw std::bad_alloc();
    throw InputError("cannot be read: {}", reason.substr(0, 300));
}

/// The child process names the material libraries that it read, since the load's progress cannot see into it.
struct ChildResult {
    Converted converted;
    std::vector<std::string> libraries;
};

auto membersOf(ChildResult& result) {
    return std::tie(result.converted, result.libraries);
}

ChildResult convert(const std::filesystem::path& file, Bytes bytes, const SceneFolder& folder) {
    const auto unmorphed = endingOf(file) == ".dae" ? withoutMorphControllers(asText(bytes.view)) : std::nullopt;
    if (unmorphed) bytes = Bytes(*unmorphed);

    const std::string name = file.stem().string() + endingOf(file);
    Assimp::Importer importer;
    auto* files = new Files(name, bytes, folder);
    importer.SetIOHandler(files);  // Which now owns it.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    checkFaces(checked(importer.ReadFile(name, 0), importer));

    Conversion conversion{checked(importer.ApplyPostProcessing(aiProcess_Triangulate), importer), endingOf(file)};
    readNodes(conversion);
    readMaterials(conversion);
    readMeshes(conversion);
    readLightsAndCameras(conversion);
    readAnimations(conversion);
    files->complete(conversion.result);
    if (unmorphed)
        conversion.result.scene.warnings.emplace_back("Collada morph targets are not supported and are ignored");
    return {std::move(conversion.result), files->libraries()};
}

ImageSource sourceOf(ImageReference image, const SceneFolder& folder) {
    std::string name = fmt::format("texture '{}'", image.path);
    if (image.embedded.empty())
        return {std::move(name), [path = image.path, folder] { return readFile(folder.findMoved(path)); }};
    return {std::move(name), [bytes = Bytes(std::move(image.embedded))] { return bytes; }};
}

}  // namespace
}  // namespace assimp

Draft importWithAssimp(const std::filesystem::path& file) {
    Bytes bytes = assimp::withoutByteOrderMark(readFile(file));
    if (endingOf(file) == ".stl") bytes = bytes.slice(0, assimp::lengthOfStl(asText(bytes.view)));
    if (endingOf(file) == ".ply") assimp::checkPlyIsComplete(asText(bytes.view));
    const SceneFolder folder(file);
    auto [converted, libraries] = isolated(bytes.view.size(), [&] { return assimp::convert(file, bytes, folder); });
    for (const std::string& library : libraries) LoadProgress::Reader::note(library);

    Draft draft{.scene = std::move(converted.scene), .looseMaps = std::move(converted.looseMaps)};
    for (const assimp::NodeChannel& channel : converted.channels) {
        Channel& added = draft.scene.clips[channel.clip].channels.emplace_back();
        added.target = channel.target;
        added.curve = channel.curve;
    }
    for (assimp::ImageReference& image : converted.images)
        draft.images.push_back(assimp::sourceOf(std::move(image), folder));
    return draft;
}

}  // namespace woodward
