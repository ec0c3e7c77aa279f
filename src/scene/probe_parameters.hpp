#pragma once

#include <tuple>

#include "scene/shape_parameters.hpp"

// The keys of a probe.

namespace slosh {
namespace parameters {

inline constexpr Parameter<Probe, std::string> probe_name{.member = &Probe::name,
                                                          .key = "name",
                                                          .label = "Name",
                                                          .help = "Heads its column in probes.csv.",
                                                          .when_absent = "its kind's"};
inline constexpr Parameter<Probe, ProbeKind> probe_kind{.member = &Probe::kind,
                                                        .key = "kind",
                                                        .label = "Kind",
                                                        .help = "What it measures.",
                                                        .required = true};
inline constexpr Parameter<Probe, std::optional<glm::dvec3>> probe_at{
    .member = &Probe::at,
    .key = "at",
    .label = "Position",
    .unit = "m",
    .range = coordinate_range,
    .help = "Where it measures.",
    .when_absent = "required for pressure, velocity, level and temperature"};
inline constexpr Parameter<Probe, std::string> probe_on{
    .member = &Probe::on,
    .key = "on",
    .label = "On",
    .help = "The solid that `at` rides, or \"domain\".",
    .when_absent = "fixed in the world"};
inline constexpr Parameter<Probe, std::string> probe_solid{
    .member = &Probe::solid,
    .key = "solid",
    .label = "Solid",
    .help = "The solid that it measures, or \"domain\".",
    .when_absent = "required for force, torque and position"};
inline constexpr Parameter<Probe, std::optional<glm::dvec3>> probe_about{
    .member = &Probe::about,
    .key = "about",
    .label = "About",
    .unit = "m",
    .range = coordinate_range,
    .help = "The point that a torque is taken about. It rides the solid.",
    .when_absent = "the solid's centre"};

}  // namespace parameters

constexpr auto parameters_of(const Probe& /*tag*/) {
  using namespace parameters;
  return std::tie(probe_name, probe_kind, probe_at, probe_on, probe_solid, probe_about);
}

}  // namespace slosh
