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
/// Materials do not mix, so where they meet the mean leans towards the most common one.
struct FillTints {
  NodeGrid grid;
  float radius = 0;
  BoxSearch search;
  In<Record> table;  // by kind
  In<float> kinds;   // empty for one material
  In<std::uint32_t> tints;
  Out<std::uint32_t> volume;

  SLOSH_FN void operator()(std::uint32_t item) const {
    const auto index = static_cast<int>(item);
    const int row = index / grid.last.x;
    Float3 node =
        grid.position({index % grid.last.x + 1, row % grid.last.y + 1, row / grid.last.y + 1});
    if (search.dimensions == 2) node.component[2] = 0;

    Mean mean;
    Record material;  // the mean of the materials' own tints
    for_each_near(node, [&](std::uint32_t j, float weight) SLOSH_INLINE {
      mean.add(tint_of(j), weight);
      if (!kinds.empty()) material = blend(material, table[to_int(kinds[j])], weight / mean.weight);
    });
    if (!kinds.empty() && mean.weight > 0 && !is_one_material(material)) {
      mean = {};
      // This about cubes the odds between two materials.
      for_each_near(node, [&](std::uint32_t j, float weight) SLOSH_INLINE {
        mean.add(tint_of(j), weight / (0.04F + difference(table[to_int(kinds[j])], material)));
      });
    }
    volume[item] = mean.weight > 0 ? pack_tint(mean.tint()) : 0;
  }

 private:
  /// Colours count by their opacity, so that an opaque fluid keeps its own out to its edge.
  struct Mean {
    float weight = 0;
    Record sum;

    SLOSH_FN void add(const Record& tint, float share) {
      const float cover = share * tint.w;
      weight += share;
      sum = {sum.x + cover * tint.x, sum.y + cover * tint.y, sum.z + cover * tint.z, sum.w + cover};
    }
    SLOSH_FN Record tint() const {
      return {sum.x / sum.w, sum.y / sum.w, sum.z / sum.w, sum.w / weight};
    }
  };

  SLOSH_FN static float difference(const Record& a, const Record& b) {
    return square(a.x - b.x) + square(a.y - b.y) + square(a.z - b.z) + square(a.w - b.w);
  }

  SLOSH_FN bool is_one_material(const Record& tint) const {
    for (std::uint32_t kind = 0; kind < table.size(); ++kind) {
      if (difference(table[kind], tint) < 1e-5F) return true;
    }
    return false;
  }

  // Air is white and weighs little, so that it marks a bubble and leaves the liquid's edge alone.
  SLOSH_FN Record tint_of(std::uint32_t j) const {
    return is_seen(tints[j]) ? unpack_tint(tints[j]) : Record{1, 1, 1, 0.15F};
  }

  template <class Use>
  SLOSH_FN void for_each_near(const Float3& node, const Use& use) const {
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
            if (rest > 0.01F) use(j, square(square(rest)) * (is_seen(tints[j]) ? 1 : 0.03F));
          });
        });
  }
};

/// Takes the vertices' densities from those of the heaviest material to those of their own.
struct WeighVertices {
  In<Record> makeups;  // by kind; see Substances
  In<float> kinds;
  Out<Record> vertices;

  SLOSH_FN void operator()(std::uint32_t item) const {
    vertices[std::uint64_t{2} * item + 1].w *= makeups[to_int(kinds[item])].z;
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
