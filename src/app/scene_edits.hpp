#pragma once

#include <optional>

#include "scene/scene.hpp"
#include "scene/shape_parameters.hpp"

// The panel's changes that touch several keys at once, so that the scene stays valid.

namespace slosh {

/// Lengths, speeds and times that suit a scene's size, for sliders' ranges and for first values.
struct SceneScale {
  explicit SceneScale(const Scene& scene);

  double length;  // m; of the domain, along x
  double speed;   // m/s; of a fall through its height
  double period;  // s; about that of its slowest sloshing
};

enum class Mobility { fixed, free, driven };

Mobility mobility_of(const Solid& solid);
/// Takes the density or the motion of `first`, the solid as the scene opened, if it had one. A
/// motion begins at `time`.
void set_mobility(Solid& solid, Mobility mobility, const Solid& first, const Scene& scene,
                  double time);

/// A gentle sway, which shows that something is driven now.
Motion first_motion(const Scene& scene);

/// Shifts the phase too, so that at `time` the oscillation goes on from where it is.
void set_period(Motion& motion, double period, double time);
/// `motion`, put off so that it begins at `time`.
Motion starting_at(Motion motion, double time);
/// Takes back both kinds of shift, for a new start.
void restore_timing(Scene& scene, const Scene& first);

/// Drops the keys that the new type does not take. `first` is the face as the scene opened.
void set_face_type(Face& face, std::optional<WallType> type, const Face& first, const Scene& scene);

// For an emitter or a drain.
template <class Source>
bool is_open(const Source& source, double time) {
  return time >= source.start && (!source.stop || time < *source.stop);
}
template <class Source>
void set_open(Source& source, bool open) {
  source.start = open ? 0 : parameters::time_range.max;
  source.stop.reset();
}

bool has_sources(const Scene& scene);
/// Whether any fluid, emitter or wall has a temperature of its own.
bool has_temperatures(const Scene& scene);

}  // namespace slosh
