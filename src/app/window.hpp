#pragma once

#include <memory>
#include <string>

#include "app/display_scale.hpp"
#include "app/input.hpp"

struct GLFWwindow;

namespace slosh {

/// The desktop window and its GL context, which is current while the window lives.
class Window {
 public:
  /// Throws std::runtime_error, with a remedy, if there is no display or no OpenGL 4.3.
  Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Waits at most `timeout` seconds for something to happen.
  Input poll(double timeout);
  void show_frame() const;
  void hide() const;
  void set_title(const std::string& title) const;

  DisplayScale scale() const;
  bool minimised() const;
  bool close_requested() const;
  GLFWwindow* handle() const { return window_; }

 private:
  /// Ending GLFW also destroys its windows.
  struct Library {
    Library();
    ~Library();
  };

  void fit_to_screen() const;
  void listen();

  Library library_;
  GLFWwindow* window_ = nullptr;
  Input input_;
  unsigned buttons_down_ = 0;  // a bit for each
};

}  // namespace slosh
