#pragma once

#include <functional>
#include <memory>

#include "compute/buffer.hpp"
#include "physics/tension/liquids.hpp"
#include "physics/tension/wetting_passes.hpp"
#include "scene/scene.hpp"

namespace slosh {

class World;

/// One model of surface tension, for the materials and walls of one scene.
class TensionForces {
 public:
  virtual ~TensionForces() = default;

  virtual float reach() const = 0;
  /// Per tension.
  virtual double suction() const { return 0; }
  /// The pressure term that its own forces hold in each particle, if it is not small.
  virtual In<float> own_suctions() const { return {}; }
  void apply();

 protected:
  using WettingLaw = std::function<Wetting(double contact_angle)>;  // degrees
  TensionForces(World& world, const Scene& scene, const WettingLaw& wetting_of);

  /// Changes the velocities, and leaves the walls' pull on each particle in `touches_`.
  virtual void pull(const Liquids& liquids) = 0;
  /// Room for the particles and the ghost, which stays zero.
  Out<Record> with_ghost(Buffer<Record>& buffer) const;

  World& world_;
  Buffer<Record> touches_;
  bool spreads_ = false;  // some wall has a tension of its own

 private:
  Liquids look_up_liquids();

  WetTank tank_;
  Buffer<Wetting> wettings_;  // by solid
  Buffer<Record> table_;      // by kind
  Buffer<Record> traits_;
  float tension_ = 0;  // of the first kind
};

/// In the passes' units: the force on a spacing of the surface's edge.
double tension_of(const Material& material, const World& world);

std::unique_ptr<TensionForces> make_tension_forces(World& world, const Scene& scene);

}  // namespace slosh
