#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "scene/loading.hpp"

namespace slosh::test {

/// Seven lines, ending inside the [[fluid]] table.
inline constexpr const char* tank = R"(spacing = 0.1
[domain]
min = [0, 0, 0]
max = [2, 1, 1]

[[fluid]]
box = { min = [0, 0, 0], max = [1, 0.5, 1] }
)";

inline constexpr const char* flat_tank = R"(spacing = 0.1
[domain]
min = [0, 0]
max = [2, 1]

[[fluid]]
box = { min = [0, 0], max = [1, 0.5] }
)";

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

inline Scene load_text(const std::string& toml, const std::vector<std::string>& overrides = {}) {
  return load_scene({"tank.toml", toml, overrides});
}

/// The message of the InputError that `action` throws.
template <class Action>
std::string refusal_of(const Action& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(accepted)";
}

inline std::string refusal(const std::string& toml,
                           const std::vector<std::string>& overrides = {}) {
  return refusal_of([&] { load_text(toml, overrides); });
}

/// The added text starts on line 8, inside [[fluid]].
inline std::string with_added(const std::string& text) { return refusal(tank + text); }

inline auto says(const std::string& place_and_key, const std::string& remedy) {
  return testing::AllOf(testing::StartsWith("tank.toml:" + place_and_key + ": "),
                        testing::HasSubstr(remedy));
}

}  // namespace slosh::test
