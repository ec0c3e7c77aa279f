#include "app/window.hpp"

#include "render/gl.hpp"
// GLEW's header must come first.
#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <algorithm>
#include <glm/common.hpp>
#include <stdexcept>

namespace slosh {
namespace {

constexpr glm::ivec2 first_size{1280, 800};    // points
constexpr glm::ivec2 smallest_size{900, 480};  // points

std::string glfw_failure() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description != nullptr ? description : "no reason given";
}

Window& owner_of(GLFWwindow* window) {
  return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

}  // namespace

Window::Library::Library() {
  if (glfwInit() == GLFW_FALSE) {
    throw std::runtime_error(
        fmt::format("cannot open a display ({}). Start Slosh on a desktop, or simulate without a "
                    "window: slosh run SCENE --out DIR",
                    glfw_failure()));
  }
}

Window::Library::~Library() { glfwTerminate(); }

Window::Window() {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, required_gl_major);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, required_gl_minor);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  // The renderer has its own depth buffer.
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  window_ = glfwCreateWindow(first_size.x, first_size.y, "Slosh", nullptr, nullptr);
  if (window_ == nullptr) {
    throw std::runtime_error(fmt::format(
        "cannot open a window with OpenGL {}.{} ({}). Update your graphics driver, or set "
        "LIBGL_ALWAYS_SOFTWARE=1 to draw with Mesa on the processor.",
        required_gl_major, required_gl_minor, glfw_failure()));
  }
  glfwMakeContextCurrent(window_);
  glfwSwapInterval(1);
  load_gl();
  fit_to_screen();
  listen();
}

void Window::fit_to_screen() const {
  const DisplayScale display = scale();
  glm::ivec2 size = display.window_size;
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
    glm::ivec2 room;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
    if (room.x > 0 && room.y > 0) size = glm::min(size, room);
  }
  const glm::ivec2 least =
      glm::min(size, glm::ivec2(glm::dvec2(smallest_size) * display.units_per_point()));
  glfwSetWindowSizeLimits(window_, least.x, least.y, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwSetWindowSize(window_, size.x, size.y);
}

void Window::listen() {
  glfwSetWindowUserPointer(window_, this);
  glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
    owner_of(window).input_.cursor = {x, y};
  });
  glfwSetCursorEnterCallback(window_, [](GLFWwindow* window, int entered) {
    owner_of(window).input_.cursor_inside = entered == GLFW_TRUE;
  });
  glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int held) {
    if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
    Window& self = owner_of(window);
    if (action == GLFW_PRESS) {
      self.buttons_down_ |= 1U << button;
      self.input_.press = MousePress{static_cast<MouseButton>(button), self.input_.cursor,
                                     (held & GLFW_MOD_SHIFT) != 0, (held & GLFW_MOD_CONTROL) != 0};
    } else {
      self.buttons_down_ &= ~(1U << button);
    }
  });
  glfwSetScrollCallback(window_, [](GLFWwindow* window, double /*sideways*/, double notches) {
    owner_of(window).input_.scroll += notches;
  });
  // Characters, unlike key codes, follow the keyboard's layout.
  glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned character) {
    owner_of(window).input_.keys.push_back(character);
  });
  glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int /*code*/, int action, int held) {
    if (action != GLFW_PRESS || key == GLFW_KEY_UNKNOWN) return;
    owner_of(window).input_.key_codes.push_back(key);
    if (key == GLFW_KEY_ESCAPE) owner_of(window).input_.keys.push_back(escape_key);
    if (key == GLFW_KEY_F1) owner_of(window).input_.keys.push_back('?');
    if (key == GLFW_KEY_Q && (held & GLFW_MOD_CONTROL) != 0) {
      glfwSetWindowShouldClose(window, GLFW_TRUE);
    }
  });
  glfwGetCursorPos(window_, &input_.cursor.x, &input_.cursor.y);
}

Input Window::poll(double timeout) {
  glfwWaitEventsTimeout(timeout);
  input_.any_button_down = buttons_down_ != 0;
  input_.shift = glfwGetKey(window_, GLFW_KEY_LEFT_SHIFT) == GLFW_PRESS ||
                 glfwGetKey(window_, GLFW_KEY_RIGHT_SHIFT) == GLFW_PRESS;
  Input input = input_;
  input_.press.reset();
  input_.scroll = 0;
  input_.keys.clear();
  input_.key_codes.clear();
  return input;
}

void Window::show_frame() const { glfwSwapBuffers(window_); }

void Window::hide() const { glfwHideWindow(window_); }

void Window::set_title(const std::string& title) const {
  glfwSetWindowTitle(window_, title.c_str());
}

DisplayScale Window::scale() const {
  glm::ivec2 window_size;
  glm::ivec2 framebuffer_size;
  float content_scale = 1;
  glfwGetWindowSize(window_, &window_size.x, &window_size.y);
  glfwGetFramebufferSize(window_, &framebuffer_size.x, &framebuffer_size.y);
  glfwGetWindowContentScale(window_, &content_scale, nullptr);
  return {glm::max(window_size, 1), glm::max(framebuffer_size, 1), content_scale};
}

bool Window::minimised() const { return glfwGetWindowAttrib(window_, GLFW_ICONIFIED) == GLFW_TRUE; }

bool Window::close_requested() const { return glfwWindowShouldClose(window_) == GLFW_TRUE; }

}  // namespace slosh
