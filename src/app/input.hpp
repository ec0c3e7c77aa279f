#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <vector>

namespace slosh {

enum class MouseButton { left, right, middle };

struct MousePress {
  MouseButton button;
  glm::dvec2 cursor;  // where it went down, which on a slow frame is far from where it is now
  bool shift = false;
  bool control = false;
  bool operator==(const MousePress&) const = default;
};

/// What the user did since the last frame. Positions are in window units.
struct Input {
  glm::dvec2 cursor{0};
  bool cursor_inside = false;
  bool shift = false;
  bool any_button_down = false;
  std::optional<MousePress> press;
  double scroll = 0;           // notches away from the user
  std::vector<char32_t> keys;  // characters typed; Escape and F1 arrive as `escape_key` and '?'
  std::vector<int> key_codes;  // GLFW's, of every key that went down
  bool operator==(const Input&) const = default;
};

inline constexpr char32_t escape_key = 0x1b;

}  // namespace slosh
