#include "simulation/frame_capture.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <new>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "core/errors.hpp"
#include "physics/inspection_passes.hpp"
#include "physics/surface/sampling_passes.hpp"

namespace slosh {
namespace {

constexpr double most_volume_nodes = 1 << 25;
constexpr double most_slice_nodes = 1 << 20;
constexpr double slice_cell = 0.7;  // spacings

/// In spacings. Beyond it a volume would lose too much of the fluid. In 2-D it takes a volume with
/// more nodes than a screen has pixels to get there.
constexpr double coarsest_volume_cell(int dimensions) { return dimensions == 2 ? 8 : 1.1; }

Extent extent_of(const World& world, const std::optional<Box>& region) {
  Extent extent{world.tank.space.low, world.tank.space.high};
  if (!region) return extent;
  for (int axis = 0; axis < 3; ++axis) {
    extent.low.component[axis] = std::max(extent.low[axis], world.units.point(region->min)[axis]);
    extent.high.component[axis] = std::min(extent.high[axis], world.units.point(region->max)[axis]);
  }
  return extent;
}

glm::vec3 metres(const World& world, const Float3& vector) {
  return to_dvec3(vector) * world.units.spacing;
}

[[noreturn]] void refuse_surface(const SurfaceSettings& settings, std::string_view problem) {
  throw InputError(fmt::format("surface.cell: at {:g} spacings the surface {}. Use a larger cell.",
                               settings.cell, problem));
}

}  // namespace

FrameCapture::FrameCapture(std::shared_ptr<Executor> executor, const World& world)
    : executor_(std::move(executor)),
      world_(world),
      frames_(std::make_shared<FramePool>()),
      tints_(world),
      sum_(*executor_, 1),
      bounds_(*executor_, 1) {}

std::shared_ptr<const Frame> FrameCapture::capture(const FrameInfo& info, float rest_density,
                                                   In<float> densities, In<float> pressures) {
  const std::shared_ptr<ExecutorFrame> frame = frames_->take(executor_);
  frame->summary = info;
  if (info.particles == 0) return frame;

  frame->particles.ensure(std::size_t{2} * world_.fields.capacity());
  executor_->for_each(
      world_.particles(),
      PackVertices{static_cast<float>(world_.units.spacing), rest_density, world_.positions,
                   world_.velocities, densities, pressures, frame->particles});
  tints_.weigh_vertices(*frame);
  tints_.add_tints(*frame);

  const FrameRequest& request = info.request;
  if (request.temperatures || request.slice) tints_.add_temperatures(*frame);
  if (request.vorticities || request.slice) add_vorticities(*frame);
  const bool tint_volume = request.tint_volume && frame->summary.tinted;
  if (!request.slice && !request.mesh && !request.volume && !tint_volume) return frame;
  const Extent fluid = bound_fluid();
  if (request.slice) add_slice(*frame, fluid);
  try {
    if (tint_volume) tints_.add_tint_volume(*frame, extent_of(world_, {}), fluid);
    add_surface(*frame, fluid);
  } catch (const std::bad_alloc&) {
    release_surface(*frame);
    refuse_surface(request.surface, "is too large for memory");
  } catch (const std::length_error&) {
    release_surface(*frame);
    refuse_surface(request.surface, "has too many cells");
  }
  return frame;
}

void FrameCapture::add_vorticities(ExecutorFrame& frame) {
  frame.vorticities.ensure(world_.fields.capacity());
  executor_->reduce(world_.particles(),
                    MeasureVorticity{world_.neighbourhood(), world_.positions, world_.velocities,
                                     frame.vorticities, sum_});
  frame.summary.rms_vorticity =
      std::sqrt(executor_->read(sum_.span()) / static_cast<float>(frame.summary.particles));
}

Extent FrameCapture::bound_fluid() {
  executor_->reduce(world_.particles(), BoundParticles{world_.positions, bounds_});
  Extent fluid = executor_->read(bounds_.span());
  for (int axis = 0; axis < 3; ++axis) {
    fluid.low.component[axis] -= FieldBuilder::margin;
    fluid.high.component[axis] += FieldBuilder::margin;
    const Space& space = world_.tank.space;
    if (space.wraps(axis) &&
        (fluid.low[axis] < space.low[axis] || fluid.high[axis] > space.high[axis])) {
      fluid.low.component[axis] = space.low[axis];
      fluid.high.component[axis] = space.high[axis];
    }
  }
  return fluid;
}

void FrameCapture::add_surface(ExecutorFrame& frame, const Extent& fluid) {
  FrameRequest& request = frame.summary.request;
  const SurfaceSettings& settings = request.surface;
  const Extent region = extent_of(world_, request.region);
  const int dimensions = world_.dimensions;
  const double volume_cell = affordable_cell(region, fluid, settings.cell, dimensions,
                                             most_volume_nodes, longest_texture_side);
  if (request.volume && volume_cell > std::max(settings.cell, coarsest_volume_cell(dimensions))) {
    request.volume = false;
    request.mesh = true;
  }

  std::optional<SparseField> field;
  const auto build_field = [&](double cell) {
    const NodeGrid grid = make_node_grid(region, fluid, cell, dimensions);
    if (grid.empty()) return;
    if (!mesher_) mesher_.emplace(*executor_);
    field = mesher_->fields.build(world_, grid, settings.smoothing, tints_.sieve(frame));
  };
  if (request.mesh) build_field(settings.cell);
  if (field) {
    mesher_->marching_cubes.run(*field, dimensions, static_cast<float>(world_.units.spacing),
                                frame.mesh);
    frame.summary.mesh_vertices = frame.mesh.vertex_count;
    frame.summary.mesh_triangles = frame.mesh.triangle_count;
  }
  if (request.volume && (!field || volume_cell != settings.cell)) build_field(volume_cell);
  if (request.volume && field) add_volume(frame, *field);
}

// The simulation needs that memory more than a surface that cannot be finished.
void FrameCapture::release_surface(ExecutorFrame& frame) {
  mesher_.reset();
  frame.mesh = MeshBuffers(*executor_);
  frame.volume = Buffer<std::uint16_t>(*executor_);
  frame.volume_tints = Buffer<std::uint32_t>(*executor_);
}

void FrameCapture::add_volume(ExecutorFrame& frame, const SparseField& field) {
  executor_->time_as(Stage::output);
  frame.summary.volume = layout_of(field.grid, world_.units.spacing);
  const std::size_t nodes = frame.summary.bytes(FramePart::volume) / sizeof(std::uint16_t);
  frame.volume.ensure_with_headroom(nodes);
  executor_->clear(frame.volume.span().part(0, nodes));
  executor_->for_each(field.slots(), FillVolume{field, frame.volume});
}

void FrameCapture::add_slice(ExecutorFrame& frame, const Extent& fluid) {
  const Plane plane = frame.summary.request.slice.value();
  const auto normal = static_cast<int>(plane.normal);
  const float height = world_.units.point(glm::dvec3(plane.at))[normal];
  if (height < fluid.low[normal] || height > fluid.high[normal]) return;

  // The plane's own axes stand in for x and y.
  const int i = normal == 0 ? 1 : 0;
  const int j = normal == 2 ? 1 : 2;
  const auto in_plane = [&](const Extent& box) {
    return Extent{{{box.low[i], box.low[j], 0}}, {{box.high[i], box.high[j], 0}}};
  };
  const Extent domain = in_plane(extent_of(world_, {}));
  const double cell = affordable_cell(domain, in_plane(fluid), slice_cell, 2, most_slice_nodes,
                                      longest_texture_side);
  const NodeGrid grid = make_node_grid(domain, in_plane(fluid), cell, 2);
  Float3 corner;
  Float3 step_i;
  Float3 step_j;
  corner.component[normal] = height;
  corner.component[i] = grid.first[0];
  corner.component[j] = grid.first[1];
  step_i.component[i] = grid.cell[0];
  step_j.component[j] = grid.cell[1];
  frame.summary.slice = {{grid.last.x, grid.last.y},
                         metres(world_, corner),
                         metres(world_, step_i),
                         metres(world_, step_j)};

  const auto row_length = static_cast<std::uint32_t>(grid.last.x);
  const Range nodes{row_length * grid.last.y};
  frame.slice.ensure_with_headroom(std::size_t{2} * nodes.bound);
  const In<std::uint32_t> sieve =
      frame.summary.request.tints ? tints_.sieve(frame) : In<std::uint32_t>();
  executor_->for_each(
      nodes, SamplePlane{corner, step_i, step_j, row_length, world_.box_search(), frame.particles,
                         frame.vorticities, frame.temperatures, sieve, frame.slice});
}

}  // namespace slosh
