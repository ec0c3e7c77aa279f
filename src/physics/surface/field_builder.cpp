#include "physics/surface/field_builder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <stdexcept>

#include "physics/surface/tint_passes.hpp"

namespace slosh {
namespace {

// These keep the numbers of nodes, vertices and triangles within 32 bits.
constexpr std::uint64_t most_slots = 1 << 26;
constexpr std::uint32_t most_surface_blocks = 1 << 23;

/// Smoothing pulls a curved surface in by the kernel's variance times the mean curvature. Slightly
/// larger kernels push all of it out, by a fiftieth of their radius or so, which gives a ball of
/// this radius its true volume and keeps pools and smaller balls closer to theirs.
double kernel_swelling(double smoothing, int dimensions) {
  constexpr double true_ball = 11;  // spacings
  const double variance = square(smoothing) / (dimensions + 8);
  const double shrinkage = variance * (dimensions - 1) / (2 * true_ball);
  const double slope = 1.2 / smoothing;  // of the field across a flat surface
  return shrinkage * slope / SparseField::surface_level;
}

}  // namespace

FieldBuilder::FieldBuilder(Executor& executor)
    : executor_(executor),
      seen_(executor),
      squares_(executor),
      products_(executor),
      outlooks_(executor),
      loose_particles_(executor, 1),
      count_(executor, 1),
      slots_(executor),
      places_(executor),
      surface_slots_(executor),
      row_offsets_(executor, SumKernels::block_rows),
      rows_(executor) {}

SparseField FieldBuilder::build(const World& world, const NodeGrid& grid, double smoothing,
                                In<std::uint32_t> sieve) {
  executor_.time_as(Stage::surface_field);
  const BlockTable blocks = mark_blocks(world, grid, shape_kernels(world, grid, smoothing, sieve));
  const Range slots{static_cast<std::uint32_t>(blocks.slots.size())};
  places_.ensure(slots.bound + 1);
  surface_slots_.ensure(slots.bound / 2);
  executor_.for_each(slots, FlagSurfaceBlocks{blocks, places_});
  compact(executor_, slots, places_, surface_slots_, count_);
  const std::uint32_t surface_blocks = executor_.read(count_.span());
  if (surface_blocks > most_surface_blocks) throw std::length_error("too many blocks");

  std::array<Record, SumKernels::block_rows> offsets;
  for (std::uint32_t row = 0; row < offsets.size(); ++row) {
    const Index3 node = node_of({}, 4 * row);
    offsets.at(row) = {0, static_cast<float>(node.y) * grid.cell[1],
                       static_cast<float>(node.z) * grid.cell[2], 0};
  }
  row_offsets_.upload(offsets);

  const std::uint32_t rows = surface_blocks * SumKernels::block_rows;
  rows_.ensure_with_headroom(rows);
  executor_.for_each({rows, {}, world.dimensions},
                     SumKernels{grid, blocks, surface_slots_, row_offsets_, world.box_search(),
                                squares_, products_, static_cast<float>(smoothing), rows_});
  return {grid, blocks, places_.span().part(0, slots.bound),
          rows_.span().part(0, rows).as<float>()};
}

double FieldBuilder::shape_kernels(const World& world, const NodeGrid& grid, double smoothing,
                                   In<std::uint32_t> sieve) {
  for (Buffer<Record>* buffer : {&squares_, &products_, &outlooks_}) {
    buffer->ensure(world.fields.capacity());
  }
  In<Record> positions = world.positions;
  if (!sieve.empty()) {
    seen_.ensure(world.fields.capacity() + 1);  // its ghost is never written, so it is not seen
    executor_.for_each(world.particles(), MarkSeen{positions, sieve, seen_});
    positions = seen_;
  }
  // Its ghost is in place, and nothing else uses it between steps.
  const Out<Record> fullnesses = world.positions.scratch();
  executor_.for_each(world.particles(), MeasureFullness{world.neighbourhood(), world.tank,
                                                        positions, !sieve.empty(), fullnesses});
  executor_.reduce(world.particles(),
                   ShapeKernels{world.neighbourhood(),
                                world.tank,
                                fullnesses,
                                static_cast<float>(smoothing),
                                static_cast<float>(kernel_swelling(smoothing, world.dimensions)),
                                {squares_, products_, outlooks_},
                                loose_particles_});

  double filled = world.surveyed().count;
  double around_loose = executor_.read(loose_particles_.span());
  double all = 1;
  for (int axis = 0; axis < world.dimensions; ++axis) {
    const double block = 4 * grid.cell[axis];
    filled /= block;
    around_loose *= 1.5 + 2 * MarkBlocks::surface_reach / block;
    all *= divide_up(grid.last[axis] + 2, 4);
  }
  return std::min(filled + around_loose, all);
}

// The table's size decides the order of the vertices, so it depends on this frame alone.
BlockTable FieldBuilder::mark_blocks(const World& world, const NodeGrid& grid, double expected) {
  for (auto size = std::bit_ceil(static_cast<std::uint64_t>(2.5 * expected) + 64);; size *= 2) {
    if (size > most_slots) throw std::length_error("too many blocks");
    slots_.ensure(size);
    const BlockTable blocks{slots_.span().part(0, size)};
    executor_.clear(blocks.slots);
    executor_.clear(count_.span());
    executor_.for_each(world.particles(),
                       MarkBlocks{grid, world.tank.space, outlooks_, blocks, count_});
    if (!blocks.overfull(executor_.read(count_.span()))) return blocks;
  }
}

}  // namespace slosh
