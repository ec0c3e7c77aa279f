#pragma once

#include <array>

#include "core/parameter.hpp"
#include "scene/scene.hpp"

// The values of each enumeration in a scene. Every entry has a value, name, label and help.

namespace slosh {

inline constexpr std::array<Choice<WallType>, 5> wall_types{{
    {WallType::free_slip, "free-slip", "Free-slip", "The fluid slides along the walls."},
    {WallType::no_slip, "no-slip", "No-slip", "The fluid sticks to the walls."},
    {WallType::open, "open", "Open", "There are no walls, and what leaves is removed."},
    {WallType::inflow, "inflow", "Inflow", "Fluid enters through this face, at its speed."},
    {WallType::outflow, "outflow", "Outflow", "A channel's flow leaves through this face."},
}};

inline constexpr std::array<Choice<WallModel>, 5> wall_models{{
    {WallModel::distance_field, "distance-field", "Distance field",
     "A wall counts as a smooth volume, found from the distance to it."},
    {WallModel::particles, "particles", "Particles",
     "Walls are made of particles, whose pressure is interpolated from the fluid's."},
    {WallModel::mirror, "mirror", "Mirror",
     "The tank's faces mirror the fluid as ghost particles."},
    {WallModel::repulsion, "repulsion", "Repulsion",
     "A force pushes back the particles that come close."},
    {WallModel::reflection, "reflection", "Reflection",
     "Particles bounce off, and keep the share of their speed that the restitution gives."},
}};

inline constexpr std::array<Choice<LengthUnit>, 4> length_units{{
    {LengthUnit::m, "m", "Metres", "Metres."},
    {LengthUnit::cm, "cm", "Centimetres", "Centimetres."},
    {LengthUnit::mm, "mm", "Millimetres", "Millimetres, as in most CAD files."},
    {LengthUnit::in, "in", "Inches", "Inches."},
}};

inline constexpr std::array<Choice<UpAxis>, 2> up_axes{{
    {UpAxis::y, "y", "Y", "As in Slosh."},
    {UpAxis::z, "z", "Z", "As in most CAD files."},
}};

inline constexpr std::array<Choice<ProbeKind>, 7> probe_kinds{{
    {ProbeKind::pressure, "pressure", "Pressure", "The fluid's pressure at a point, in Pa."},
    {ProbeKind::velocity, "velocity", "Velocity", "The fluid's velocity at a point, in m/s."},
    {ProbeKind::level, "level", "Level", "The height of the surface over a point, in m."},
    {ProbeKind::force, "force", "Force", "The fluid's force on a solid or the tank, in N."},
    {ProbeKind::torque, "torque", "Torque", "The fluid's torque on a solid or the tank, in N m."},
    {ProbeKind::position, "position", "Position", "Where a solid or the tank is, in m."},
    {ProbeKind::temperature, "temperature", "Temperature",
     "The fluid's temperature at a point, in K."},
}};

inline constexpr std::array<Choice<SolverMethod>, 4> solver_methods{{
    {SolverMethod::wcsph, "wcsph", "WCSPH",
     "Weakly compressible: pressure follows from density, in many cheap steps."},
    {SolverMethod::pcisph, "pcisph", "PCISPH",
     "Predictive-corrective: raises the pressure until the predicted compression is gone."},
    {SolverMethod::iisph, "iisph", "IISPH",
     "Implicit incompressible: solves a linear system for the pressure."},
    {SolverMethod::dfsph, "dfsph", "DFSPH",
     "Divergence-free: corrects both the density and its rate of change."},
}};

inline constexpr std::array<Choice<EquationOfState>, 2> equations_of_state{{
    {EquationOfState::tait, "tait", "Tait", "Pressure rises with the seventh power of density."},
    {EquationOfState::ideal_gas, "ideal-gas", "Ideal gas",
     "Pressure rises in proportion to the excess density."},
}};

inline constexpr std::array<Choice<DensityMethod>, 2> density_methods{{
    {DensityMethod::summation, "summation", "Summation",
     "Density is summed over the neighbours in each step."},
    {DensityMethod::continuity, "continuity", "Continuity",
     "Density is integrated in time, with diffusion, which gives a smoother pressure."},
}};

inline constexpr std::array<Choice<NeighbourSearch>, 2> neighbour_searches{{
    {NeighbourSearch::grid, "grid", "Grid", "Each particle looks only in the cells around it."},
    {NeighbourSearch::all_pairs, "all-pairs", "All pairs",
     "Each particle tests every other, which takes a time that grows with the count squared."},
}};

inline constexpr std::array<Choice<TensionModel>, 3> tension_models{{
    {TensionModel::colour_field, "colour-field", "Colour field",
     "A continuum force, from the gradient of a field that marks the fluid."},
    {TensionModel::cohesion, "cohesion", "Cohesion",
     "Neighbours attract each other, as molecules do."},
    {TensionModel::akinci, "akinci", "Akinci",
     "Cohesion, a force that shrinks the surface, and adhesion to walls."},
}};

inline constexpr std::array<Choice<ViscositySolver>, 3> viscosity_solvers{{
    {ViscositySolver::automatic, "auto", "Auto",
     "Explicit, until viscosity would shorten the step; then implicit."},
    {ViscositySolver::explicit_step, "explicit", "Explicit",
     "Cheap steps, which a thick fluid makes very short."},
    {ViscositySolver::implicit_step, "implicit", "Implicit",
     "Solves a linear system in each step, and is stable at any viscosity."},
}};

inline constexpr std::array<Choice<DensityFilter>, 3> density_filters{{
    {DensityFilter::none, "none", "None", "The density is left as it is."},
    {DensityFilter::shepard, "shepard", "Shepard",
     "A weighted mean over the neighbours, exact for a uniform density."},
    {DensityFilter::least_squares, "mls", "MLS",
     "Moving least squares, exact for a density that varies linearly."},
}};

constexpr const auto& choices(WallType /*tag*/) { return wall_types; }
constexpr const auto& choices(WallModel /*tag*/) { return wall_models; }
constexpr const auto& choices(LengthUnit /*tag*/) { return length_units; }
constexpr const auto& choices(UpAxis /*tag*/) { return up_axes; }
constexpr const auto& choices(ProbeKind /*tag*/) { return probe_kinds; }
constexpr const auto& choices(SolverMethod /*tag*/) { return solver_methods; }
constexpr const auto& choices(KernelType /*tag*/) { return kernel_catalogue; }
constexpr const auto& choices(EquationOfState /*tag*/) { return equations_of_state; }
constexpr const auto& choices(DensityMethod /*tag*/) { return density_methods; }
constexpr const auto& choices(NeighbourSearch /*tag*/) { return neighbour_searches; }
constexpr const auto& choices(TensionModel /*tag*/) { return tension_models; }
constexpr const auto& choices(ViscositySolver /*tag*/) { return viscosity_solvers; }
constexpr const auto& choices(DensityFilter /*tag*/) { return density_filters; }

}  // namespace slosh
