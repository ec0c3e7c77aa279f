#include "physics/heat/conduction.hpp"

#include <algorithm>
#include <iterator>

#include "physics/world.hpp"

namespace slosh {
namespace {

constexpr int faces = 6;
/// K. With none at all, the frozen share would not follow from the enthalpy.
constexpr double least_latent_heat = 0.01;

bool conducts(float wall_temperature) { return wall_temperature != insulated; }

}  // namespace

Conduction::Conduction(World& world)
    : world_(world),
      solid_temperatures_(world.executor),
      table_(world.executor),
      touches_(world.executor) {}

void Conduction::configure(const Scene& scene) {
  const std::vector<Material>& materials = world_.substances.materials();
  const double best = std::ranges::max(materials, {}, &Material::conductivity).conductivity;
  std::vector<Record> table;
  double diffusivity = 0;
  for (const Material& material : materials) {
    const double own = material.conductivity;
    const double warming = 1 / (material.density * material.heat_capacity * square(scene.spacing));
    const double latent_heat = material.latent_heat / material.heat_capacity;
    table.push_back(
        {static_cast<float>(warming), static_cast<float>(material.melting_point.value_or(0)),
         static_cast<float>(std::max(latent_heat, least_latent_heat)), static_cast<float>(own)});
    // At its quickest, it is surrounded by the best conductor.
    if (own > 0) diffusivity = std::max(diffusivity, warming * 2 * own * best / (own + best));
  }
  table_ = Buffer(world_.executor, table);
  pace_ = {diffusivity, world_.spectrum};
  configure_walls(scene);
  set_temperature(0, world_.surveyed().count, SetTemperature::keep);
}

void Conduction::configure_walls(const Scene& scene) {
  const Domain& domain = scene.domain;
  walls_.assign(faces, insulated);
  for (int face = 0; face < 2 * scene.dimensions; ++face) {
    const Wall& wall = domain.face(face / 2, face % 2).wall;
    if (!world_.tank.walled[face / 2][face % 2]) continue;
    const bool inflow = domain.type_of(wall) == WallType::inflow;
    const double usual = inflow ? insulated : domain.temperature.value_or(insulated);
    walls_[face] = static_cast<float>(wall.temperature.value_or(usual));
  }
  for (const Solid& solid : scene.solids) {
    walls_.push_back(static_cast<float>(solid.wall.temperature.value_or(insulated)));
  }
  insulated_ = std::ranges::none_of(walls_, conducts);
  solid_temperatures_ = Buffer(world_.executor, std::vector(walls_.begin() + faces, walls_.end()));
}

std::vector<float> Conduction::wall_temperatures() const {
  std::vector<float> temperatures;
  std::ranges::copy_if(walls_, std::back_inserter(temperatures), conducts);
  return temperatures;
}

void Conduction::start(double temperature) {
  states_.emplace(world_.fields, "heat");
  set_temperature(0, world_.surveyed().count, temperature);
}

void Conduction::set_temperature(std::uint32_t first, std::uint32_t count, double temperature) {
  if (!states_) return;
  world_.executor.for_each({count},
                           SetTemperature{thermals(), first, static_cast<float>(temperature)});
}

Thermals Conduction::thermals() const {
  return {world_.substances.kinds(), table_, states_.value()};
}

void Conduction::touch_walls() {
  FindTankHeat pass{world_.tank, {}, world_.positions, touches_};
  for (int face = 0; face < faces; ++face) pass.temperatures[face / 2][face % 2] = walls_[face];
  world_.executor.for_each(world_.particles(), pass);
  if (std::none_of(walls_.begin() + faces, walls_.end(), conducts)) return;
  const Contacts contacts = world_.walls.contacts();
  world_.executor.for_each({contacts.count}, FindSolidHeat{contacts, world_.tank.profile,
                                                           solid_temperatures_, touches_});
}

void Conduction::conduct() {
  if (!states_) return;
  const auto turns = pace_.turns(world_.time, world_.step().dt);
  if (!insulated_) touches_.ensure(world_.fields.capacity());
  if (!insulated_ && turns.count > 0) touch_walls();
  for (int turn = 0; turn < turns.count; ++turn) {
    world_.executor.for_each(
        world_.particles(),
        Conduct{world_.neighbourhood(), thermals(), turns.each, world_.positions,
                insulated_ ? In<Record>() : In<Record>(touches_), states_->scratch()});
    states_->take_scratch();
  }
}

void Conduction::temper(const Handle& handle, double target, float direction) {
  if (!states_) return;
  world_.executor.for_each(
      world_.particles(),
      Temper{handle, thermals(), static_cast<float>(target), direction, world_.positions});
}

}  // namespace slosh
