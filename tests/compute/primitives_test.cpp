#include "compute/primitives.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <random>

#include "physics/inspection_passes.hpp"
#include "simulation/executors.hpp"
#include "support/backends.hpp"

namespace slosh::test {
namespace {

using Numbers = std::vector<std::uint32_t>;

Numbers random_numbers(std::uint32_t count, std::uint32_t limit) {
  std::mt19937 random(count);
  Numbers numbers(count);
  std::ranges::generate(numbers, [&] { return random() % limit; });
  return numbers;
}

// Around the edges of slices, chunks and blocks.
constexpr std::array<std::uint32_t, 6> sizes{1, 31, 33, 256, 2049, 20001};

using Primitives = OnEveryExecutor;
INSTANTIATE_TEST_SUITE_P(Executors, Primitives, testing::ValuesIn(executor_names()),
                         name_of_executor);

TEST_P(Primitives, ScanSumsWhatCameBefore) {
  for (const std::uint32_t size : sizes) {
    Numbers numbers = random_numbers(size, 100);
    const Buffer buffer(executor(), numbers);
    executor().scan(buffer);
    std::uint32_t sum = 0;
    for (std::uint32_t& number : numbers) sum += std::exchange(number, sum);
    EXPECT_EQ(buffer.download(size), numbers);
  }
}

TEST_P(Primitives, SortIsStableAndDropsItemsWithoutAKey) {
  KeySort sorter(executor());
  for (const std::uint32_t size : sizes) {
    const std::uint32_t key_count = size / 4 + 1;
    Numbers keys = random_numbers(size, key_count);
    for (std::uint32_t k = 3; k < size; k += 7) keys[k] = no_key;
    Numbers expected(size);
    std::iota(expected.begin(), expected.end(), 0U);
    std::erase_if(expected, [&](std::uint32_t item) { return keys[item] == no_key; });
    std::ranges::stable_sort(expected, {}, [&](std::uint32_t item) { return keys[item]; });

    sorter.sort({size}, Buffer(executor(), keys), key_count);
    Numbers order(executor().read(sorter.kept()));
    executor().download(order.data(), sorter.order().address(), 4 * order.size());
    EXPECT_EQ(order, expected);
  }
}

TEST_P(Primitives, CompactKeepsFlaggedItemsInOrder) {
  for (const std::uint32_t size : sizes) {
    const Numbers flags = random_numbers(size + 10, 2);
    Numbers expected;
    for (std::uint32_t item = 0; item < size; ++item) {
      if (flags[item] == 1) expected.push_back(item);
    }
    const Buffer places(executor(), flags);
    const Buffer<std::uint32_t> kept(executor(), size);
    const Buffer counts(executor(), Numbers{size, 99});
    compact(executor(), {size + 9, counts}, places, kept, counts.span().part(1, 1));
    EXPECT_EQ(kept.download(counts.download(2)[1]), expected);
  }
}

TEST_P(Primitives, KeyedReductionAndScatterAddGiveEachKeysSum) {
  constexpr std::uint32_t size = 5000;
  constexpr std::uint32_t key_count = 300;
  const Numbers keys = random_numbers(size, key_count);
  std::vector<float> values(size);
  std::vector<float> expected(key_count);
  for (std::uint32_t item = 0; item < size; ++item) {
    values[item] = static_cast<float>(item % 61) / 8 - 4;  // sums of eighths are exact
    expected[keys[item]] += values[item];
  }
  const Buffer key_buffer(executor(), keys);
  const Buffer value_buffer(executor(), values);

  KeySort sorter(executor());
  const Buffer<float> sums(executor(), key_count);
  sorter.sort({size}, key_buffer, key_count);
  sorter.reduce_by_key(value_buffer, sums);
  EXPECT_EQ(sums.download(key_count), expected);

  const Buffer<FixedPointSum> scattered(executor(), key_count);
  executor().for_each({size}, ScatterAdd{key_buffer, value_buffer, scattered});
  EXPECT_TRUE(
      std::ranges::equal(scattered.download(key_count), expected, {}, &FixedPointSum::value));
}

TEST_P(Primitives, ReduceTakesItsCountFromExecutorMemory) {
  constexpr std::uint32_t bound = 3000;
  std::vector<Record> records(bound);
  for (std::uint32_t k = 0; k < bound; ++k) records[k] = {static_cast<float>(k), 1, 0, 0};
  const Buffer positions(executor(), records);
  const Buffer<float> densities(executor(), bound);
  const Buffer<MechanicalTotals> totals(executor(), 1);
  const Buffer<float> nearest(executor(), 1);

  for (const std::uint32_t count : {0U, 1U, 257U, 2999U}) {
    const Buffer counter(executor(), Numbers{count});
    executor().reduce({bound, counter},
                      SumMechanics{{}, {}, {}, positions, positions, densities, totals});
    EXPECT_THAT(executor().read(totals.span()).position,
                testing::ElementsAre(count * (count - 1.0) / 2, count, 0));

    executor().reduce({bound, counter},
                      CastRay{{{bound, 1, 0}}, {{-1, 0, 0}}, 0, positions, nearest});
    EXPECT_EQ(executor().read(nearest.span()),
              count == 0 ? CastRay::miss : static_cast<float>(bound - count + 1));
  }
}

TEST_P(Primitives, RepeatUntilStopsWhenAPassSaysSo) {
  const Buffer shift(executor(), Numbers{1, 2, 3, 3});
  const Buffer flags(executor(), Numbers{0, 0, 0, 1});
  const Buffer<std::uint32_t> shifted(executor(), 4);
  int rounds = 0;
  executor().repeat_until(flags, 2, [&] {
    executor().for_each({4}, Permute{shift}.add<std::uint32_t>(flags, shifted));
    executor().copy(flags.span().address(), shifted.span().address(), 4 * sizeof(std::uint32_t));
    ++rounds;
  });
  EXPECT_EQ(rounds, 3);
}

TEST_P(Primitives, BuffersStartAsZerosAndKeepTheirContentsWhenGrown) {
  Buffer buffer(executor(), Numbers{7, 8, 9});
  buffer.grow(5);
  EXPECT_EQ(buffer.download(5), (Numbers{7, 8, 9, 0, 0}));
  EXPECT_THROW(buffer.grow(std::size_t{1} << 50), std::bad_alloc);
  EXPECT_EQ(buffer.download(2), (Numbers{7, 8}));
}

TEST(ReferenceExecutor, NamesAPassThatLeavesItsBuffer) {
  const auto executor = open_backend(backend_named("reference")).executor;
  const Buffer order(*executor, Numbers{0, 2});
  const Buffer<float> values(*executor, 2);
  EXPECT_THAT([&] { executor->for_each({2}, Permute{order}.add<float>(values, values)); },
              testing::ThrowsMessage<std::out_of_range>(testing::HasSubstr("Permute")));
}

TEST(ReferenceExecutor, ShowsARaceAsADifferenceBetweenSeeds) {
  const auto permute_in_place = [](std::uint32_t seed) {
    const auto executor =
        open_backend({.backend = Backend::reference, .shuffle_seed = seed}).executor;
    const Buffer order(*executor, random_numbers(100, 100));
    const Buffer values(*executor, random_numbers(100, 1000));
    executor->for_each({100}, Permute{order}.add<std::uint32_t>(values, values));
    return values.download(100);
  };
  EXPECT_NE(permute_in_place(1), permute_in_place(2));
}

}  // namespace
}  // namespace slosh::test
