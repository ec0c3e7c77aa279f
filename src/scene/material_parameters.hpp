#pragma once

#include <tuple>

#include "core/parameter.hpp"
#include "scene/material.hpp"
#include "scene/temperature.hpp"

// The keys of a material.

namespace slosh {
namespace parameters {

inline constexpr Parameter<Material, double> density{.member = &Material::density,
                                                     .key = "density",
                                                     .label = "Density",
                                                     .unit = "kg/m³",
                                                     .range = {1e-3, 1e6},
                                                     .help = "The density at rest."};
inline constexpr Parameter<Material, double> viscosity{
    .member = &Material::viscosity,
    .key = "viscosity",
    .label = "Viscosity",
    .unit = "Pa s",
    .range = {0, 1000},
    .help =
        "Dynamic viscosity, at a shear rate of 1/s: 0.001 for water, 0.08 for oil, 10 for honey."};
inline constexpr Parameter<Material, double> surface_tension{
    .member = &Material::surface_tension,
    .key = "surface_tension",
    .label = "Surface tension",
    .unit = "N/m",
    .range = {0, 100},
    .help =
        "Against air: 0.073 for water, 0.49 for mercury. Between two materials it is the "
        "difference of theirs."};
inline constexpr Parameter<Material, double> flow_index{
    .member = &Material::flow_index,
    .key = "flow_index",
    .label = "Flow index",
    .range = {0.1, 2},
    .help =
        "The stress grows with the shear rate to this power. Below 1 the fluid thins when stirred, "
        "and above 1 it thickens."};
inline constexpr Parameter<Material, double> yield_stress{
    .member = &Material::yield_stress,
    .key = "yield_stress",
    .label = "Yield stress",
    .unit = "Pa",
    .range = {0, 1e5},
    .help = "Under a lower stress the fluid keeps its shape, as ketchup does."};
inline constexpr Parameter<Material, double> conductivity{.member = &Material::conductivity,
                                                          .key = "conductivity",
                                                          .label = "Conductivity",
                                                          .unit = "W/(m K)",
                                                          .range = {0, 1e6},
                                                          .help = "How well it conducts heat."};
inline constexpr Parameter<Material, double> heat_capacity{
    .member = &Material::heat_capacity,
    .key = "heat_capacity",
    .label = "Heat capacity",
    .unit = "J/(kg K)",
    .range = {0.1, 1e5},
    .help = "The heat that warms a kilogram by one kelvin."};
inline constexpr Parameter<Material, double> reference_temperature{
    .member = &Material::reference_temperature,
    .key = "reference_temperature",
    .label = "Reference",
    .unit = kelvin,
    .range = temperature_range,
    .help = "The temperature at which the density and the viscosity hold."};
inline constexpr Parameter<Material, double> expansion{
    .member = &Material::expansion,
    .key = "expansion",
    .label = "Expansion",
    .unit = "1/K",
    .range = {0, 1},
    .help =
        "The share by which the volume grows per kelvin. It makes warm fluid rise, and leaves its "
        "size alone."};
inline constexpr Parameter<Material, double> thinning{
    .member = &Material::thinning,
    .key = "thinning",
    .label = "Thinning",
    .unit = "1/K",
    .range = {0, 1},
    .help =
        "Warmed by T above its reference, its viscosity falls by the factor exp(-thinning x T)."};
inline constexpr Parameter<Material, std::optional<double>> melting_point{
    .member = &Material::melting_point,
    .key = "melting_point",
    .label = "Melting point",
    .unit = kelvin,
    .range = temperature_range,
    .help = "Below it the material is solid. \"none\" takes away that of a built-in material.",
    .when_absent = "it never freezes"};
inline constexpr Parameter<Material, double> latent_heat{
    .member = &Material::latent_heat,
    .key = "latent_heat",
    .label = "Latent heat",
    .unit = "J/kg",
    .range = {0, 1e7},
    .help = "The heat that melts a kilogram at its melting point."};
inline constexpr Parameter<Material, glm::dvec3> colour{.member = &Material::colour,
                                                        .key = "colour",
                                                        .label = "Colour",
                                                        .range = {0, 1},
                                                        .help = "Red, green and blue.",
                                                        .planar_form = PlanarForm::xyz};
inline constexpr Parameter<Material, double> opacity{
    .member = &Material::opacity,
    .key = "opacity",
    .label = "Opacity",
    .range = {0, 1},
    .help = "From 0, as unseen as air, to 1, as paint or metal."};

}  // namespace parameters

/// Stands for the melting point of a material that never freezes.
inline constexpr std::string_view no_melting_point = "none";

constexpr auto parameters_of(const Material& /*tag*/) {
  using namespace parameters;
  return std::tie(density, viscosity, surface_tension, flow_index, yield_stress, conductivity,
                  heat_capacity, reference_temperature, expansion, thinning, melting_point,
                  latent_heat, colour, opacity);
}

}  // namespace slosh
