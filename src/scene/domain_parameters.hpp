#pragma once

#include <tuple>

#include "scene/motion_parameters.hpp"
#include "scene/temperature.hpp"

// The keys of the tank, its faces, and the walls that they and solids have.

namespace slosh {
namespace parameters {

inline constexpr Interval contact_angle_range{0, 180};

inline constexpr Parameter<Wall, std::optional<WallType>> wall_type{
    .member = &Wall::type,
    .key = "walls",
    .label = "Walls",
    .help = "What this surface does to the fluid. A solid is free-slip or no-slip.",
    .when_absent = "the domain's"};
inline constexpr Parameter<Wall, std::optional<double>> wall_roughness{
    .member = &Wall::roughness,
    .key = "roughness",
    .label = "Roughness",
    .range = {0, 1},
    .help = "From 0, free-slip, to 1, no-slip.",
    .when_absent = "follows `walls`"};
inline constexpr Parameter<Wall, glm::dvec3> wall_sliding{
    .member = &Wall::sliding,
    .key = "sliding",
    .label = "Sliding",
    .unit = "m/s",
    .range = velocity_range,
    .help =
        "The surface runs along itself, like a belt. It is then no-slip unless it says otherwise."};
inline constexpr Parameter<Wall, std::optional<double>> wall_contact_angle{
    .member = &Wall::contact_angle,
    .key = "contact_angle",
    .label = "Contact angle",
    .unit = "degrees",
    .range = contact_angle_range,
    .help =
        "Where the surface meets a wall, measured through the liquid: below 90 it wets the wall, "
        "and above 90 it beads.",
    .when_absent = "the domain's"};
inline constexpr Parameter<Wall, std::optional<double>> wall_temperature{
    .member = &Wall::temperature,
    .key = "temperature",
    .label = "Temperature",
    .unit = kelvin,
    .range = temperature_range,
    .help = "The surface is held at it. At an inflow it is that of the fluid that enters.",
    .when_absent = "the domain's; a solid is insulated"};

inline constexpr Parameter<Face, Wall> face_wall{.member = &Face::wall};
inline constexpr Parameter<Face, double> face_speed{
    .member = &Face::speed,
    .key = "speed",
    .label = "Speed",
    .unit = "m/s",
    .range = {0, 1e4},
    .help = "How fast the fluid enters at an inflow."};
inline constexpr Parameter<Face, std::optional<double>> face_level{
    .member = &Face::level,
    .key = "level",
    .label = "Level",
    .unit = "m",
    .range = coordinate_range,
    .help = "The y of the surface at an inflow or outflow.",
    .when_absent = "the whole face"};
inline constexpr Parameter<Face, std::optional<std::string>> face_material{
    .member = &Face::material,
    .key = "material",
    .label = "Material",
    .help = "What enters at an inflow.",
    .when_absent = "the scene's first"};

inline constexpr Parameter<Domain, Box> bounds{.member = &Domain::bounds};
inline constexpr Parameter<Domain, WallType> walls{
    .member = &Domain::walls,
    .key = "walls",
    .label = "Walls",
    .range = choices_up_to(WallType::open),
    .help = "What the faces of the tank do to the fluid."};
inline constexpr Parameter<Domain, std::optional<double>> domain_roughness{
    .member = &Domain::roughness,
    .key = "roughness",
    .label = "Roughness",
    .range = {0, 1},
    .help = "Of every wall that does not give its own: from 0, free-slip, to 1, no-slip.",
    .when_absent = "follows `walls`"};
inline constexpr Parameter<Domain, double> domain_contact_angle{
    .member = &Domain::contact_angle,
    .key = "contact_angle",
    .label = "Contact angle",
    .unit = "degrees",
    .range = contact_angle_range,
    .help =
        "Of every wall and solid that does not give its own: below 90 the liquid wets it, and "
        "above 90 it beads."};
inline constexpr Parameter<Domain, std::optional<double>> domain_temperature{
    .member = &Domain::temperature,
    .key = "temperature",
    .label = "Temperature",
    .unit = kelvin,
    .range = temperature_range,
    .help = "Every face that does not give its own is held at it.",
    .when_absent = "insulated"};
inline constexpr Parameter<Domain, std::array<bool, 3>> periodic{
    .member = &Domain::periodic,
    .key = "periodic",
    .label = "Periodic axes",
    .help = "Along these axes there are no walls: what leaves at one end enters at the other."};
inline constexpr Parameter<Domain, Face> left_face{
    .member = &Domain::left, .key = "left", .label = "Left", .help = "The face at the lowest x."};
inline constexpr Parameter<Domain, Face> right_face{.member = &Domain::right,
                                                    .key = "right",
                                                    .label = "Right",
                                                    .help = "The face at the highest x."};
inline constexpr Parameter<Domain, Face> bottom_face{.member = &Domain::bottom,
                                                     .key = "bottom",
                                                     .label = "Bottom",
                                                     .help = "The face at the lowest y."};
inline constexpr Parameter<Domain, Face> top_face{
    .member = &Domain::top, .key = "top", .label = "Top", .help = "The face at the highest y."};
inline constexpr Parameter<Domain, Face> back_face{
    .member = &Domain::back, .key = "back", .label = "Back", .help = "The face at the lowest z."};
inline constexpr Parameter<Domain, Face> front_face{.member = &Domain::front,
                                                    .key = "front",
                                                    .label = "Front",
                                                    .help = "The face at the highest z."};
inline constexpr Parameter<Domain, std::optional<Motion>> domain_motion{
    .member = &Domain::motion,
    .key = "motion",
    .label = "Motion",
    .help = "Drives the tank. Solids, emitters, drains and impulses ride along."};

}  // namespace parameters

constexpr auto parameters_of(const Wall& /*tag*/) {
  using namespace parameters;
  return std::tie(wall_type, wall_roughness, wall_sliding, wall_contact_angle, wall_temperature);
}

constexpr auto parameters_of(const Face& /*tag*/) {
  using namespace parameters;
  return std::tie(face_wall, face_speed, face_level, face_material);
}

constexpr auto parameters_of(const Domain& /*tag*/) {
  using namespace parameters;
  return std::tie(bounds, walls, domain_roughness, domain_contact_angle, domain_temperature,
                  periodic, left_face, right_face, bottom_face, top_face, back_face, front_face,
                  domain_motion);
}

/// The key of each face, in the order of `Domain::face`.
inline constexpr std::array face_keys{parameters::left_face.key,   parameters::right_face.key,
                                      parameters::bottom_face.key, parameters::top_face.key,
                                      parameters::back_face.key,   parameters::front_face.key};

}  // namespace slosh
