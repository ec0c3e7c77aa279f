#include "physics/heat/dye.hpp"

#include <algorithm>

#include "physics/heat/diffusion.hpp"
#include "physics/heat/dye_passes.hpp"
#include "physics/world.hpp"
#include "scene/material_needs.hpp"

namespace slosh {

Dye::Dye(World& world) : world_(world), packed_(world.executor) {}

void Dye::configure(const Scene& scene) {
  diffusivity_ = scene.dye_diffusivity / square(scene.spacing);
  if (is_dyed(scene)) {
    switch_on();
  }
}

void Dye::switch_on() {
  if (!amounts_) amounts_.emplace(world_.fields, "dye");
}

void Dye::give(std::uint32_t first, std::uint32_t count, const Birth& birth) {
  if (amounts_) amounts_->fill(first, count, static_cast<float>(birth.dye));
}

double Dye::largest_step() const {
  return DiffusionPace(amounts_ ? diffusivity_ : 0, world_.spectrum).largest_step();
}

void Dye::diffuse() {
  if (!amounts_) return;
  packed_.ensure(world_.fields.capacity() + 1);
  const auto turns =
      DiffusionPace(diffusivity_, world_.spectrum).turns(world_.time, world_.step().dt);
  for (int turn = 0; turn < turns.count; ++turn) {
    world_.executor.for_each(world_.particles(), PackDye{*amounts_, packed_});
    world_.executor.for_each(
        world_.particles(),
        DiffuseDye{world_.neighbourhood(), static_cast<float>(diffusivity_ * turns.each),
                   world_.positions, packed_, *amounts_});
  }
}

void Dye::stain(const Handle& handle) {
  if (!amounts_) return;
  world_.executor.for_each(world_.particles(), Stain{handle, world_.positions, *amounts_});
}

In<float> Dye::amounts() const { return amounts_ ? In<float>(*amounts_) : In<float>(); }

}  // namespace slosh
