#pragma once

#include <functional>
#include <memory>

#include "physics/world.hpp"
#include "scene/scene.hpp"

namespace slosh {

/// Removing compression moves the surface, at no more than this share of the flow speed. Any
/// faster, and deep water would be shaken into staying lively.
inline constexpr double fastest_swelling = 0.06;

/// What a solver needs to know to size a step. Speeds are in spacings per second.
struct StepConditions {
  double flow_speed = 0;
  double rms_speed = 0;
  double max_speed = 0;
  double extent = 0;  // the fluid's depth, or its side were it a cube
  double compression = 0;
  double max_compression = 0;
  double caution = 1;     // at least 1; grows while the compression is close to its limit
  double background = 0;  // pressure
  bool sealed = false;    // the fluid fills a domain that it cannot leave
};

/// A way to find the pressure.
class Solver {
 public:
  /// Applies every force to the velocities, with the pressure that is packed with the positions.
  using Forces = std::function<void()>;

  virtual ~Solver() = default;

  virtual Extras extras() const = 0;
  virtual double largest_step(const StepConditions& now) const = 0;

  /// The solver's own settings for a step of `dt`.
  virtual StepControls controls(const StepConditions& now, double dt) const = 0;

  /// For how many steps a rise in compression goes on before the pressure stops it.
  virtual double inertia(const StepConditions& now) const = 0;

  /// Whether the fluid takes many steps to work off an excess of compression.
  virtual bool is_elastic() const = 0;
  /// Whether caution changes anything. What the user has fixed is not ours to change.
  virtual bool can_tighten() const = 0;

  /// Gives the particles their new velocities and pressures, and moves them.
  virtual void advance(const Forces& apply_forces) = 0;

 protected:
  /// The density offset for a sealed mixture. It lets the fluid shrink for as long as the mean
  /// pressure is more than the weight explains, and takes that back when it is less.
  float vented_offset(const World& world, const StepConditions& now, double least) const;
};

/// The share of a sealed domain that a mixture with a gas leaves free, so that the gas is not
/// squeezed.
double spare_room(const StepConditions& now);

/// It may add fields to the world.
std::unique_ptr<Solver> make_solver(World& world, const SolverSettings& settings);

}  // namespace slosh
