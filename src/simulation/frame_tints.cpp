#include "simulation/frame_tints.hpp"

#include <algorithm>
#include <vector>

#include "core/parameter.hpp"
#include "physics/surface/tint_passes.hpp"
#include "simulation/material_tint.hpp"

namespace slosh {
namespace {

// Each node costs a search, so a widely spread fluid gets larger cells.
constexpr double nodes_per_particle = 12;
constexpr Interval node_limits{1 << 18, 1 << 24};

}  // namespace

FrameTints::FrameTints(const World& world)
    : world_(world), table_(world.executor), extremes_(world.executor) {}

void FrameTints::weigh_vertices(ExecutorFrame& frame) const {
  const Substances& substances = world_.substances;
  if (!substances.mixed()) return;
  world_.executor.for_each(world_.particles(),
                           WeighVertices{substances.table(), substances.kinds(), frame.particles});
}

void FrameTints::add_temperatures(ExecutorFrame& frame) {
  FrameInfo& info = frame.summary;
  frame.temperatures.ensure(world_.fields.capacity());
  const In<Record> heats = world_.heat.states();
  if (heats.empty()) {
    info.coldest = info.hottest = static_cast<float>(world_.heat.ambient());
    world_.executor.for_each(world_.particles(),
                             SetValues{frame.temperatures.span(), info.hottest});
    return;
  }
  extremes_.ensure(2);
  world_.executor.reduce(world_.particles(),
                         CopyTemperatures{heats, frame.temperatures, extremes_});
  const std::vector<float> extremes = extremes_.download(2);
  info.coldest = extremes[0];
  info.hottest = extremes[1];
}

void FrameTints::add_tints(ExecutorFrame& frame) {
  const FrameRequest& request = frame.summary.request;
  frame.summary.tinted = (request.tints || request.tint_volume) && varies();
  if (!frame.summary.tinted && !((request.mesh || request.volume) && has_unseen_material())) return;

  const bool hiding = has_unseen_material();
  std::vector<Record> table;
  for (const Material& material : world_.substances.materials()) {
    const glm::vec4 tint = tint_of(material);
    table.push_back({tint.r, tint.g, tint.b, hiding && material.opacity == 0 ? 0 : tint.a});
  }
  if (table_.size() != table.size()) table_ = Buffer<Record>(world_.executor, table.size());
  table_.upload(table);
  frame.tints.ensure(world_.fields.capacity());
  world_.executor.for_each(world_.particles(),
                           TintParticles{table_, world_.substances.kinds(), world_.dye.amounts(),
                                         world_.heat.states(), frame.tints});
}

void FrameTints::add_tint_volume(ExecutorFrame& frame, const Extent& domain, const Extent& fluid) {
  const bool flat = world_.dimensions == 2;
  const double most_nodes =
      std::clamp(nodes_per_particle * static_cast<double>(frame.summary.particles), node_limits.min,
                 node_limits.max);
  const double cell = affordable_cell(domain, fluid, flat ? 0.5 : 0.8, world_.dimensions,
                                      most_nodes, longest_texture_side);
  const NodeGrid grid = make_node_grid(domain, fluid, cell, world_.dimensions);
  if (grid.empty()) return;

  frame.summary.tint_volume = layout_of(grid, world_.units.spacing);
  const Range nodes{static_cast<std::uint32_t>(grid.last.x * grid.last.y * grid.last.z)};
  frame.volume_tints.ensure_with_headroom(nodes.bound);
  // It reaches the nodes about any point of the surface.
  const auto radius = static_cast<float>(std::max(0.9 + 1.6 * cell, 2.2));
  world_.executor.for_each(
      nodes, FillTints{grid, radius, world_.box_search(), table_, world_.substances.kinds(),
                       frame.tints, frame.volume_tints});
}

In<std::uint32_t> FrameTints::sieve(const ExecutorFrame& frame) const {
  return has_unseen_material() ? frame.tints.span() : Out<std::uint32_t>();
}

// Gases on their own are drawn, or there would be nothing to see.
bool FrameTints::has_unseen_material() const {
  const auto [clearest, dullest] =
      std::ranges::minmax(world_.substances.materials(), {}, &Material::opacity);
  return clearest.opacity == 0 && dullest.opacity > 0;
}

bool FrameTints::varies() const {
  const Substances& substances = world_.substances;
  return substances.mixed() || !world_.dye.amounts().empty() ||
         (!world_.heat.states().empty() && substances.materials().front().melting_point);
}

}  // namespace slosh
