#pragma once

#include <functional>
#include <string>
#include <vector>

#include "scene/scene.hpp"
#include "simulation/backend.hpp"

// Finds the resolution that this machine runs in real time.

namespace slosh {

/// A scene's resolution is the number of particles across the shortest side of its first fluid, or
/// of its domain if it starts empty.
int resolution_of(const Scene& scene);
Scene at_resolution(Scene scene, int resolution);

/// The least at which each of its fluids, solids, nozzles and drains is still a few particles wide.
int lowest_resolution(const Scene& scene);

/// About how many particles it has once its emitters and inflows have run for a while.
double usual_particle_count(const Scene& scene);

/// `scene` with about `count` particles, at the start or, if it starts empty, as a rule. The
/// resolution is whole, if one comes within a tenth.
Scene with_particles(const Scene& scene, double count);

/// Whether any KEY=VALUE among `overrides` chooses the resolution.
bool sets_spacing(const std::vector<std::string>& overrides);

/// The simulated seconds per second at which it is best watched: 1, unless it would be over in a
/// moment.
double usual_playback(const Scene& scene);

/// In proportion to the work in a second of watching: the neighbours, times the steps that its flow
/// needs.
double workload_of(const Scene& scene);

/// What the simulation may take of the machine.
struct Budget {
  double workload = 0;
  double particles = 0;
};

/// `scene` at the highest resolution within `budget`, or else at the lowest. A small scene, or one
/// of several materials, is never made coarser, since its films, necks and layers would be lost.
Scene fit_to_budget(const Scene& scene, const Budget& budget);

struct Measurement {
  double cost = 0;     // seconds of the clock per simulated second
  double elapsed = 0;  // s that the measuring took
};

/// Runs `scene` for a fraction of a second.
Measurement measure_cost(const Scene& scene, const BackendOptions& backend);

/// Measures `probe` at rising resolutions, for about a second at most. A software renderer takes
/// its part of the processor, and cannot draw many particles.
Budget find_budget(const Scene& probe, bool software_renderer,
                   const std::function<Measurement(const Scene&)>& measure);

}  // namespace slosh
