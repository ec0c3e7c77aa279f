#include "physics/substances.hpp"

#include <algorithm>

#include "physics/inertia_passes.hpp"
#include "physics/substance_passes.hpp"
#include "physics/world.hpp"
#include "scene/checks/checks.hpp"

namespace slosh {
namespace {

/// Of a particle at the bottom of the fluid. Density ratios up to its inverse need none.
constexpr float least_inertia = 0.1F;

}  // namespace

Substances::Substances(World& world, const Scene& scene)
    : world_(world), table_(world.executor), makeup_(world.executor), lightnesses_(world.executor) {
  configure(scene);
}

void Substances::configure(const Scene& scene) {
  std::vector<std::string> names = names_;
  for (const std::string& name : scene.material_names()) {
    if (std::ranges::find(names, name) == names.end()) names.push_back(name);
  }
  Scene known = scene;
  for (std::size_t kind = 0; kind < names_.size(); ++kind) {
    known.materials.try_emplace(names_[kind], materials_[kind]);
  }
  checks::check_density_ratio(known, names, "materials");
  names_ = std::move(names);
  materials_.clear();
  for (const std::string& name : names_) materials_.push_back(known.materials.at(name));
  density_ = std::ranges::max(materials_, {}, &Material::density).density;
  temperature_ = scene.temperature;
  if (names_.size() == 1) return;

  if (!kinds_) kinds_.emplace(world_.fields, "material");
  if (!last_inertias_ && holds_gas()) {
    last_inertias_.emplace(world_.fields, "inertia");
  }
  std::vector<Record> table;
  for (const Material& material : materials_) {
    const auto mass = static_cast<float>(mass_of(material));
    table.push_back({mass, 1 / mass, mass, static_cast<float>(table.size())});
  }
  table_ = Buffer(world_.executor, table);
}

double Substances::least_mass() const {
  return mass_of(std::ranges::min(materials_, {}, &Material::density));
}

bool Substances::holds_gas() const { return least_mass() < least_inertia; }

Birth Substances::birth(const std::string& material, std::optional<double> temperature,
                        double dye) const {
  return {static_cast<std::uint32_t>(std::ranges::find(names_, material) - names_.begin()),
          temperature.value_or(temperature_), dye};
}

void Substances::give(std::uint32_t first, std::uint32_t count, const Birth& birth) {
  if (kinds_) kinds_->fill(first, count, static_cast<float>(birth.kind));
}

void Substances::update() {
  if (!kinds_) return;
  makeup_.ensure(world_.fields.capacity() + 1);
  world_.executor.for_each(world_.particles(), LookUpMaterial{*kinds_, table_, makeup_});
}

void Substances::weigh() {
  if (!kinds_) return;
  lightnesses_.ensure(world_.fields.capacity());
  const auto full_pressure = static_cast<float>(std::max(square(world_.step().flow_speed), 1e-6));
  world_.executor.reduce(world_.particles(),
                         BraceLightParticles{world_.neighbourhood(), full_pressure, least_inertia,
                                             world_.positions, makeup_, world_.state});
  const bool diffuses = world_.extras == Extras::rate_and_unevenness;
  world_.executor.for_each(
      world_.particles(),
      MeasureLightness{world_.neighbourhood(), world_.positions, makeup_, lightnesses_,
                       world_.gravity, world_.background.weight_share(),
                       diffuses ? world_.unevenness.span() : Out<float>()});
}

void Substances::begin_step() {
  if (!last_inertias_) return;
  world_.executor.for_each(
      world_.particles(),
      TakeOnInertia{world_.neighbourhood(), world_.positions, makeup(), world_.velocities,
                    *last_inertias_, world_.velocities.scratch()});
  world_.velocities.take_scratch();
}

In<Record> Substances::makeup() const {
  return kinds_ ? makeup_.span().part(0, world_.fields.capacity() + 1) : Out<Record>();
}

}  // namespace slosh
