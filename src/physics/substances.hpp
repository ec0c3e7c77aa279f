#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "physics/fields.hpp"
#include "physics/masses.hpp"
#include "scene/scene.hpp"

namespace slosh {

class World;

/// What new particles are made of.
struct Birth {
  std::uint32_t kind = 0;
  double temperature = room_temperature;  // K
  double dye = 0;
};

/// The materials in use, and which of them each particle is. All particles have the same volume, so
/// their masses differ as the densities do.
class Substances {
 public:
  Substances(World& world, const Scene& scene);

  /// Throws SceneError, changing nothing, if a material does not go with those used so far.
  void configure(const Scene& scene);
  /// By kind. A material that was once in use keeps its place.
  const std::vector<std::string>& names() const { return names_; }
  const std::vector<Material>& materials() const { return materials_; }
  bool mixed() const { return kinds_.has_value(); }
  /// The passes' unit of density, in kg/m^3: the highest, so no particle's mass is above 1.
  double density() const { return density_; }
  double mass_of(const Material& material) const { return material.density / density_; }
  double least_mass() const;
  /// Whether a material is so light that the noise in the others' pressure would swamp its own.
  bool holds_gas() const;

  /// Of a fluid, an emitter or an inflow of the scene as last configured.
  Birth birth(const std::string& material, std::optional<double> temperature = {},
              double dye = 0) const;
  void give(std::uint32_t first, std::uint32_t count, const Birth& birth);
  /// After each sort.
  void update();
  /// After each density pass.
  void weigh();
  void begin_step();

  // These are empty unless the fluid is mixed.
  In<float> kinds() const { return kinds_ ? In<float>(*kinds_) : In<float>(); }
  /// x: the mass that resists a force, y: its inverse, z: the true mass, w: the kind. The first is
  /// the true one too, but for a very light particle under pressure. The ghost's are finite.
  In<Record> makeup() const;
  /// The same, by kind.
  In<Record> table() const { return table_; }
  /// See MeasureLightness.
  In<float> lightnesses() const { return lightnesses_; }
  Masses masses() const { return {makeup()}; }

 private:
  World& world_;
  std::vector<std::string> names_;
  std::vector<Material> materials_;
  double density_ = 0;
  double temperature_ = 0;
  std::optional<Field<float>> kinds_;
  std::optional<Field<float>> last_inertias_;  // if any material may be braced
  Buffer<Record> table_;
  Buffer<Record> makeup_;
  Buffer<float> lightnesses_;
};

}  // namespace slosh
