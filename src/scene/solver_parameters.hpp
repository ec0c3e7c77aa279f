#pragma once

#include <algorithm>
#include <tuple>

#include "scene/choices.hpp"

// The keys of the numerical method.

namespace slosh {
namespace parameters {

inline constexpr Parameter<SolverSettings, SolverMethod> method{
    .member = &SolverSettings::method,
    .key = "method",
    .label = "Solver",
    .help = "How the pressure is found."};
inline constexpr Parameter<SolverSettings, KernelType> kernel{
    .member = &SolverSettings::kernel,
    .key = "kernel",
    .label = "Kernel",
    .help = "How a neighbour's weight falls off with distance."};
/// The lower end depends on the kernel: see `support_range`.
inline constexpr Parameter<SolverSettings, std::optional<double>> support{
    .member = &SolverSettings::support,
    .key = "support",
    .label = "Support",
    .unit = "spacings",
    .range = {std::ranges::min(kernel_catalogue, {}, &KernelDescription::min_support).min_support,
              max_support},
    .help = "The kernel's radius. Wider is smoother and slower; each kernel has a least value.",
    .when_absent = "the kernel's own"};
inline constexpr Parameter<SolverSettings, std::optional<double>> max_compression{
    .member = &SolverSettings::max_compression,
    .key = "max_compression",
    .label = "Tolerance",
    .range = {1e-4, 0.05},
    .help =
        "The most that the fluid may be compressed: the mean of max(0, density / rest density - "
        "1).",
    .when_absent = "0.001, or 0.005 with WCSPH"};
inline constexpr Parameter<SolverSettings, std::optional<double>> time_step{
    .member = &SolverSettings::time_step,
    .key = "time_step",
    .label = "Time step",
    .unit = "s",
    .range = {1e-12, 100},
    .help =
        "Fixes the length of a step. It is still shortened for surface tension, heat and explicit "
        "viscosity, to end on a frame, or if it fails. With WCSPH it limits the speed of sound, so "
        "the fluid may compress more.",
    .when_absent = "adaptive"};
inline constexpr Parameter<SolverSettings, std::optional<int>> iterations{
    .member = &SolverSettings::iterations,
    .key = "iterations",
    .label = "Iterations",
    .range = {1, 1000},
    .help =
        "Fixes the number of iterations of each pressure solve, however much the fluid "
        "then compresses.",
    .when_absent = "until converged"};
inline constexpr Parameter<SolverSettings, double> damping{
    .member = &SolverSettings::damping,
    .key = "damping",
    .label = "Damping",
    .range = {0, 0.1},
    .help =
        "Lets the fluid come to rest: the kinematic viscosity is at least this times the spacing "
        "times the flow's speed."};
inline constexpr Parameter<SolverSettings, EquationOfState> equation_of_state{
    .member = &SolverSettings::equation_of_state,
    .key = "equation_of_state",
    .label = "Equation of state",
    .help = "How WCSPH turns density into pressure."};
inline constexpr Parameter<SolverSettings, DensityMethod> density_method{
    .member = &SolverSettings::density,
    .key = "density",
    .label = "Density",
    .help = "How WCSPH finds the density."};
inline constexpr Parameter<SolverSettings, NeighbourSearch> search{
    .member = &SolverSettings::search,
    .key = "search",
    .label = "Search",
    .help = "How neighbours are found. Both ways find the same ones."};
inline constexpr Parameter<SolverSettings, WallModel> wall_model{
    .member = &SolverSettings::wall_model,
    .key = "wall_model",
    .label = "Wall model",
    .help = "How walls and solids hold the fluid back."};
inline constexpr Parameter<SolverSettings, double> restitution{
    .member = &SolverSettings::restitution,
    .key = "restitution",
    .label = "Restitution",
    .range = {0, 1},
    .help =
        "The share of its speed into a wall that a particle keeps, with the reflection wall "
        "model."};
inline constexpr Parameter<SolverSettings, std::optional<TensionModel>> tension_model{
    .member = &SolverSettings::tension_model,
    .key = "tension_model",
    .label = "Tension model",
    .help =
        "How surface tension is found. Without one, it acts only where the spacing resolves it: "
        "density x gravity x spacing² < surface_tension.",
    .when_absent = "`colour-field`, where resolved"};
inline constexpr Parameter<SolverSettings, ViscositySolver> viscosity_solver{
    .member = &SolverSettings::viscosity_solver,
    .key = "viscosity_solver",
    .label = "Viscosity solver",
    .help = "How the viscous force is stepped in time."};
inline constexpr Parameter<SolverSettings, double> artificial_viscosity{
    .member = &SolverSettings::artificial_viscosity,
    .key = "artificial_viscosity",
    .label = "Artificial viscosity",
    .range = {0, 1},
    .help = "Monaghan's alpha: brakes particles that approach each other."};
inline constexpr Parameter<SolverSettings, double> xsph{
    .member = &SolverSettings::xsph,
    .key = "xsph",
    .label = "XSPH",
    .range = {0, 1},
    .help = "Monaghan's epsilon: blends each particle's velocity with its neighbours'."};
inline constexpr Parameter<SolverSettings, DensityFilter> density_filter{
    .member = &SolverSettings::density_filter,
    .key = "density_filter",
    .label = "Density filter",
    .help = "Smooths the noise out of the density."};
inline constexpr Parameter<SolverSettings, bool> gradient_correction{
    .member = &SolverSettings::gradient_correction,
    .key = "gradient_correction",
    .label = "Gradient correction",
    .help = "Makes the kernel's gradient exact for linear fields, near a surface too."};
inline constexpr Parameter<SolverSettings, double> artificial_pressure{
    .member = &SolverSettings::artificial_pressure,
    .key = "artificial_pressure",
    .label = "Artificial pressure",
    .range = {0, 1},
    .help =
        "Monaghan's epsilon: a repulsion at short range that keeps stretched fluid from clumping."};

}  // namespace parameters

/// The supports, in spacings, that `kernel` works with.
constexpr Interval support_range(KernelType kernel) {
  return {describe(kernel).min_support, max_support};
}

constexpr auto parameters_of(const SolverSettings& /*tag*/) {
  using namespace parameters;
  return std::tie(method, kernel, support, max_compression, time_step, iterations, damping,
                  equation_of_state, density_method, search, wall_model, restitution, tension_model,
                  viscosity_solver, artificial_viscosity, xsph, density_filter, gradient_correction,
                  artificial_pressure);
}

}  // namespace slosh
