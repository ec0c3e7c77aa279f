#include "compute/primitives.hpp"

namespace slosh {

KeySort::KeySort(Executor& executor)
    : executor_(executor), starts_(executor), groups_(executor), order_(executor) {}

void KeySort::sort(const Range& items, In<std::uint32_t> keys, std::uint32_t key_count) {
  key_count_ = key_count;
  starts_.ensure(key_count + 1);
  groups_.ensure(keys.size());
  order_.ensure(keys.size());

  const Out<std::uint32_t> counts = starts_.span().part(0, key_count + 1);
  const Out<std::uint32_t> arrivals = order_;
  executor_.clear(counts);
  executor_.for_each(items, CountKeys{keys, counts, arrivals});
  executor_.scan(counts);
  executor_.for_each(items, GroupByKey{keys, starts(), arrivals, groups_});
  executor_.for_each(items, RankInGroup{keys, starts(), groups_, order_});
}

void KeySort::reduce_by_key(In<float> values, Out<float> sums) const {
  executor_.for_each({key_count_}, SumGroups{starts(), order_, values, sums});
}

void compact(Executor& executor, const Range& items, Out<std::uint32_t> flags,
             Out<std::uint32_t> kept, Out<std::uint32_t> kept_count) {
  executor.scan(flags.part(0, items.bound + 1));
  executor.clear(kept_count);
  executor.for_each(items, CollectFlagged{items, flags, kept, kept_count});
}

}  // namespace slosh
