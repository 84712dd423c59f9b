#include <fmt/format.h>

#include <malloc.h>

#include "app/viewer/files/folder_listing.hpp"
#include "scenes/image/encode.hpp"
#include "scenes/import/files.hpp"
#include "tests/app/viewer/viewing.hpp"
#include "tests/support/catch.hpp"

using namespace woodward;
using test::Viewing;

namespace {

/// Writes a file with a later time than it had, however coarse the file system's clock is.
void rewrite(const std::filesystem::path& file, std::string_view text) {
    const auto before = std::filesystem::last_write_time(file);
    std::ofstream(file, std::ios::binary) << text;
    std::filesystem::last_write_time(file, before + std::chrono::seconds(2));
}

std::string greyPng(int side) {
    ByteImage image(side, side);
    std::ranges::fill(image.values, 200);
    return std::string(asText(encodeImage(image, ImageFormat::Png)));
}

/// The triangle, painted with paint.png.
std::filesystem::path writePaintedScene(const test::ScratchFolder& folder, const std::string& name, int side) {
    folder.write("paint.png", greyPng(side));
    std::string text = test::contentsOf(test::writeTriangleScene(folder));
    const std::string attributes = R"({"attributes")";
    text.replace(text.find(attributes), attributes.size(), R"({"material": 0, "attributes")");
    text.insert(1, R"("images": [{"uri": "paint.png"}], "textures": [{"source": 0}],
                      "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],)");
    return folder.write(name, text);
}

/// Asks the driver, so that it also counts objects that no class of ours holds.
size_t countGlObjects() {
    size_t count = 0;
    for (const auto exists :
         {glIsBuffer, glIsTexture, glIsSampler, glIsFramebuffer, glIsVertexArray, glIsQuery, glIsShader, glIsProgram}) {
        for (GLuint name = 1; name < 50'000; ++name) count += exists(name);
    }
    return count;
}

}  // namespace

TEST_CASE("recent files come latest first, once each, and outlast damage") {
    const test::ScratchFolder folder;
    const RecentFiles recents(folder / "state/recent.json");
    CHECK(recents.list().empty());
    const auto a = folder.write("a \"b\".glb", "");
    const auto b = folder.write("b.glb", "");
    for (const auto& file : {a, b, folder / "./a \"b\".glb", folder / "missing.glb", folder.write("\xff.glb", "")}) {
        recents.add(file);
    }
    CHECK(recents.list() == std::vector{a, b});

    folder.write("state/recent.json", GENERATE("", "{\"files\": [", "[1]", "{\"files\": [3, {}]}", "{}"));
    CHECK(recents.list().empty());
    for (int i = 0; i < 20; ++i) recents.add(folder.write(std::to_string(i), ""));
    CHECK(recents.list().size() == 12);
    RecentFiles(a / "not a folder/recent.json").add(b);
}

TEST_CASE("a folder lists its folders, and then what can be opened") {
    const test::ScratchFolder folder;
    for (const char* name : {"b.GLB", "A.hdr", "notes.txt", ".hidden.glb", "z/inner.glb"}) folder.write(name, "123");
    const std::vector<FolderEntry> entries = listFolder(folder.path());
    REQUIRE(namesOf(entries) == std::vector<std::string>{"z", "A.hdr", "b.GLB"});
    CHECK((entries[1].kind == FileKind::Environment && entries[2].bytes == 3));
    CHECK_THROWS_WITH(listFolder(folder / "gone"), ContainsSubstring("gone: no such"));
}

TEST_CASE("a load reports its images and its files, and can be cancelled") {
    const test::ScratchFolder folder;
    const std::string source = writePaintedScene(folder, "painted.gltf", 2);
    LoadProgress progress;
    loadScene(source, {}, progress);
    CHECK((progress.step().done == 1 && progress.step().total == 1));
    CHECK(progress.files().size() == 3);
    progress.cancel();
    CHECK_THROWS_WITH(loadScene(source, {}, progress), ContainsSubstring("cancelled"));
}

TEST_CASE("a load reports the material library of an OBJ file") {
    const test::ScratchFolder folder;
    const auto library = folder.write("paint.mtl", "newmtl paint\nKd 1 0 0\n");
    LoadProgress progress;
    loadScene(folder.write("a.obj", "mtllib paint.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl paint\nf 1 2 3\n"), {},
              progress);
    CHECK(progress.files().contains(std::filesystem::canonical(library)));
}

TEST_CASE_METHOD(Viewing, "the viewer follows its files, and keeps its view through a bad one") {
    const std::filesystem::path file = writePaintedScene(folder, "painted.gltf", 2);
    const std::string text = test::contentsOf(file);
    drop(file);
    session().setPlaying(false);
    workspace.edit(std::array{SceneEdit{"material.0.roughness", "0.25"}});
    session().select({.node = 0});
    const auto reloads = [&] {
        CHECK_FALSE(workspace.reloadChangedFiles());  // The writer may not have finished.
        const bool started = workspace.reloadChangedFiles();
        session().freeCamera().orbit({0.1, 0});
        const Viewpoint latest = session().viewpoint();
        finishLoading();
        CHECK(session().viewpoint() == latest);
        return started;
    };
    CHECK_FALSE(reloads());
    rewrite(folder / "paint.png", greyPng(4));
    CHECK(reloads());
    CHECK(session().scene().images[0].width == 4);

    rewrite(file, "{");
    CHECK(reloads());
    CHECK(workspace.takeNotice().value().kind == Notice::Kind::Error);
    CHECK_FALSE(reloads());

    rewrite(file, text.substr(0, text.rfind('}')) + R"(, "animations": []})");
    CHECK(reloads());
    CHECK(session().scene().clips.empty());
    CHECK(session().scene().materials[0].roughness == 0.25f);
    CHECK(session().selection().node == 0);
}

TEST_CASE_METHOD(Viewing, "the last file to be opened wins, and a cancelled one never shows") {
    const auto other = folder.write("other.gltf", test::contentsOf(request.source));
    workspace.openFile(folder.write("broken.glb", "rubbish"));
    workspace.openFile(other);
    drop(folder.write("look.json", R"({"exposure.ev": 2, "material.0.metallic": 0})"));
    CHECK(session().request().source == other);
    CHECK((session().settings().exposure.ev == 2 && session().scene().materials[0].metallic == 0));
    workspace.openFile(request.source);
    workspace.cancelLoad();
    finishLoading();
    CHECK(session().request().source == other);
}

TEST_CASE_METHOD(Viewing, "loading 50 scenes in turn leaves memory and GL objects flat") {
    session().settings().shadows = {.resolution = 256};
    const auto load = [&](int count) {
        for (int i = 0; i < count; ++i) {
            const auto file = writePaintedScene(folder, fmt::format("scene {}.gltf", i), i % 2 == 0 ? 256 : 400);
            drop(file);
            REQUIRE(session().request().source == file);
            workspace.edit(std::array{SceneEdit{"node.sun.add_light", "directional"}});
            REQUIRE(session().hitAt({0.5, 0.6}));
        }
        glFinish();
        const struct mallinfo2 heap = mallinfo2();
        return std::tuple(countGlObjects(), gl::allocatedBytes(), heap.uordblks + heap.hblkhd);
    };
    const auto [objects, deviceBytes, heapBytes] = load(4);
    const auto [objectsAfter, deviceBytesAfter, heapBytesAfter] = load(50);
    CHECK(objects > 20);
    CHECK(objectsAfter == objects);
    CHECK(deviceBytesAfter == deviceBytes);
    CHECK(heapBytesAfter < heapBytes + (4 << 20));  // The images of those scenes come to 22 MB.
}
