#include <fmt/format.h>
#include <glm/glm.hpp>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include "app/viewer/inspector/panels/drawing.hpp"
#include "app/viewer/inspector/panels/panels.hpp"

namespace woodward {
namespace {

constexpr std::array<const char*, 4> channelNames{"R", "G", "B", "A"};

void resizeCanvas(gl::Texture& canvas, glm::ivec2 size) {
    if (canvas.name() == 0 || canvas.shape().size != size) canvas = gl::Texture({size, GL_RGBA8});
}

void toggleButton(const char* label, uint32_t& flag, std::string_view help) {
    ImGui::SameLine();
    if (ui::button(label, flag != 0)) flag = uint32_t(flag == 0);
    ui::tooltip(help);
}

/// The format of a slider, which for a cube also names the face.
std::string sliceFormat(const gl::TextureShape& shape, int slice) {
    constexpr std::array<const char*, 6> faces{"+X", "-X", "+Y", "-Y", "+Z", "-Z"};
    const bool cube = shape.target == GL_TEXTURE_CUBE_MAP || shape.target == GL_TEXTURE_CUBE_MAP_ARRAY;
    return cube ? fmt::format("face %d: {}", faces[slice % faces.size()]) : "slice %d";
}

}  // namespace

void TextureCanvas::draw(Inspection& inspection, float right) {
    PassLog& log = inspection.log();
    follow(log);
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({std::max(right, 1.0f), ImGui::GetIO().DisplaySize.y});
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::Begin("##canvas", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar();
    drawTitle(inspection);
    if (!log.texture().empty()) {
        drawControls(log.texture());
        drawImage(log.texture(), inspection.revision(), inspection.view().preExposure);
    }
    ImGui::End();
}

/// The look stays while one texture goes through its passes, so that they can be compared.
void TextureCanvas::follow(PassLog& log) {
    if (!log.copied()) return;
    TextureCopy& texture = log.texture();
    const bool sameTexture =
        key_ && (key_ == log.copied() || std::ranges::count(log.versionsOf(*log.copied()), *key_) > 0);
    if (!sameTexture || texture.shape().format != shape_.format) {
        texture.select(0, texture.shape().target == GL_TEXTURE_3D ? texture.shape().layers / 2 : 0);
        look_ = texture.suitableLook();
        centre_ = glm::vec2(0.5f);
        zoom_ = 1;
    }
    key_ = log.copied();
    shape_ = texture.shape();
    if (const Binding* binding = log.find(*key_); binding != nullptr && !binding->name.empty()) name_ = binding->name;
}

void TextureCanvas::drawTitle(Inspection& inspection) {
    if (ImGui::Button("Back to the picture") || ui::pressed(ImGuiKey_Escape)) inspection.showTexture(std::nullopt);
    ui::tooltip("Esc");
    if (!key_) return;
    ImGui::SameLine();
    ui::text(name_);
    ImGui::SameLine();
    ImGui::TextDisabled("after");
    ImGui::SameLine();

    std::vector<TextureKey> versions = inspection.log().versionsOf(*key_);
    if (std::ranges::count(versions, key_->pass, &TextureKey::pass) == 0) versions.push_back(*key_);
    std::vector<std::string> names;
    names.reserve(versions.size());
    for (const TextureKey& version : versions) names.push_back(version.pass.name);
    const size_t current = std::ranges::find(versions, key_->pass, &TextureKey::pass) - versions.begin();
    ImGui::SetNextItemWidth(ui::em(13));
    if (const auto picked = ui::pick("##version", current, names)) inspection.showTexture(versions[*picked]);
    ui::tooltip("The passes that write this texture.");
    ImGui::SameLine();
    ImGui::TextDisabled("%s", shapeText(shape_).c_str());
}

void TextureCanvas::drawControls(TextureCopy& texture) {
    const int channels = gl::formatInfo(shape_.format).channels;
    const auto fit = [&] {
        const glm::vec2 range = texture.fittedRange(look_.channel);
        look_.low = range.x;
        look_.high = range.y;
    };
    for (int channel = channels > 1 ? -1 : 0; channel < channels; ++channel) {
        if (ui::button(channel >= 0 ? channelNames[channel] : channels > 2 ? "RGB" : "RG", look_.channel == channel))
            look_.channel = channel;
        ImGui::SameLine();
    }
    const float speed = std::max(std::abs(look_.high - look_.low), 1e-12f) / 200;
    for (float* end : {&look_.low, &look_.high}) {
        ImGui::PushID(end);
        ImGui::SetNextItemWidth(ui::em(5));
        ImGui::DragFloat("##end", end, speed, 0, 0, "%.4g", ImGuiSliderFlags_NoRoundToFormat);
        ui::tooltip("The values shown as black and as white. Drag, or Ctrl+click to type.");
        ImGui::PopID();
        ImGui::SameLine();
    }
    if (ImGui::Button("Fit")) fit();
    ui::tooltip("Fits the range to the values, but for zeros and the 2% at each end.");
    ImGui::SameLine();
    if (ImGui::Button("0 to 1")) {
        look_.low = 0;
        look_.high = 1;
    }
    toggleButton("sRGB", look_.encodesSrgb, "Encodes linear values for the screen.");
    toggleButton("Hues", look_.hashes, "Gives each value a hue of its own, as suits ids.");

    const auto slider = [](const char* id, int& value, int count, const std::string& format) {
        if (count <= 1) return false;
        ImGui::SameLine();
        if (ImGui::GetContentRegionAvail().x < ui::em(7)) ImGui::NewLine();
        ImGui::SetNextItemWidth(ui::em(7));
        return ImGui::SliderInt(id, &value, 0, count - 1, format.c_str(), ImGuiSliderFlags_AlwaysClamp);
    };
    int level = texture.level();
    int slice = texture.slice();
    const bool levelMoved = slider("##mip", level, shape_.levels, "mip %d");
    const bool sliceMoved = slider("##slice", slice, sliceCount(shape_, level), sliceFormat(shape_, slice));
    if (levelMoved || sliceMoved) texture.select(level, slice);
}

void TextureCanvas::drawImage(TextureCopy& texture, uint64_t revision, float preExposure) {
    const ImGuiIO& io = ImGui::GetIO();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const glm::vec2 room =
        glm::floor(glm::max(glm::vec2(ImGui::GetContentRegionAvail().x, ImGui::GetContentRegionAvail().y), 1.0f));
    ImGui::InvisibleButton("##image", {room.x, room.y},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle);
    const bool hovered = ImGui::IsItemHovered();

    const glm::vec2 size(texture.size());
    const auto texelsPerUnit = [&] { return glm::compMax(size / room) / zoom_; };
    const glm::vec2 fromMiddle = glm::vec2(io.MousePos.x - corner.x, io.MousePos.y - corner.y) - room / 2.0f;
    if (hovered && io.MouseWheel != 0) {  // What is under the pointer stays there.
        centre_ += fromMiddle * texelsPerUnit() / size;
        zoom_ = std::clamp(zoom_ * std::pow(1.4f, io.MouseWheel), 1.0f, std::max(glm::compMax(size) / 8, 1.0f));
        centre_ -= fromMiddle * texelsPerUnit() / size;
    }
    if (ImGui::IsItemActive()) centre_ -= glm::vec2(io.MouseDelta.x, io.MouseDelta.y) * texelsPerUnit() / size;
    if (hovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) zoom_ = 1;
    centre_ = zoom_ > 1 ? glm::clamp(centre_, 0.0f, 1.0f) : glm::vec2(0.5f);

    const float pixelsPerUnit = std::max(io.DisplayFramebufferScale.x, 1.0f);
    look_.origin = centre_ * size - room / 2.0f * texelsPerUnit();
    look_.texelsPerPixel = texelsPerUnit() / pixelsPerUnit;
    std::string state = fmt::format("{} {} {} {} {}", revision, texture.level(), texture.slice(), room.x, room.y);
    state.append(reinterpret_cast<const char*>(&look_), sizeof look_);
    if (std::exchange(painted_, state) != state) {
        resizeCanvas(canvas_, room * pixelsPerUnit);
        texture.paint(canvas_, look_);
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddImage(ui::idOf(canvas_), corner, {corner.x + room.x, corner.y + room.y});
    const glm::vec2 first = glm::max(-look_.origin / texelsPerUnit(), 0.0f);
    const glm::vec2 last = glm::min((size - look_.origin) / texelsPerUnit(), room);
    list.AddRect({corner.x + first.x, corner.y + first.y}, {corner.x + last.x, corner.y + last.y},
                 ImGui::GetColorU32(ImGuiCol_Separator));
    if (hovered && !ImGui::IsItemActive())
        drawMagnifier(texture, glm::floor(centre_ * size + fromMiddle * texelsPerUnit()), preExposure);
}

void TextureCanvas::drawMagnifier(TextureCopy& texture, glm::ivec2 texel, float preExposure) {
    const std::vector<double> values = texture.valueAt(texel);
    if (values.empty()) return;
    constexpr int reach = 7;  // Texels on each side of the one under the pointer.
    const float cell = std::round(ui::em(0.75f));
    const float side = cell * (2 * reach + 1);
    gpu::TextureLook look = look_;
    look.origin = texel - reach;
    look.texelsPerPixel = 1 / cell;
    resizeCanvas(magnifier_, glm::ivec2(int(side)));
    texture.paint(magnifier_, look);

    ImGui::BeginTooltip();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Image(ui::idOf(magnifier_), {side, side});
    ImGui::GetWindowDrawList()->AddRect({corner.x + reach * cell - 1, corner.y + reach * cell - 1},
                                        {corner.x + (reach + 1) * cell + 1, corner.y + (reach + 1) * cell + 1},
                                        ui::selectionColor, 0, 0, ui::em(0.12f));
    ui::text(fmt::format("x {}, y {}", texel.x, texel.y));
    const bool integers = gl::formatInfo(shape_.format).integer();
    for (size_t i = 0; i < values.size(); ++i) {
        ImGui::TextDisabled("%s", channelNames[i]);
        ImGui::SameLine(ui::em(2));
        ui::text(integers ? fmt::format("{0}  ({0:#x})", uint32_t(values[i])) : fmt::format("{:.6g}", values[i]));
    }
    if (shape_.format == GL_RGBA16F) ImGui::TextDisabled("Light is stored times %g", double(preExposure));
    ImGui::EndTooltip();
}

}  // namespace woodward
