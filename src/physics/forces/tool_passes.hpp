#pragma once

#include "physics/space.hpp"

// The mouse tools steer particles towards a bounded velocity instead of applying a force, so no
// gesture can make the fluid faster than the tool.

namespace slosh {

struct Handle {
  Space space;
  Float3 position;
  Float3 velocity;
  float radius = 0;
  float rate = 0;   // 1/s; sets the speeds that the tool gives
  float blend = 0;  // share of the way to the wanted velocity in this step

  template <Lanes At>
  SLOSH_FN Vec<At> offset(At at, In<Record> positions) const {
    return space.shortest(at.load(positions).xyz - Vec<At>::of(position));
  }

  /// 1 at the centre, 0 from the radius on.
  template <class Offset>
  SLOSH_FN auto reach(const Offset& offset) const {
    return max(1.0F - length_squared(offset) / (radius * radius), 0.0F);
  }

  /// The share of the way that a tool which moves nothing takes a particle in this step. It fades
  /// only towards the rim, so that the whole ball is seen to change.
  template <Lanes At>
  SLOSH_FN Real<At> touch(At at, In<Record> positions) const {
    return blend * min(2.0F * reach(offset(at, positions)), 1.0F);
  }
};

struct TakeHold {
  Handle handle;
  In<Record> positions;
  Out<float> grips;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    at.store(grips, select(handle.reach(handle.offset(at, positions)) > 0.0F, 1.0F, 0.0F));
  }
};

/// Held particles are weightless, move with the handle, and gather into a ball around it.
struct Carry {
  Handle handle;
  Float3 lift;  // cancels this step's gravity
  In<Record> positions;
  In<float> grips;
  Out<Record> velocities;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Vec<At> offset = handle.offset(at, positions);
    const Real<At> distance = sqrt(length_squared(offset)) + 1e-3F;
    const Real<At> stray = clamp(distance - 0.6F * handle.radius, 0, handle.radius);
    const Vec<At> wanted = Vec<At>::of(handle.velocity) - (handle.rate * stray / distance) * offset;
    const auto [v, w] = at.load(velocities);
    const Vec<At> lifted = v + Vec<At>::of(lift);
    at.store(velocities, v + at.load(grips) * (lifted + handle.blend * (wanted - lifted) - v), w);
  }
};

struct Push {
  Handle handle;
  In<Record> positions;
  Out<Record> velocities;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Vec<At> offset = handle.offset(at, positions);
    const Vec<At> outward = inverse_sqrt(length_squared(offset) + 1e-3F) * offset;
    const auto [v, w] = at.load(velocities);
    const Real<At> wanted =
        2 * handle.rate * handle.radius + max(dot(Vec<At>::of(handle.velocity), outward), 0.0F);
    const Real<At> lacking = max(wanted - dot(v, outward), 0.0F);
    at.store(velocities, v + (handle.blend * handle.reach(offset) * lacking) * outward, w);
  }
};

struct Stir {
  Handle handle;
  Float3 axis;
  In<Record> positions;
  Out<Record> velocities;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Vec<At> offset = handle.offset(at, positions);
    const Vec<At> wanted = Vec<At>::of(handle.velocity) + (2 * handle.rate) * cross(axis, offset);
    const auto [v, w] = at.load(velocities);
    at.store(velocities, v + (handle.blend * handle.reach(offset)) * (wanted - v), w);
  }
};

inline constexpr PassList<TakeHold, Carry, Push, Stir> tool_passes;

}  // namespace slosh
