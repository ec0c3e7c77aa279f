#pragma once

#include <optional>
#include <vector>

#include "physics/bodies/collisions.hpp"
#include "physics/bodies/tank_motion.hpp"

namespace slosh {

/// Where the solids are and how they move: driven, dragged or free.
class Bodies {
 public:
  explicit Bodies(const Scene& scene);

  /// The solids keep their shapes, and go on from where they are.
  void configure(const Scene& scene, double time);
  void drag(std::size_t body, const glm::dvec3& target);
  void release() { drag_.reset(); }

  /// The highest speed of any solid's surface, were the next step `dt` long.
  double top_speed(double time, double dt) const;
  double longest_step() const;

  /// A step is `plan`, changes to the `next` velocities of the bodies that yield, `move`, and, if
  /// it stands, `commit`.
  /// The fluid lifts them by `held_weight`, in N/m^3, without its particles knowing.
  void plan(double time, double dt, const glm::dvec3& gravity, const glm::dvec3& held_weight,
            const InertialForces& tank);
  void move(double dt);
  void commit(double time);

  /// From its place in the scene.
  static Pose displacement(const Body& body) { return body.now.frame * body.home.inverse(); }

  std::vector<Body> all;

 private:
  struct Drag {
    std::size_t body;
    glm::dvec3 target;
    glm::dvec3 velocity{0};
  };

  static Pose course(const Body& body, double time);
  bool is_dragged(const Body& body) const { return drag_ && &all[drag_->body] == &body; }
  glm::dvec3 drag_velocity(double dt) const;
  BodyMotion driven(const Body& body, double time, double dt) const;
  void wrap(Body& body) const;

  Domain domain_;
  int dimensions_;
  double hand_speed_ = 0;  // m/s
  std::optional<Drag> drag_;
  double planned_dt_ = 0;
  std::optional<Collisions> collisions_;
};

}  // namespace slosh
