#pragma once

#include <cstdint>

#include "compute/pass.hpp"
#include "physics/inspection_passes.hpp"
#include "physics/masses.hpp"
#include "physics/neighbours/box_search.hpp"
#include "physics/surface/kernel_shapes.hpp"

// Reads the fluid at a few points, at a cost that does not depend on the number of particles.

namespace slosh {

/// What a point's record holds.
enum class Sampled : std::uint32_t {
  pressure,     // x
  velocity,     // xyz; w: how wet the point is, from 0 to 1
  temperature,  // x; w: likewise
  fill,         // x: the share of the space around it that is fluid, which the tank's walls mirror
};

struct ProbePoint {
  Float3 at;
  Sampled what = Sampled::fill;
};

struct SampleProbes {
  using Triple = Vector<float, 3>;

  static constexpr float radius = 2.5F;
  /// Small, so that a sheet one particle thick still fills more than half of the space.
  static constexpr float fill_radius = 2;

  BoxSearch search;
  Float3 gravity;  // the part that pressure holds up
  KnownPressure known;
  float least_pressure = 0;
  Masses masses;
  In<Record> gradients;
  In<Record> velocities;
  In<float> densities;
  In<Record> heat_states;
  In<ProbePoint> points;
  Out<Record> samples;

  SLOSH_FN void operator()(std::uint32_t item) const {
    const ProbePoint point = points[item];
    samples[item] = point.what == Sampled::pressure      ? pressure_at(point.at)
                    : point.what == Sampled::velocity    ? velocity_at(point.at)
                    : point.what == Sampled::temperature ? temperature_at(point.at)
                                                         : fill_at(point.at);
  }

 private:
  /// The particles around a point.
  struct Cloud {
    float weight = 0;
    float count = 0;                 // each particle counts by its nearness
    Triple moment = Triple::zero();  // of the weights about the point

    SLOSH_FN float share() const { return 1 / max(weight, 1e-20F); }
    SLOSH_FN Triple centre() const { return share() * moment; }
    /// A lone drop counts 1 at most. In a flooded corner the particles count 2.4 or more, and their
    /// centre is 1.15 away; it is 1.55 away one spacing above a surface.
    SLOSH_FN float wetness() const {
      return clamp(count - 1, 0, 1) * clamp((1.7F - sqrt(length_squared(centre()))) / 0.3F, 0, 1);
    }
  };

  /// Calls `use(j, offset from the point, weight)` for the particles within `radius`.
  template <class Use>
  SLOSH_FN Cloud gather(const Float3& at, const Use& use) const {
    Cloud cloud;
    search.for_each_image(
        {at, at}, radius,
        [&](AxisImage x, AxisImage y, AxisImage z, const auto& near) SLOSH_INLINE {
          // Mirror images would level out the gradients at a wall.
          if (x.sign < 0 || y.sign < 0 || z.sign < 0) return;
          const Triple image{{x(at[0]), y(at[1]), z(at[2])}};
          near([&](std::uint32_t j) SLOSH_INLINE {
            const Triple offset = position_of(j) - image;
            const float nearness = 1 - length_squared(offset) / square(radius);
            if (nearness <= 0) return;
            const float weight = square(square(nearness));
            cloud.weight += weight;
            cloud.count += nearness;
            cloud.moment += weight * offset;
            use(j, offset, weight);
          });
        });
    return cloud;
  }

  SLOSH_FN Triple position_of(std::uint32_t j) const {
    const Record position = search.points.positions[j];
    return {{position.x, position.y, position.z}};
  }

  /// As in MeasurePressure.
  SLOSH_FN float pressure_of(std::uint32_t j) const {
    return velocities[j].w * square(max(densities[j], 1.0F)) * gradients[j].w;
  }

  /// The particles' mean, carried from their centre to the point by the weight of the fluid between
  /// (Adami et al. 2012). A fitted gradient would amplify their noise.
  SLOSH_FN Record pressure_at(const Float3& at) const {
    float sum = 0;
    float mass = 0;
    const Cloud cloud =
        gather(at, [&](std::uint32_t j, const Triple& /*offset*/, float weight) SLOSH_INLINE {
          sum += weight * pressure_of(j);
          mass += weight * masses.mass_of(j);
        });
    const Triple held = Triple::of(known.gradient);
    const Triple slope = (cloud.share() * mass) * (Triple::of(gravity) + held) - held;
    const float pressure = cloud.share() * sum - dot(slope, cloud.centre());
    return {cloud.wetness() * (max(pressure, least_pressure) + known.at(Vec3::of(at)))};
  }

  /// A weighted least-squares fit, so it is exact for linear flow even on a wall.
  SLOSH_FN Record velocity_at(const Float3& at) const {
    using Matrix = SymmetricMatrix<float>;
    Matrix moments{0, 0, 0, 0, 0, 0};
    Triple sum = Triple::zero();
    Triple along_x = sum;
    Triple along_y = sum;
    Triple along_z = sum;
    const Cloud cloud =
        gather(at, [&](std::uint32_t j, const Triple& d, float weight) SLOSH_INLINE {
          const Record v = velocities[j];
          const Triple term = weight * Triple{{v.x, v.y, v.z}};
          moments = moments + Matrix::outer(d[0], d[1], d[2], weight);
          sum += term;
          along_x += d[0] * term;
          along_y += d[1] * term;
          along_z += d[2] * term;
        });
    const float wetness = cloud.wetness();
    if (wetness == 0) return {};

    const Triple c = cloud.centre();
    // It keeps the fit finite where the particles lie in a plane. Across a wall their variance is
    // 0.1, so it flattens a gradient there by 1%.
    const float regularisation = 1e-3F + 0.1F * (1 - wetness);
    const Matrix m =
        (moments.affine(cloud.share(), regularisation) + Matrix::outer(c[0], c[1], c[2], -1))
            .inverse();
    const Triple lever{{dot(Triple{{m.xx, m.xy, m.zx}}, c), dot(Triple{{m.xy, m.yy, m.yz}}, c),
                        dot(Triple{{m.zx, m.yz, m.zz}}, c)}};
    const Triple v = cloud.share() * ((1 + dot(lever, c)) * sum - lever[0] * along_x -
                                      lever[1] * along_y - lever[2] * along_z);
    return {v[0], v[1], v[2], wetness};
  }

  /// The particles' mean. A fit would overshoot where hot fluid meets cold.
  SLOSH_FN Record temperature_at(const Float3& at) const {
    if (heat_states.empty()) return {};
    float sum = 0;
    const Cloud cloud = gather(at, [&](std::uint32_t j, const Triple& /*offset*/, float weight)
                                       SLOSH_INLINE { sum += weight * heat_states[j].x; });
    return {cloud.share() * sum, 0, 0, cloud.wetness()};
  }

  SLOSH_FN Record fill_at(const Float3& at) const {
    float weights = 0;
    search.for_each_image(
        {at, at}, fill_radius,
        [&](AxisImage x, AxisImage y, AxisImage z, const auto& near) SLOSH_INLINE {
          const Triple image{{x(at[0]), y(at[1]), z(at[2])}};
          near([&](std::uint32_t j) SLOSH_INLINE {
            const float nearness =
                max(1 - length_squared(position_of(j) - image) / square(fill_radius), 0.0F);
            weights += nearness * nearness * nearness;
          });
        });
    const float ball = square(fill_radius) * (search.dimensions == 2 ? 1 : fill_radius);
    return {weights / (unit_kernel_volume(search.dimensions) * ball)};
  }
};

inline constexpr PassList<SampleProbes> probe_passes;

}  // namespace slosh
