#pragma once

#include <optional>
#include <vector>

#include "compute/buffer.hpp"
#include "physics/sources/spout_passes.hpp"
#include "physics/substances.hpp"
#include "scene/scene.hpp"

namespace slosh {

class World;

/// Emitters and inflows. Each adds a layer of particles whenever the last has moved on far enough.
class Spouts {
 public:
  explicit Spouts(World& world) : world_(world) {}

  void configure(const Scene& scene);
  bool empty() const { return spouts_.empty(); }
  bool has_inflow() const;
  /// The most particles that one step adds.
  std::uint32_t largest_batch() const;
  /// The particles in a layer of each that ran in the last step.
  double running_batch(bool with_inflows) const;
  /// Zeroes `values` for the particles whose density the last step's new layers have changed.
  void clear_near_births(Out<float> values) const;
  /// Of those that would run during a step of `dt`.
  double top_speed(double dt) const;

  /// Puts the inflows' walls where they are between steps.
  void place();
  // A step calls these in turn. It guides before and after the pressure, and emits once it has
  // moved.
  void begin_step(double dt);
  void guide();
  /// Removes what a vessel has no room for: the particles at the mouths with more than `pressure`.
  void take_back(float pressure);
  void emit();
  void commit();

 private:
  struct Spout {
    Placement mouth;  // its last axis is the way in which the fluid goes
    Buffer<Record> sites;
    double speed = 0;
    double pitch = 1;  // between layers
    double start = 0;
    double stop = 0;
    float radius = 0;           // of an emitter
    std::optional<int> face{};  // of an inflow: 2 x axis + side
    Birth birth{};

    double advance = 0;       // since its last layer
    double travel = 0;        // in this step
    bool gave_birth = false;  // in the last
  };

  Spout emitter_spout(const Emitter& emitter) const;
  Spout inflow_spout(const Scene& scene, int face) const;
  double travel(const Spout& spout, double dt) const;
  static Mouth mouth_of(const Spout& spout, float reach);
  static double advance_after(const Spout& spout);
  void move_wall(const Spout& spout, double advance);

  World& world_;
  std::vector<Spout> spouts_;
  double most_particles_ = 0;  // that the domain holds
  bool has_outlet_ = false;
};

}  // namespace slosh
