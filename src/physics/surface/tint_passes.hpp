#pragma once

#include <cstdint>

#include "physics/surface/node_grid.hpp"
#include "physics/surface/tint.hpp"

// Passes that show what each part of the fluid is made of.

namespace slosh {

/// Each input but the table may be empty.
struct TintParticles {
  In<Record> table;  // by kind
  In<float> kinds;
  In<float> dyes;
  In<Record> heats;
  Out<std::uint32_t> tints;

  SLOSH_FN void operator()(std::uint32_t item) const {
    Record tint = table[kinds.empty() ? 0 : to_int(kinds[item])];
    if (tint.w > 0 && !dyes.empty()) {
      // Like real ink, it still shows when it is dilute.
      const float clear = 1 - clamp(dyes[item], 0, 1);
      tint = blend(tint, ink_tint(), 1 - clear * clear * clear);
    }
    if (tint.w > 0 && !heats.empty()) {
      Record frost = blend(tint, {1, 1, 1, 0}, 0.6F);
      frost.w = paint_opacity;
      tint = blend(tint, frost, clamp(heats[item].y, 0, 1));
    }
    tints[item] = pack_tint(tint);
  }
};

/// Positions, with a w of 1 for the particles that have any opacity and 0 for the others.
struct MarkSeen {
  In<Record> positions;
  In<std::uint32_t> tints;
  Out<Record> marked;

  SLOSH_FN void operator()(std::uint32_t item) const {
    const Record x = positions[item];
    marked[item] = {x.x, x.y, x.z, is_seen(tints[item]) ? 1.0F : 0.0F};
  }
};

/// The mean tint about each node of a grid, with x running fastest, or 0 far from any particle.
struct FillTints {
  NodeGrid grid;
  float radius = 0;
  bool crisp = false;  // for a grid so fine that it can hold a sharper edge than the mean has
  BoxSearch search;
  In<std::uint32_t> tints;
  Out<std::uint32_t> volume;

  SLOSH_FN void operator()(std::uint32_t item) const {
    const auto index = static_cast<int>(item);
    const int row = index / grid.last.x;
    Float3 node =
        grid.position({index % grid.last.x + 1, row % grid.last.y + 1, row / grid.last.y + 1});
    if (search.dimensions == 2) node.component[2] = 0;

    Sum sum;
    for_each_tint(node,
                  [&](const Record& tint, float weight) SLOSH_INLINE { sum.add(tint, weight); });
    if (crisp && sum.weight > 0) {
      // A step towards the most common tint, which cubes the odds between two.
      const Record mean = sum.plain_mean();
      sum = {};
      for_each_tint(node, [&](const Record& tint, float weight) SLOSH_INLINE {
        sum.add(tint, weight / (0.02F + square(tint.x - mean.x) + square(tint.y - mean.y) +
                                square(tint.z - mean.z) + square(tint.w - mean.w)));
      });
    }
    volume[item] = sum.weight > 0 ? pack_tint(crisp ? sum.plain_mean() : sum.mean()) : 0;
  }

 private:
  struct Sum {
    float weight = 0;
    Record plain;
    Record by_strength;  // w: the strength

    SLOSH_FN void add(const Record& tint, float share) {
      const float strength = share * square(tint.w);
      weight += share;
      plain = {plain.x + share * tint.x, plain.y + share * tint.y, plain.z + share * tint.z,
               plain.w + share * tint.w};
      by_strength = {by_strength.x + strength * tint.x, by_strength.y + strength * tint.y,
                     by_strength.z + strength * tint.z, by_strength.w + strength};
    }
    SLOSH_FN Record plain_mean() const {
      return {plain.x / weight, plain.y / weight, plain.z / weight, plain.w / weight};
    }
    /// An opaque fluid keeps its colour out to where it can be seen through.
    SLOSH_FN Record mean() const {
      const Record& sum = by_strength;
      return {sum.x / sum.w, sum.y / sum.w, sum.z / sum.w, plain.w / weight};
    }
  };

  template <class Use>
  SLOSH_FN void for_each_tint(const Float3& node, const Use& use) const {
    const float per_square = 1 / square(radius);
    search.for_each_image(
        {node, node}, radius,
        [&](AxisImage x, AxisImage y, AxisImage z, const auto& near) SLOSH_INLINE {
          const Float3 image{{x(node[0]), y(node[1]), z(node[2])}};
          near([&](std::uint32_t j) SLOSH_INLINE {
            const Record centre = search.points.positions[j];
            const float rest =
                1 - per_square * (square(image[0] - centre.x) + square(image[1] - centre.y) +
                                  square(image[2] - centre.z));
            if (rest < 0.01F) return;
            // Air is white and light, so that it marks a bubble and leaves the liquid's edge alone.
            const bool seen = is_seen(tints[j]);
            use(seen ? unpack_tint(tints[j]) : Record{1, 1, 1, 0.15F},
                square(square(rest)) * (seen ? 1 : 0.03F));
          });
        });
  }
};

/// Takes the vertices' densities from those of the heaviest material to those of their own.
struct WeighVertices {
  In<float> masses;  // by kind
  In<float> kinds;
  Out<Record> vertices;

  SLOSH_FN void operator()(std::uint32_t item) const {
    vertices[std::uint64_t{2} * item + 1].w *= masses[to_int(kinds[item])];
  }
};

struct CopyTemperatures {
  In<Record> heats;
  Out<float> temperatures;
  Out<float> extremes;  // the lowest and the highest

  template <class T>
  using Sums = Tally<T, 0, 2>;

  template <Lanes At>
  SLOSH_FN Sums<Real<At>> operator()(At at) const {
    const Real<At> temperature = at.load(heats).xyz[0];
    at.store(temperatures, temperature);
    return {{}, {-temperature, temperature}};
  }

  SLOSH_FN void finish(const Sums<double>& total) const {
    extremes[0] = static_cast<float>(-total.maxima[0]);
    extremes[1] = static_cast<float>(total.maxima[1]);
  }
};

inline constexpr PassList<TintParticles, MarkSeen, FillTints, WeighVertices, CopyTemperatures>
    tint_passes;

}  // namespace slosh
