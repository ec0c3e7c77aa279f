#pragma once

#include <vector>

#include "compute/buffer.hpp"
#include "core/progress.hpp"
#include "physics/bodies/bodies.hpp"
#include "physics/boundaries/contact_passes.hpp"

namespace slosh {

class World;

/// The solids as walls of the fluid, and the forces between the two.
class SolidWalls {
 public:
  /// Particles and solids move by no more than these in a step, or one could get past the other.
  static constexpr float particle_travel = 1.5F;
  static constexpr float solid_travel = 0.5F;

  explicit SolidWalls(World& world);
  /// Throws SceneError if a solid is too large for the spacing.
  void configure(const Scene& scene, const Progress& progress);

  /// Shows passes the solids where they are now.
  void place();
  /// After the neighbour search. Contacts are incomplete if `make_room` says so: then do it again.
  void find_contacts();
  bool make_room();

  // A step is `begin_step`, then `rub` once and `press` after each application of the pressure that
  // is packed with the positions, then `end_step` once the particles have moved, and `commit`.
  void begin_step();
  void rub(In<Record> old_velocities);
  void press(In<std::uint32_t> applied);
  /// After anything else has added to `sums`.
  void follow();
  void end_step(double dt);
  void commit(double dt);

  In<Record> covers() const { return covers_; }
  bool is_modelled(std::size_t solid) const { return !host_states_[solid].dense; }
  Solids solids() const;
  Contacts contacts() const;
  In<Twist> velocities() const { return velocities_; }
  Out<SolidSums> sums() const { return sums_; }

 private:
  void bake(const Scene& scene, const Progress& progress);
  void upload();
  Placement placement_of(const Pose& frame) const;
  Twist to_local(const Body& body, const Velocity& velocity) const;
  void put(std::size_t solid, const Pose& frame);
  void update_rates();
  void download_sums();
  Velocity velocity_after(std::size_t solid, double dt) const;
  Range runs() const;

  World& world_;
  Executor& executor_;
  std::vector<Body>& bodies_;
  double support_ = 0;  // that the fields were made for
  float band_ = 0;
  double particle_mass_ = 0;  // kg
  std::vector<bool> thin_;
  bool rough_ = false;
  bool coupled_ = false;  // the fluid moves some solid in this step
  float weight_share_ = 0;

  std::vector<SolidState> host_states_;
  std::vector<SolidSums> host_sums_;
  std::vector<Velocity> solved_;  // before the last particles were stopped
  Buffer<SolidState> states_;
  Buffer<SolidSums> sums_;
  Buffer<Twist> velocities_;
  Buffer<std::uint32_t> tables_;
  Buffer<Record> nodes_;

  Buffer<std::uint32_t> flags_;
  Buffer<std::uint32_t> particles_;
  Buffer<NearParticle> near_;
  Buffer<Contact> slots_;
  Buffer<Record> covers_;
};

}  // namespace slosh
