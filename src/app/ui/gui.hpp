#pragma once

#include <optional>
#include <utility>

#include "app/window.hpp"

namespace slosh {

/// Dear ImGui's context, attached to a window.
class Gui {
 public:
  explicit Gui(const Window& window);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  void begin_frame(const DisplayScale& scale, const Input& input);
  /// Draws into the window.
  void end_frame() const;

  bool wants_mouse() const;
  bool wants_keys() const;

 private:
  std::optional<std::pair<double, double>> themed_for_;  // pixels per point and per unit
};

}  // namespace slosh
