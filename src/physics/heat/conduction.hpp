#pragma once

#include <optional>
#include <vector>

#include "physics/fields.hpp"
#include "physics/heat/conduction_passes.hpp"
#include "physics/heat/diffusion.hpp"
#include "scene/scene.hpp"

namespace slosh {

class World;

/// The particles' enthalpies, and all that changes them. Until `start` it does nothing.
class Conduction {
 public:
  explicit Conduction(World& world);

  /// Particles keep their temperatures.
  void configure(const Scene& scene);
  /// K; of the walls that have one.
  std::vector<float> wall_temperatures() const;
  /// With every particle at `temperature`.
  void start(double temperature);
  void set_temperature(std::uint32_t first, std::uint32_t count, double temperature);

  double largest_step() const { return (states_ ? pace_ : DiffusionPace()).largest_step(); }
  void conduct();
  /// As `Temper` describes.
  void temper(const Handle& handle, double target, float direction);
  In<Record> states() const { return states_ ? In<Record>(*states_) : In<Record>(); }

 private:
  void configure_walls(const Scene& scene);
  Thermals thermals() const;
  void touch_walls();

  World& world_;
  DiffusionPace pace_;
  std::vector<float> walls_;  // the temperatures of the six faces, and then of the solids
  bool insulated_ = true;
  Buffer<float> solid_temperatures_;
  Buffer<Record> table_;
  Buffer<Record> touches_;
  std::optional<Field<Record>> states_;
};

}  // namespace slosh
