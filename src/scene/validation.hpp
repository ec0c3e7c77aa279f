#pragma once

#include "scene/scene.hpp"

namespace slosh {

/// Throws InputError, naming the key and the remedy, unless `scene` can be simulated.
void validate(const Scene& scene);

}  // namespace slosh
