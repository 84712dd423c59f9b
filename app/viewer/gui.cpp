#include "app/viewer/gui.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <array>
#include <cfloat>
#include <cmath>

namespace woodward {
namespace {

/// Older versions only look at the state of the pointer and the keys once a frame, and so must be fed from our queue.
constexpr bool imguiQueuesInput = IMGUI_VERSION_NUM >= 18700;

/// Where Debian, Fedora, Arch and others keep it.
std::optional<std::filesystem::path> findFont(const char* name) {
    for (const char* folder : {"truetype/dejavu", "dejavu-sans-fonts", "TTF", "dejavu", "truetype"}) {
        std::filesystem::path file = std::filesystem::path("/usr/share/fonts") / folder / name;
        if (std::error_code unreadable; std::filesystem::is_regular_file(file, unreadable)) return file;
    }
    return std::nullopt;
}

void paint(std::initializer_list<ImGuiCol> parts, ImU32 color) {
    for (const ImGuiCol part : parts) ImGui::GetStyle().Colors[part] = ImColor(color);
}

void applyStyle(float scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {12, 10};
    style.FramePadding = {7, 3};
    style.ItemSpacing = {8, 5};
    style.WindowRounding = style.PopupRounding = 6;
    style.FrameRounding = style.GrabRounding = style.TabRounding = 3;
    style.WindowBorderSize = 0;
    style.ScrollbarSize = 10;
    style.GrabMinSize = 6;
    style.ScaleAllSizes(scale);

    paint({ImGuiCol_Text}, IM_COL32(226, 228, 232, 255));
    paint({ImGuiCol_TextDisabled}, IM_COL32(140, 146, 156, 255));
    paint({ImGuiCol_WindowBg}, IM_COL32(22, 24, 28, 250));
    paint({ImGuiCol_PopupBg}, IM_COL32(30, 33, 38, 255));
    paint({ImGuiCol_ModalWindowDimBg}, IM_COL32(0, 0, 0, 130));
    paint({ImGuiCol_ScrollbarBg, ImGuiCol_Tab}, 0);
    paint({ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Separator}, IM_COL32(46, 50, 58, 255));
    paint({ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered},
          IM_COL32(62, 68, 79, 255));
    paint({ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TabActive},
          IM_COL32(58, 78, 104, 255));
    paint({ImGuiCol_SliderGrab, ImGuiCol_PlotHistogram}, IM_COL32(74, 112, 160, 255));
    paint({ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive}, IM_COL32(124, 172, 232, 255));
}

/// `scale` sizes the text in the window's coordinates, each of which is `pixelsPerUnit` pixels.
void loadFont(float scale, float pixelsPerUnit) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 19200  // Later versions draw glyphs at the screen's density by themselves.
    io.FontGlobalScale = 1 / pixelsPerUnit;
    scale *= pixelsPerUnit;
#else
    static_cast<void>(pixelsPerUnit);
#endif
    if (const auto regular = findFont("DejaVuSans.ttf")) {
        static constexpr std::array<ImWchar, 7> glyphs{0x20, 0x24f, 0x370, 0x52f, 0x2010, 0x2027, 0};  // To Cyrillic.
        io.Fonts->AddFontFromFileTTF(regular->c_str(), std::round(15 * scale), nullptr, glyphs.data());
        if (const auto bold = findFont("DejaVuSans-Bold.ttf")) {  // For ui::title.
            io.Fonts->AddFontFromFileTTF(bold->c_str(), std::round(15 * scale), nullptr, glyphs.data());
        }
    } else {
        ImFontConfig builtIn;
        builtIn.SizePixels = std::round(13 * scale);
        io.Fonts->AddFontDefault(&builtIn);
    }
}

}  // namespace

Gui::Gui(Window& window) : window_(&window), density_(window.density()) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;

    // X11 measures windows in pixels, and Wayland in larger units.
    int width = 0;
    glfwGetWindowSize(window.handle(), &width, nullptr);
    const float pixelsPerUnit = window.size().x > 0 && width > 0 ? float(window.size().x) / float(width) : 1;
    applyStyle(density_ / pixelsPerUnit);
    loadFont(density_ / pixelsPerUnit, pixelsPerUnit);

    ImGui_ImplGlfw_InitForOpenGL(window.handle(), /*install_callbacks=*/imguiQueuesInput);
    if (!ImGui_ImplOpenGL3_Init("#version 450")) throw gl::DeviceError("Dear ImGui cannot load OpenGL");
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

bool Gui::inputActive() {
    const ImGuiIO& io = ImGui::GetIO();
    return ImGui::IsAnyMouseDown() || io.MouseDelta.x != 0 || io.MouseDelta.y != 0;
}

void Gui::replay(const Input& input) {
    GLFWwindow* window = window_->handle();
    switch (input.kind) {
        case Input::Kind::Move: pointer_ = glm::vec2(input.amount); break;
        case Input::Kind::Leave:
            if (buttons_.none()) pointer_.reset();
            break;
        case Input::Kind::Button:
            if (size_t(input.code) < buttons_.size()) buttons_[input.code] = input.action == GLFW_PRESS;
            break;
        case Input::Kind::Wheel: ImGui_ImplGlfw_ScrollCallback(window, input.amount.x, input.amount.y); break;
        case Input::Kind::Key: ImGui_ImplGlfw_KeyCallback(window, input.code, 0, input.action, input.modifiers); break;
        case Input::Kind::Letter: ImGui_ImplGlfw_CharCallback(window, input.code); break;
    }
}

void Gui::beginFrame(std::span<const Input> input) {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    if (!imguiQueuesInput) {
        for (const Input& each : input) replay(each);
        ImGuiIO& io = ImGui::GetIO();
        io.MousePos = pointer_ ? ImVec2(pointer_->x, pointer_->y) : ImVec2(-FLT_MAX, -FLT_MAX);
        for (size_t button = 0; button < buttons_.size(); ++button) io.MouseDown[button] = buttons_[button];
    }
    ImGui::NewFrame();
}

void Gui::addPicture(const gl::Texture& picture) {
    // A C cast, since the type is a pointer in some versions and an integer in others.
    ImGui::GetBackgroundDrawList()->AddImage((ImTextureID)intptr_t(picture.name()), {0, 0}, ImGui::GetIO().DisplaySize);
}

void Gui::present() {
    ImGui::Render();

    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glClearNamedFramebufferfv(0, GL_COLOR, 0, &behindTransparency.x);
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_->handle());
}

}  // namespace woodward
