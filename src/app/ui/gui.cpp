#include "app/ui/gui.hpp"

#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

#include <cmath>

#include "app/ui/theme.hpp"
#include "render/gl.hpp"

namespace slosh {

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

void Gui::begin_frame(const DisplayScale& scale) {
  // Under fractional scaling, the second ratio wobbles a little with the window's size.
  const std::pair density{scale.pixels_per_point, std::round(20 * scale.pixels_per_unit())};
  ImGui_ImplOpenGL3_NewFrame();
  if (themed_for_ != density) {
    themed_for_ = density;
    apply_theme(scale);
  }
  ImGui_ImplGlfw_NewFrame();
  ImGui::NewFrame();
}

void Gui::end_frame() const {
  ImGui::Render();
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

bool Gui::wants_mouse() const { return ImGui::GetIO().WantCaptureMouse; }

bool Gui::wants_keys() const { return ImGui::GetIO().WantTextInput; }

}  // namespace slosh
