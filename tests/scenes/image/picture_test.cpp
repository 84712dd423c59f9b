#include "scenes/image/picture.hpp"

#include <numeric>

#include "scenes/error.hpp"
#include "scenes/image/decode.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace woodward;

namespace {

const std::string record = std::string(recordStart) + R"("1","device":"a \"b\""})";

template <class Value>
FloatImage fromNpy(const std::string& header, const std::vector<Value>& values) {
    std::string file = std::string("\x93NUMPY\1\0", 8) + char(header.size()) + '\0' + header;
    file.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value));
    return decodeFloats(std::vector<uint8_t>(file.begin(), file.end()));
}

}  // namespace

TEST_CASE("floats read back exactly, with their channels") {
    const std::string name = GENERATE("a.exr", "a.npy");
    FloatImage image(5, 3, GENERATE(1, 2, 3, 4));
    std::iota(image.values.begin(), image.values.end(), -7.1f);
    const test::ScratchFolder folder;
    writePicture({image, record}, folder / name);
    const Picture read = readPicture(folder / name);
    CHECK(read.width() == 5);
    CHECK(read.floats().channels == image.channels);
    CHECK(read.floats().values == image.values);
    CHECK(read.record == (name == "a.exr" ? record : ""));
}

TEST_CASE("displayed pictures keep their record, and refuse a format of floats") {
    const test::ScratchFolder folder;
    for (const std::string name : {"a.png", "a.jpg"}) {
        writePicture({ByteImage(3, 2), record}, folder / name);
        CHECK(readPicture(folder / name).record == record);
    }
    CHECK_THROWS_WITH(writePicture({ByteImage(3, 2)}, folder / "a.exr"), ContainsSubstring(".png"));
}

TEST_CASE("arrays are read as NumPy saves them") {
    const std::vector<double> values{0, 1, 2, 3, 4, 5};
    CHECK(fromNpy("{'descr': '<f8', 'fortran_order': True, 'shape': (2, 3), }", values).values ==
          std::vector<float>{0, 2, 4, 1, 3, 5});
    CHECK(fromNpy<uint16_t>("{'descr': '<f2', 'fortran_order': False, 'shape': (1, 1, 1), }", {0xc000}).values[0] ==
          -2);
    for (const std::string header : {"{'descr': '<i8', 'fortran_order': False, 'shape': (2, 3), }",
                                     "{'descr': '<f8', 'fortran_order': False, 'shape': (6,), }",
                                     "{'descr': '<f8', 'fortran_order': False, 'shape': (16000, 16000, 4), }",
                                     "{'descr': '<f8', 'fortran_order': False, 'shape': (-2, -3), }", "{"}) {
        CHECK_THROWS_AS(fromNpy(header, values), InputError);
    }
}
