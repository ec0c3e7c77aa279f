#pragma once

#include <array>
#include <tuple>

#include "core/parameter.hpp"
#include "scene/view_settings.hpp"

// The keys of [surface] and [view].

namespace slosh {

inline constexpr std::array<Choice<ViewMode>, 6> view_modes{{
    {ViewMode::particles, "particles", "Particles", "Each particle as a coloured ball."},
    {ViewMode::streaks, "streaks", "Streaks", "Each particle as a line along its velocity."},
    {ViewMode::mesh, "mesh", "Mesh", "The marching-cubes surface, shaded as a liquid."},
    {ViewMode::wireframe, "wireframe", "Wireframe", "The surface with its triangles' edges."},
    {ViewMode::screen_space, "screen-space", "Screen space",
     "A liquid from the particles' smoothed depth and thickness, with no mesh."},
    {ViewMode::ray_cast, "ray-cast", "Ray cast",
     "Rays that refract and reflect through the density field: the best picture, and the slowest."},
}};

inline constexpr std::array<Choice<ColourField>, 6> colour_fields{{
    {ColourField::speed, "speed", "Speed", "In m/s."},
    {ColourField::pressure, "pressure", "Pressure", "In Pa."},
    {ColourField::density, "density", "Density", "In kg/m³."},
    {ColourField::vorticity, "vorticity", "Vorticity",
     "The size of the velocity's curl, in 1/s. In 2-D it has a sign: positive is anticlockwise."},
    {ColourField::temperature, "temperature", "Temperature", "In K."},
    {ColourField::material, "material", "Material",
     "Each fluid's own colour, with its dye, and paler where it is frozen."},
}};

inline constexpr std::array<Choice<Axis>, 3> plane_axes{{
    {Axis::x, "x", "x", "Across the x axis."},
    {Axis::y, "y", "y", "Level."},
    {Axis::z, "z", "z", "Across the z axis."},
}};

constexpr const auto& choices(ViewMode /*tag*/) { return view_modes; }
constexpr const auto& choices(ColourField /*tag*/) { return colour_fields; }
constexpr const auto& choices(Axis /*tag*/) { return plane_axes; }

namespace parameters {

inline constexpr Parameter<SurfaceSettings, double> surface_cell{
    .member = &SurfaceSettings::cell,
    .key = "cell",
    .label = "Cell",
    .unit = "spacings",
    .range = {0.2, 4},
    .help =
        "The size of the marching cubes. Half the size gives four times the triangles; above 0.7, "
        "single drops can slip through."};
inline constexpr Parameter<SurfaceSettings, double> surface_smoothing{
    .member = &SurfaceSettings::smoothing,
    .key = "smoothing",
    .label = "Smoothing",
    .unit = "spacings",
    .range = {2, 4},
    .help = "The radius over which the surface is evened out. Sheets and drops keep their shape."};

inline constexpr Parameter<ViewSettings, std::optional<ViewMode>> view_mode{
    .member = &ViewSettings::mode,
    .key = "mode",
    .label = "View",
    .help = "How the fluid is drawn.",
    .when_absent = "the best that the renderer can afford"};
inline constexpr Parameter<ViewSettings, bool> view_curved{
    .member = &ViewSettings::curved,
    .key = "curved",
    .label = "Curved triangles",
    .help =
        "Refines the mesh on screen with tessellation shaders. Exported meshes stay as they are."};
inline constexpr Parameter<ViewSettings, std::optional<ColourField>> view_colour{
    .member = &ViewSettings::colour,
    .key = "colour",
    .label = "Colour",
    .help = "What colours particles, streaks and the slice.",
    .when_absent = "material if mixed or dyed, temperature if heated, or else speed"};
inline constexpr Parameter<ViewSettings, std::optional<double>> view_colour_min{
    .member = &ViewSettings::colour_min,
    .key = "colour_min",
    .label = "From",
    .range = {-1e15, 1e15},
    .help = "The value at the low end of the colour map, in the colour's unit.",
    .when_absent = "follows the flow"};
inline constexpr Parameter<ViewSettings, std::optional<double>> view_colour_max{
    .member = &ViewSettings::colour_max,
    .key = "colour_max",
    .label = "To",
    .range = {-1e15, 1e15},
    .help = "The value at the high end of the colour map.",
    .when_absent = "follows the flow"};
inline constexpr Parameter<ViewSettings, Axis> view_plane{
    .member = &ViewSettings::plane,
    .key = "plane",
    .label = "Plane",
    .help = "The plane for clipping, the slice and arrows. A 2-D scene has only its own."};
inline constexpr Parameter<ViewSettings, double> view_plane_at{
    .member = &ViewSettings::plane_at,
    .key = "plane_at",
    .label = "Position",
    .range = {0, 1},
    .help = "Where the plane stands: 0 is the domain's lower face, and 1 its upper."};
inline constexpr Parameter<ViewSettings, bool> view_clip{
    .member = &ViewSettings::clip,
    .key = "clip",
    .label = "Clip",
    .help = "Hides the fluid on the near side of the plane."};
inline constexpr Parameter<ViewSettings, bool> view_slice{.member = &ViewSettings::slice,
                                                          .key = "slice",
                                                          .label = "Slice",
                                                          .help = "Shows a heat map on the plane."};
inline constexpr Parameter<ViewSettings, bool> view_arrows{
    .member = &ViewSettings::arrows,
    .key = "arrows",
    .label = "Arrows",
    .help = "Shows the velocity on the plane."};
inline constexpr Parameter<ViewSettings, int> view_width{.member = &ViewSettings::width,
                                                         .key = "width",
                                                         .label = "Width",
                                                         .unit = "pixels",
                                                         .range = {16, 8192},
                                                         .help = "Of exported pictures and video."};
inline constexpr Parameter<ViewSettings, int> view_height{
    .member = &ViewSettings::height,
    .key = "height",
    .label = "Height",
    .unit = "pixels",
    .range = {16, 8192},
    .help = "Of exported pictures and video."};

}  // namespace parameters

constexpr auto parameters_of(const SurfaceSettings& /*tag*/) {
  return std::tie(parameters::surface_cell, parameters::surface_smoothing);
}

constexpr auto parameters_of(const ViewSettings& /*tag*/) {
  using namespace parameters;
  return std::tie(view_mode, view_curved, view_colour, view_colour_min, view_colour_max, view_plane,
                  view_plane_at, view_clip, view_slice, view_arrows, view_width, view_height);
}

}  // namespace slosh
