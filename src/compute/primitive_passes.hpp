#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "compute/atomics.hpp"
#include "compute/executor.hpp"

// The passes behind primitives.hpp. Made of `for_each` and `scan` alone, the primitives are the
// same code on every executor, and work with counts that the host does not know.

namespace slosh {

/// A key that leaves its item out.
inline constexpr std::uint32_t no_key = 0xffffffffU;

struct CountKeys {
  In<std::uint32_t> keys;
  Out<std::uint32_t> counts;
  Out<std::uint32_t> arrivals;

  SLOSH_FN void operator()(std::uint32_t item) const {
    if (keys[item] != no_key) arrivals[item] = atomic_add(counts[keys[item]], 1U);
  }
};

struct GroupByKey {
  In<std::uint32_t> keys;
  In<std::uint32_t> starts;
  In<std::uint32_t> arrivals;
  Out<std::uint32_t> groups;

  SLOSH_FN void operator()(std::uint32_t item) const {
    if (keys[item] != no_key) groups[starts[keys[item]] + arrivals[item]] = item;
  }
};

/// Items arrive in their group in any order. Ranking them by index makes the sort stable.
struct RankInGroup {
  In<std::uint32_t> keys;
  In<std::uint32_t> starts;
  In<std::uint32_t> groups;
  Out<std::uint32_t> order;

  SLOSH_FN void operator()(std::uint32_t item) const {
    const std::uint32_t key = keys[item];
    if (key == no_key) return;
    std::uint32_t place = starts[key];
    for (std::uint32_t k = place, end = starts[key + 1]; k < end; ++k) {
      place += groups[k] < item ? 1 : 0;
    }
    order[place] = item;
  }
};

/// Gathers several arrays in `order`, in one launch.
struct Permute {
  template <class T>
  struct Arrays {
    static constexpr std::uint32_t most = 4;
    std::array<In<T>, most> sources{};
    std::array<Out<T>, most> targets{};
    std::uint32_t count = 0;

    SLOSH_FN void move(std::uint32_t from, std::uint32_t to) const {
      SLOSH_UNROLL
      for (std::uint32_t k = 0; k < most; ++k) {
        if (k < count) targets[k][to] = sources[k][from];
      }
    }
  };

  In<std::uint32_t> order;
  Arrays<Record> records{};
  Arrays<std::uint32_t> words{};

  bool full() const { return records.count == records.most || words.count == words.most; }

  template <class T>
  Permute& add(In<T> source, Out<T> target) {
    if constexpr (std::is_same_v<T, Record>) {
      records.sources.at(records.count) = source;
      records.targets.at(records.count++) = target;
    } else {
      static_assert(sizeof(T) == sizeof(std::uint32_t));
      words.sources.at(words.count) = source.template as<const std::uint32_t>();
      words.targets.at(words.count++) = target.template as<std::uint32_t>();
    }
    return *this;
  }

  SLOSH_FN void operator()(std::uint32_t item) const {
    const std::uint32_t source = order[item];
    records.move(source, item);
    words.move(source, item);
  }
};

struct SetValues {
  Out<float> values;
  float value = 0;

  SLOSH_FN void operator()(std::uint32_t item) const { values[item] = value; }
};

struct SumGroups {
  In<std::uint32_t> starts;
  In<std::uint32_t> order;
  In<float> values;
  Out<float> sums;

  SLOSH_FN void operator()(std::uint32_t key) const {
    float sum = 0;
    for (std::uint32_t k = starts[key]; k < starts[key + 1]; ++k) sum += values[order[k]];
    sums[key] = sum;
  }
};

struct ScatterAdd {
  In<std::uint32_t> keys;
  In<float> values;
  Out<FixedPointSum> sums;

  SLOSH_FN void operator()(std::uint32_t item) const {
    if (keys[item] != no_key) scatter_add(sums[keys[item]], values[item]);
  }
};

struct CollectFlagged {
  Range items;
  In<std::uint32_t> places;
  Out<std::uint32_t> kept;
  Out<std::uint32_t> kept_count;

  SLOSH_FN void operator()(std::uint32_t item) const {
    if (places[item + 1] != places[item]) kept[places[item]] = item;
    if (item + 1 == items.size()) kept_count[0] = places[item + 1];
  }
};

inline constexpr PassList<CountKeys, GroupByKey, RankInGroup, Permute, SetValues, SumGroups,
                          ScatterAdd, CollectFlagged>
    primitive_passes;

}  // namespace slosh
