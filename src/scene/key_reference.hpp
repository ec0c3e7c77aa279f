#pragma once

#include <string>

namespace slosh {

/// Markdown that lists a scene's keys, choices, built-in materials and limits: the generated part
/// of docs/scenes.md.
std::string key_reference();

}  // namespace slosh
