#pragma once

#include <string>

#include "scene/scene.hpp"

namespace slosh {

/// A scene file that loads as exactly `scene`.
std::string to_toml(const Scene& scene);

}  // namespace slosh
