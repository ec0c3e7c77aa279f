#pragma once

#include <memory>

#include "physics/substances.hpp"

namespace slosh {

struct Handle;
class Buoyancy;
class Conduction;

/// Temperature, its conduction, buoyancy and freezing.
class Heat {
 public:
  explicit Heat(World& world);
  ~Heat();

  void configure(const Scene& scene);
  /// From now on particles carry temperatures, starting from the ambient one. Refresh the world
  /// afterwards.
  void switch_on();
  /// Readies new particles, whose kind is already set.
  void give(std::uint32_t first, std::uint32_t count, const Birth& birth);
  /// Whether particles carry temperatures of their own. If not, all are at `ambient`, and liquid.
  bool active() const;
  /// K.
  double ambient() const { return ambient_; }
  /// About the speed that buoyancy can give the fluid, in spacings per second.
  double speed() const;
  double largest_step() const;
  /// After each sort and search.
  void update();
  /// At the start of a step.
  void conduct();
  /// With the forces.
  void lift();
  // The mouse tools, once switched on.
  void warm(const Handle& handle);
  void cool(const Handle& handle);
  /// x: the temperature in K, y: the share that is frozen. It is empty unless active.
  In<Record> states() const;

 private:
  World& world_;
  double ambient_ = room_temperature;
  std::unique_ptr<Conduction> conduction_;
  std::unique_ptr<Buoyancy> buoyancy_;
};

}  // namespace slosh
