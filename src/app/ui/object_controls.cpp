#include "app/ui/object_controls.hpp"

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>

#include "app/scene_edits.hpp"
#include "app/ui/material_controls.hpp"
#include "app/ui/parameter_rows.hpp"
#include "scene/parameters.hpp"

namespace slosh {
namespace {

using Kind = ScenePart::Kind;

constexpr std::array faces{&parameters::left_face,   &parameters::right_face,
                           &parameters::bottom_face, &parameters::top_face,
                           &parameters::back_face,   &parameters::front_face};

// In sRGB.
constexpr std::array<glm::dvec3, 6> paints{{{0.93, 0.27, 0.2},
                                            {0.98, 0.76, 0.16},
                                            {0.36, 0.74, 0.28},
                                            {0.66, 0.4, 0.86},
                                            {0.92, 0.92, 0.9},
                                            {0.25, 0.26, 0.3}}};

/// What every row of the tab needs.
struct Sheet {
  Widgets& widgets;
  const Sandbox& sandbox;
  const Scene& scene;
  SceneScale scale;  // of the scene as it opened, so that no slider's range moves under the mouse
  double time;

  /// Contact angles matter only then.
  bool wets() const { return sandbox.state().statistics.has_tension; }
  /// The axes along which things move, and those about which they turn.
  glm::bvec3 moving() const { return {true, true, scene.dimensions == 3}; }
  glm::bvec3 turning() const { return {scene.dimensions == 3, scene.dimensions == 3, true}; }
};

/// A steady motion would carry the tank out of sight, so only a solid is offered one.
void draw_motion(const Sheet& sheet, Motion& motion, const std::optional<Motion>& original,
                 bool steady) {
  Widgets& widgets = sheet.widgets;
  const Motion first = original.value_or(first_motion(sheet.scene));
  if (motion.stop && sheet.time >= *motion.stop) {
    widgets.row("It has stopped", "The scene gives this motion an end.");
    if (widgets.button("again", "Run it again", remaining_width())) {
      motion.phase = first.phase;
      motion = starting_at(motion, sheet.time);
    }
  }
  vector_row(widgets, parameters::motion_amplitude, motion, first, 0.2 * sheet.scale.length,
             sheet.moving());
  vector_row(widgets, parameters::motion_swing, motion, first, 30, sheet.turning());
  if (const auto period =
          slider_row(widgets, parameters::motion_period, motion.period, first.period,
                     {including({sheet.scale.period / 5, 5 * sheet.scale.period}, first.period),
                      "%.3g", "", true})) {
    set_period(motion, *period, sheet.time);
  }
  if (steady || first.velocity != glm::dvec3(0)) {
    vector_row(widgets, parameters::motion_velocity, motion, first, 0.25 * sheet.scale.speed,
               sheet.moving());
  }
  if (steady || first.spin != glm::dvec3(0)) {
    vector_row(widgets, parameters::motion_spin, motion, first, 360, sheet.turning());
  }
  if (!motion.table.empty()) {
    widgets.row(parameters::motion_table.label, "Its motion is added to the rest.");
    draw_wrapped_text(motion.table, remaining_width(), palette::text);
  }
}

void draw_rubbing(const Sheet& sheet, Wall& wall, const Wall& first, glm::bvec3 along) {
  const Domain& domain = sheet.scene.domain;
  const double first_roughness = domain.roughness_of(first);
  if (const auto roughness =
          slider_row(sheet.widgets, parameters::wall_roughness, domain.roughness_of(wall),
                     first_roughness, {parameters::wall_roughness.range, "%.2f"})) {
    wall.roughness = roughness;
  }
  vector_row(sheet.widgets, parameters::wall_sliding, wall, first, 0.5 * sheet.scale.speed, along);
}

SliderScale angle_scale() { return {parameters::wall_contact_angle.range, "%.0f", "°"}; }

/// `unheated` says what it is without a temperature.
void draw_wall_temperature(const Sheet& sheet, Wall& wall, const Wall& first,
                           std::string_view unheated) {
  temperature_row(sheet.widgets, parameters::wall_temperature, wall, first,
                  sheet.scene.domain.temperature.value_or(sheet.scene.temperature), unheated);
}

void draw_wetting_and_heat(const Sheet& sheet, Wall& wall, const Wall& first,
                           std::string_view unheated) {
  const Domain& domain = sheet.scene.domain;
  const double first_angle = domain.contact_angle_of(first);
  if (sheet.wets()) {
    // Put back, it follows the tank's again.
    if (const auto angle = slider_row(sheet.widgets, parameters::wall_contact_angle,
                                      domain.contact_angle_of(wall), first_angle, angle_scale())) {
      wall.contact_angle = *angle == first_angle ? first.contact_angle : angle;
    }
  }
  draw_wall_temperature(sheet, wall, first, unheated);
}

/// Of what an emitter or an inflow pours.
void draw_poured_material(const Sheet& sheet, std::string& material) {
  std::vector<std::string> names;
  for (const auto& entry : sheet.scene.materials) names.push_back(entry.first);
  choose_material(sheet.widgets, sheet.sandbox, "What it pours from now on.", names, material);
}

void draw_face(const Sheet& sheet, Face& face, const Face& first, int axis) {
  Widgets& widgets = sheet.widgets;
  std::vector<Option> types = options_for(WallType{});
  types.insert(types.begin(), {"tank", "Like the other walls", "As chosen above."});
  widgets.row(parameters::wall_type.label, parameters::wall_type.help);
  const std::size_t current = face.wall.type ? 1 + static_cast<std::size_t>(*face.wall.type) : 0;
  if (const auto chosen = widgets.dropdown("type", types, current)) {
    set_face_type(face,
                  *chosen > 0 ? std::optional(wall_types.at(*chosen - 1).value) : std::nullopt,
                  first, sheet.scene);
  }

  const WallType type = sheet.scene.domain.type_of(face.wall);
  if (type == WallType::free_slip || type == WallType::no_slip) {
    glm::bvec3 along = sheet.moving();
    along[axis] = false;
    draw_rubbing(sheet, face.wall, first.wall, along);
    draw_wetting_and_heat(sheet, face.wall, first.wall,
                          sheet.scene.domain.temperature ? "Like the other walls" : "Insulated");
  } else if (type == WallType::inflow) {
    const double fastest = first.speed > 0 ? 3 * first.speed : sheet.scale.speed;
    linear_row(widgets, parameters::face_speed, face, first, {fastest / 100, fastest});
    const std::string before = face.material.value_or(sheet.scene.material_name());
    std::string material = before;
    draw_poured_material(sheet, material);
    if (material != before) face.material = material;
    draw_wall_temperature(sheet, face.wall, first.wall, "As elsewhere");
  }
  if (axis == 1 || (type != WallType::inflow && type != WallType::outflow)) return;
  const Box& tank = sheet.scene.domain.bounds;
  if (const auto level = slider_row(
          widgets, parameters::face_level, face.level.value_or(tank.max.y),
          first.level.value_or(tank.max.y), {{tank.min.y + sheet.scene.spacing, tank.max.y}})) {
    face.level = *level < tank.max.y ? level : std::nullopt;
  }
}

void draw_faces(const Sheet& sheet, Domain& domain, const Domain& first, std::size_t& chosen) {
  std::vector<std::size_t> present;
  std::vector<Option> options;
  for (std::size_t index = 0; index < 2 * static_cast<std::size_t>(sheet.scene.dimensions);
       ++index) {
    if (domain.periodic.at(index / 2)) continue;
    present.push_back(index);
    options.push_back(option_for(*faces.at(index)));
  }
  if (present.empty() || !domain.given) return;

  sheet.widgets.heading("Faces");
  const NameScope scope(sheet.widgets, "face/");
  std::size_t current = (std::ranges::find(present, chosen) - present.begin()) % present.size();
  current = sheet.widgets.segments("side", options, current, remaining_width()).value_or(current);
  chosen = present.at(current);
  draw_face(sheet, faces.at(chosen)->of(domain), faces.at(chosen)->of(first),
            static_cast<int>(chosen / 2));
}

void draw_walls(const Sheet& sheet, Domain& domain, const Domain& first) {
  Widgets& widgets = sheet.widgets;
  const WallType before = domain.walls;
  if (domain.given) choice_row(widgets, parameters::walls, domain);
  if (domain.walls != before) domain.roughness.reset();
  if (const auto roughness =
          slider_row(widgets, parameters::domain_roughness, domain.roughness_of({}),
                     first.roughness_of({}), {parameters::domain_roughness.range, "%.2f"})) {
    domain.roughness = roughness;
  }
  if (sheet.wets())
    scaled_row(widgets, parameters::domain_contact_angle, domain, first, angle_scale());
  if (!domain.given) return;
  temperature_row(widgets, parameters::domain_temperature, domain, first, sheet.scene.temperature,
                  "Insulated");
}

void draw_tank_motion(const Sheet& sheet, Domain& domain, const Domain& first) {
  const auto& parameter = parameters::domain_motion;
  bool driven = domain.motion.has_value();
  sheet.widgets.toggle_row(std::string(parameter.key), parameter.label, parameter.help, driven);
  if (!driven) return domain.motion.reset();
  if (!domain.motion) {
    domain.motion = starting_at(first.motion.value_or(first_motion(sheet.scene)), sheet.time);
  }
  draw_motion(sheet, *domain.motion, first.motion, false);
}

void draw_colour(Widgets& widgets, Solid& solid, const Solid& first) {
  widgets.row(parameters::solid_colour.label, "The first button restores the scene's colour.");
  const float gap = widgets.points(3);
  if (widgets.button("paint/own", "Own", widgets.points(46), solid.colour == first.colour)) {
    solid.colour = first.colour;
  }
  for (std::size_t i = 0; i < paints.size(); ++i) {
    ImGui::SameLine(0, gap);
    const float width = (remaining_width() + gap) / static_cast<float>(paints.size() - i) - gap;
    if (widgets.swatch(fmt::format("paint/{}", i), paints.at(i), width,
                       solid.colour == paints.at(i))) {
      solid.colour = paints.at(i);
    }
  }
}

void draw_solid(const Sheet& sheet, Solid& solid, const Solid& first) {
  Widgets& widgets = sheet.widgets;
  if (const auto chosen =
          widgets.segments("mobility",
                           {{"fixed", "Fixed", "It stays where it is, or where you drag it."},
                            {"free", "Free", "It floats, sinks and collides."},
                            {"driven", "Driven", "It follows a motion, whatever is in its way."}},
                           static_cast<std::size_t>(mobility_of(solid)), remaining_width())) {
    set_mobility(solid, static_cast<Mobility>(*chosen), first, sheet.scene, sheet.time);
  }
  if (solid.density) {
    const double fluid = sheet.scene.top_density();
    const double first_density = first.density.value_or(fluid / 2);
    solid.density =
        slider_row(widgets, parameters::solid_density, *solid.density, first_density,
                   {including({fluid / 10, 10 * fluid}, first_density), "%.4g", "", true})
            .value_or(*solid.density);
  }
  if (solid.motion) draw_motion(sheet, *solid.motion, first.motion, true);

  widgets.heading("Surface");
  draw_rubbing(sheet, solid.wall, first.wall, sheet.moving());
  draw_wetting_and_heat(sheet, solid.wall, first.wall, "Insulated");
  linear_row(widgets, parameters::solid_friction, solid, first, {0, 1.5});
  draw_colour(widgets, solid, first);
}

void draw_switch(const Sheet& sheet, auto& source) {
  const bool was_open = is_open(source, sheet.time);
  bool open = was_open;
  sheet.widgets.toggle_row("open", "Open",
                           "Switching it replaces the scene's start and stop times.", open);
  if (open != was_open) set_open(source, open);
}

void draw_emitter(const Sheet& sheet, Emitter& emitter, const Emitter& first) {
  Widgets& widgets = sheet.widgets;
  draw_switch(sheet, emitter);
  linear_row(widgets, parameters::emitter_speed, emitter, first,
             {0, std::max(2 * first.speed, sheet.scale.speed)});
  const double narrowest = sheet.scene.spacing / 2;
  linear_row(widgets, parameters::emitter_radius, emitter, first,
             {narrowest, std::max(2.5 * first.radius, 4 * narrowest)});
  Emitter turned = emitter;
  vector_row(widgets, parameters::emitter_direction, turned, first, glm::length(first.direction),
             sheet.moving());
  if (turned.direction != glm::dvec3(0)) emitter = turned;
  Widgets::note("Grab the nozzle to move it.");

  widgets.heading("What it pours");
  draw_poured_material(sheet, emitter.material);
  temperature_row(widgets, parameters::emitter_temperature, emitter, first, sheet.scene.temperature,
                  "The scene's");
  scaled_row(widgets, parameters::emitter_dye, emitter, first, {{0, 1}, "%.2f"});
}

void choose_part(Widgets& widgets, const Scene& scene, ScenePart& selected) {
  std::vector<ScenePart> parts{{}};
  std::vector<Option> options{{std::string(tank_name), "Tank"}};
  const auto offer = [&](const auto& list, Kind kind, std::string_view noun) {
    for (std::size_t i = 0; i < list.size(); ++i) {
      parts.push_back({kind, i});
      const std::string& name = list[i].name;
      options.push_back({fmt::format("{}/{}", noun, i),
                         name.starts_with(noun) ? name : fmt::format("{}  ·  {}", name, noun)});
    }
  };
  offer(scene.solids, Kind::solid, parameters::solids.key);
  offer(scene.emitters, Kind::emitter, parameters::emitters.key);
  offer(scene.drains, Kind::drain, parameters::drains.key);

  std::size_t current = (std::ranges::find(parts, selected) - parts.begin()) % parts.size();
  if (parts.size() > 1) {
    ImGui::Dummy({0, widgets.points(3)});
    widgets.row("Object", "Grabbing a solid or a nozzle chooses it too.");
    current = widgets.dropdown("object", options, current).value_or(current);
  } else {
    widgets.heading(options.front().label);
  }
  selected = parts.at(current);
}

}  // namespace

void ObjectControls::draw(Widgets& widgets, Sandbox& sandbox) {
  Scene scene = sandbox.scene();
  const Scene& first = sandbox.initial_scene();
  const Sheet sheet{widgets, sandbox, scene, SceneScale(first), sandbox.state().statistics.time};
  choose_part(widgets, scene, sandbox.selected);

  const auto [kind, index] = sandbox.selected;
  if (kind == Kind::tank) {
    draw_walls(sheet, scene.domain, first.domain);
    draw_tank_motion(sheet, scene.domain, first.domain);
    draw_faces(sheet, scene.domain, first.domain, face_);
  } else if (kind == Kind::solid) {
    draw_solid(sheet, scene.solids.at(index), first.solids.at(index));
  } else if (kind == Kind::emitter) {
    draw_emitter(sheet, scene.emitters.at(index), first.emitters.at(index));
  } else {
    draw_switch(sheet, scene.drains.at(index));
  }
  sandbox.change_scene(scene);
}

}  // namespace slosh
