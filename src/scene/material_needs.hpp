#pragma once

#include "core/parameter.hpp"
#include "scene/scene.hpp"

// Which of their abilities a scene asks of its materials.

namespace slosh {

bool is_newtonian(const Material& material);

bool is_dyed(const Scene& scene);

/// From the coldest to the hottest of the fluids, emitters and walls, in K.
Interval given_temperatures(const Scene& scene);

/// Whether anything differs from the ambient temperature, or is frozen at it.
bool has_heat(const Scene& scene);

}  // namespace slosh
