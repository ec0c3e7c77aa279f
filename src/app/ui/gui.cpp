#include "app/ui/gui.hpp"

#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

#include <cmath>
#include <vector>

#include "app/ui/theme.hpp"
#include "render/gl.hpp"

namespace slosh {
namespace {

void begin_imgui_frame([[maybe_unused]] const Input& input) {
#if IMGUI_VERSION_NUM < 18700
  // Before it had an input queue, ImGui missed a key that went down and up within one frame.
  auto& down = ImGui::GetIO().KeysDown;
  std::vector<int> tapped = input.key_codes;
  std::erase_if(tapped, [&](int key) { return down[key]; });
  for (const int key : tapped) down[key] = true;
  ImGui::NewFrame();
  for (const int key : tapped) down[key] = false;
#else
  ImGui::NewFrame();
#endif
}

}  // namespace

Gui::Gui(const Window& window) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplGlfw_InitForOpenGL(window.handle(), true);
  ImGui_ImplOpenGL3_Init();
}

Gui::~Gui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
}

void Gui::begin_frame(const DisplayScale& scale, const Input& input) {
  // Under fractional scaling, the second ratio wobbles a little with the window's size.
  const std::pair density{scale.pixels_per_point, std::round(20 * scale.pixels_per_unit())};
  ImGui_ImplOpenGL3_NewFrame();
  if (themed_for_ != density) {
    themed_for_ = density;
    apply_theme(scale);
  }
  ImGui_ImplGlfw_NewFrame();
  begin_imgui_frame(input);
}

void Gui::end_frame() const {
  ImGui::Render();
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

bool Gui::wants_mouse() const { return ImGui::GetIO().WantCaptureMouse; }

bool Gui::wants_keys() const { return ImGui::GetIO().WantTextInput; }

}  // namespace slosh
