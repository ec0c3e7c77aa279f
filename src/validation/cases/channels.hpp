#pragma once

#include "validation/trial.hpp"

// Flow between two plates, in 2-D.

namespace slosh::channel {

inline constexpr double gap = 0.1;     // m
inline constexpr double peak = 0.025;  // m/s; the steady flow's, for a Reynolds number of 1
inline constexpr Material oil{.density = 800, .viscosity = 2};
inline constexpr double diffusion_time = gap * gap * oil.density / oil.viscosity;  // s

/// Oil at rest and without gravity, at the coarser of two spacings.
Scene at_rest(const Trial& trial, ViscositySolver solver);
/// The mean height and speed of each layer of particles, over the gap and the peak.
Series profile_of(Simulation& simulation);
/// Drives the oil along, and checks it at both spacings as it starts and when it is steady.
void follow_poiseuille_flow(Trial& trial, Scene scene);

}  // namespace slosh::channel
