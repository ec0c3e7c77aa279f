#pragma once

#include <tuple>

#include "core/parameter.hpp"
#include "scene/choices.hpp"
#include "scene/domain_parameters.hpp"
#include "scene/material_parameters.hpp"
#include "scene/probe_parameters.hpp"
#include "scene/scene.hpp"
#include "scene/solid_parameters.hpp"
#include "scene/solver_parameters.hpp"
#include "scene/source_parameters.hpp"
#include "scene/view_parameters.hpp"

// Every key of a scene, declared once, here or in a header above. The TOML reader and writer,
// --set, validation, the panel and docs/scenes.md all work from these. A default is the member's
// initial value in scene.hpp.

namespace slosh {
namespace parameters {

inline constexpr Parameter<Fluid, std::string> material{
    .member = &Fluid::material,
    .key = "material",
    .label = "Material",
    .help = "A built-in material, or one from [materials]."};
inline constexpr Parameter<Fluid, Shape> shape{.member = &Fluid::shape};
inline constexpr Parameter<Fluid, glm::dvec3> velocity{.member = &Fluid::velocity,
                                                       .key = "velocity",
                                                       .label = "Velocity",
                                                       .unit = "m/s",
                                                       .range = velocity_range,
                                                       .help = "The velocity at the start."};
inline constexpr Parameter<Fluid, glm::dvec3> spin{
    .member = &Fluid::spin,
    .key = "spin",
    .label = "Spin",
    .unit = "degrees/s",
    .range = angle_range,
    .help =
        "Rotation about the shape's centre at the start. In 2-D it is one number, positive "
        "anticlockwise.",
    .planar_form = PlanarForm::z};
inline constexpr Parameter<Fluid, std::optional<double>> fluid_temperature{
    .member = &Fluid::temperature,
    .key = "temperature",
    .label = "Temperature",
    .unit = kelvin,
    .range = temperature_range,
    .help = "The temperature at the start.",
    .when_absent = "the scene's"};
inline constexpr Parameter<Fluid, double> dye{
    .member = &Fluid::dye,
    .key = "dye",
    .label = "Dye",
    .range = {0, 1},
    .help = "The concentration of a dye that the fluid carries."};

inline constexpr Parameter<CameraPose, glm::dvec3> camera_position{
    .member = &CameraPose::position,
    .key = "position",
    .label = "Position",
    .unit = "m",
    .range = coordinate_range,
    .help = "Where the camera stands.",
    .required = true,
    .planar_form = PlanarForm::either};
inline constexpr Parameter<CameraPose, glm::dvec3> camera_target{
    .member = &CameraPose::target,
    .key = "target",
    .label = "Target",
    .unit = "m",
    .range = coordinate_range,
    .help = "What it looks at and orbits.",
    .required = true,
    .planar_form = PlanarForm::either};

inline constexpr Parameter<Scene, std::string> name{.member = &Scene::name,
                                                    .key = "name",
                                                    .label = "Name",
                                                    .help = "The scene's title.",
                                                    .when_absent = "the file's name"};
inline constexpr Parameter<Scene, double> spacing{
    .member = &Scene::spacing,
    .key = "spacing",
    .label = "Spacing",
    .unit = "m",
    .range = {1e-6, 100},
    .help =
        "The distance between particles at rest. Half the spacing gives eight times as many (four "
        "in 2-D).",
    .required = true};
inline constexpr Parameter<Scene, glm::dvec3> gravity{
    .member = &Scene::gravity,
    .key = "gravity",
    .label = "Gravity",
    .unit = "m/s²",
    .range = {-1e6, 1e6},
    .help = "The acceleration of free fall; y is up."};
inline constexpr Parameter<Scene, double> duration{
    .member = &Scene::duration,
    .key = "duration",
    .label = "Duration",
    .unit = "s",
    .range = time_range,
    .help = "The simulated time at which `slosh run` stops."};
inline constexpr Parameter<Scene, double> temperature{
    .member = &Scene::temperature,
    .key = "temperature",
    .label = "Temperature",
    .unit = kelvin,
    .range = temperature_range,
    .help =
        "Of the fluid that is given none. Any temperature may also be text with a scale, such as "
        "\"80 C\"."};
inline constexpr Parameter<Scene, double> dye_diffusivity{
    .member = &Scene::dye_diffusivity,
    .key = "dye_diffusivity",
    .label = "Dye diffusivity",
    .unit = "m²/s",
    .range = {0, 1},
    .help = "How fast dye spreads through fluid at rest: about 1e-9 for ink in water."};
inline constexpr Parameter<Scene, Domain> domain{
    .member = &Scene::domain,
    .key = "domain",
    .label = "Domain",
    .help = "The tank. Its vectors decide between 3-D and 2-D.",
    .when_absent = "an open box around the containers"};
inline constexpr Parameter<Scene, SolverSettings> solver{
    .member = &Scene::solver, .key = "solver", .label = "Solver", .help = "The numerical method."};
inline constexpr Parameter<Scene, std::map<std::string, Material>> materials{
    .member = &Scene::materials,
    .key = "materials",
    .label = "Materials",
    .help = "Adds a material, or changes the given keys of a built-in one."};
inline constexpr Parameter<Scene, std::vector<Fluid>> fluids{
    .member = &Scene::fluids,
    .key = "fluid",
    .label = "Fluids",
    .help =
        "A body of fluid, with exactly one shape. Where two overlap, the smaller keeps the space.",
    .when_absent = "required without an emitter or inflow"};
inline constexpr Parameter<Scene, std::vector<Solid>> solids{
    .member = &Scene::solids,
    .key = "solid",
    .label = "Solids",
    .help = "An obstacle, a container or a free body, with exactly one shape."};
inline constexpr Parameter<Scene, std::vector<Emitter>> emitters{
    .member = &Scene::emitters,
    .key = "emitter",
    .label = "Emitters",
    .help = "A tap: a round jet of fluid."};
inline constexpr Parameter<Scene, std::vector<Drain>> drains{
    .member = &Scene::drains,
    .key = "drain",
    .label = "Drains",
    .help = "Removes the fluid that enters its shape."};
inline constexpr Parameter<Scene, std::vector<Impulse>> impulses{
    .member = &Scene::impulses,
    .key = "impulse",
    .label = "Impulses",
    .help = "A sudden change in the velocity of the fluid in its shape."};
inline constexpr Parameter<Scene, std::vector<Probe>> probes{
    .member = &Scene::probes,
    .key = "probe",
    .label = "Probes",
    .help = "A measurement, for probes.csv and the live plots."};
inline constexpr Parameter<Scene, std::optional<CameraPose>> camera{
    .member = &Scene::camera,
    .key = "camera",
    .label = "Camera",
    .help =
        "For pictures, and the sandbox's first view. Without it, they show the whole tank, or the "
        "fluid's surroundings if the tank is over 50 times its size."};
inline constexpr Parameter<Scene, SurfaceSettings> surface{
    .member = &Scene::surface,
    .key = "surface",
    .label = "Surface",
    .help = "How the particles become a surface, on screen and in exported meshes."};
inline constexpr Parameter<Scene, ViewSettings> view{
    .member = &Scene::view,
    .key = "view",
    .label = "View",
    .help = "What pictures and video show, and what the sandbox starts with."};

}  // namespace parameters

constexpr auto parameters_of(const Fluid& /*tag*/) {
  using namespace parameters;
  return std::tie(material, shape, velocity, spin, fluid_temperature, dye);
}

constexpr auto parameters_of(const CameraPose& /*tag*/) {
  return std::tie(parameters::camera_position, parameters::camera_target);
}

constexpr auto parameters_of(const Scene& /*tag*/) {
  using namespace parameters;
  return std::tie(name, spacing, gravity, duration, temperature, dye_diffusivity, domain, solver,
                  materials, fluids, solids, emitters, drains, impulses, probes, camera, surface,
                  view);
}

}  // namespace slosh
