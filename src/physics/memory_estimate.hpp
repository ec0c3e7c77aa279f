#pragma once

#include "scene/scene.hpp"

namespace slosh {

/// The neighbours in a full ball, and some of the padding that evens out a slice.
double entries_per_particle(double support, int dimensions);

/// Reading a gradient is cheaper than computing it until the lists outgrow the caches by far.
constexpr bool caches_gradients(double support) { return support <= 3; }

/// About how much executor memory a particle of this scene needs.
double bytes_per_particle(const Scene& scene);

}  // namespace slosh
