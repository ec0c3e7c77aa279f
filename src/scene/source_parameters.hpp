#pragma once

#include <tuple>

#include "scene/shape_parameters.hpp"
#include "scene/temperature.hpp"

// The keys of what adds, removes and kicks fluid.

namespace slosh {
namespace parameters {

inline constexpr Parameter<Emitter, std::string> emitter_name{.member = &Emitter::name,
                                                              .key = "name",
                                                              .label = "Name",
                                                              .help = "What the panel calls it.",
                                                              .when_absent = "\"emitter\""};
inline constexpr Parameter<Emitter, std::string> emitter_material{
    .member = &Emitter::material,
    .key = "material",
    .label = "Material",
    .help = "A built-in material, or one from [materials]."};
inline constexpr Parameter<Emitter, glm::dvec3> emitter_at{.member = &Emitter::at,
                                                           .key = "at",
                                                           .label = "Position",
                                                           .unit = "m",
                                                           .range = coordinate_range,
                                                           .help = "The middle of the nozzle.",
                                                           .required = true};
inline constexpr Parameter<Emitter, glm::dvec3> emitter_direction{
    .member = &Emitter::direction,
    .key = "direction",
    .label = "Direction",
    .range = coordinate_range,
    .help = "Where the jet points. Its length does not matter."};
inline constexpr Parameter<Emitter, double> emitter_radius{
    .member = &Emitter::radius,
    .key = "radius",
    .label = "Radius",
    .unit = "m",
    .range = radius_range,
    .help = "The nozzle's radius: at least half a spacing.",
    .required = true};
inline constexpr Parameter<Emitter, double> emitter_speed{
    .member = &Emitter::speed,
    .key = "speed",
    .label = "Speed",
    .unit = "m/s",
    .range = {0, 1e4},
    .help = "The jet's speed. At 0 the tap is shut.",
    .required = true};
inline constexpr Parameter<Emitter, double> emitter_start{.member = &Emitter::start,
                                                          .key = "start",
                                                          .label = "Start",
                                                          .unit = "s",
                                                          .range = time_range,
                                                          .help = "When it opens."};
inline constexpr Parameter<Emitter, std::optional<double>> emitter_stop{.member = &Emitter::stop,
                                                                        .key = "stop",
                                                                        .label = "Stop",
                                                                        .unit = "s",
                                                                        .range = time_range,
                                                                        .help = "When it shuts.",
                                                                        .when_absent = "never"};
inline constexpr Parameter<Emitter, std::optional<double>> emitter_temperature{
    .member = &Emitter::temperature,
    .key = "temperature",
    .label = "Temperature",
    .unit = kelvin,
    .range = temperature_range,
    .help = "The jet's temperature.",
    .when_absent = "the scene's"};
inline constexpr Parameter<Emitter, double> emitter_dye{
    .member = &Emitter::dye,
    .key = "dye",
    .label = "Dye",
    .range = {0, 1},
    .help = "The concentration of dye in the jet."};

inline constexpr Parameter<Drain, std::string> drain_name{.member = &Drain::name,
                                                          .key = "name",
                                                          .label = "Name",
                                                          .help = "What the panel calls it.",
                                                          .when_absent = "\"drain\""};
inline constexpr Parameter<Drain, Shape> drain_shape{.member = &Drain::shape};
inline constexpr Parameter<Drain, double> drain_start{.member = &Drain::start,
                                                      .key = "start",
                                                      .label = "Start",
                                                      .unit = "s",
                                                      .range = time_range,
                                                      .help = "When it opens."};
inline constexpr Parameter<Drain, std::optional<double>> drain_stop{.member = &Drain::stop,
                                                                    .key = "stop",
                                                                    .label = "Stop",
                                                                    .unit = "s",
                                                                    .range = time_range,
                                                                    .help = "When it shuts.",
                                                                    .when_absent = "never"};

inline constexpr Parameter<Impulse, Shape> impulse_shape{.member = &Impulse::shape};
inline constexpr Parameter<Impulse, double> impulse_time{.member = &Impulse::time,
                                                         .key = "time",
                                                         .label = "Time",
                                                         .unit = "s",
                                                         .range = time_range,
                                                         .help = "When it strikes."};
inline constexpr Parameter<Impulse, glm::dvec3> impulse_velocity{
    .member = &Impulse::velocity,
    .key = "velocity",
    .label = "Velocity",
    .unit = "m/s",
    .range = velocity_range,
    .help = "Is added to the fluid's velocity."};
inline constexpr Parameter<Impulse, double> impulse_outward{
    .member = &Impulse::outward,
    .key = "outward",
    .label = "Outward",
    .unit = "m/s",
    .range = velocity_range,
    .help = "Is added away from the shape's middle; towards it if negative."};

}  // namespace parameters

constexpr auto parameters_of(const Emitter& /*tag*/) {
  using namespace parameters;
  return std::tie(emitter_name, emitter_material, emitter_at, emitter_direction, emitter_radius,
                  emitter_speed, emitter_start, emitter_stop, emitter_temperature, emitter_dye);
}

constexpr auto parameters_of(const Drain& /*tag*/) {
  using namespace parameters;
  return std::tie(drain_name, drain_shape, drain_start, drain_stop);
}

constexpr auto parameters_of(const Impulse& /*tag*/) {
  using namespace parameters;
  return std::tie(impulse_shape, impulse_time, impulse_velocity, impulse_outward);
}

}  // namespace slosh
