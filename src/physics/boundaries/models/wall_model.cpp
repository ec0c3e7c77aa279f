#include "physics/boundaries/models/wall_model.hpp"

#include <algorithm>
#include <cmath>

#include "physics/boundaries/models/bounce_passes.hpp"
#include "physics/boundaries/models/stand_in_passes.hpp"
#include "physics/boundaries/models/wall_particles.hpp"
#include "physics/world.hpp"

namespace slosh {
namespace {

/// Particles behind the walls, which `Source` says where to find.
template <class Source>
class StandInWalls : public OtherWalls {
 public:
  explicit StandInWalls(World& world)
      : world_(world), sums_(world.executor), images_(world.executor), rates_(world.executor) {}

  In<Record> images() const final { return images_; }

  void place() final {
    const std::uint32_t size = world_.fields.capacity();
    sums_.ensure(size);
    images_.ensure(size);
    rates_.ensure(size);
  }

  void find() final {
    world_.executor.for_each(items(), SpreadDensity<Source>{stand_ins()});
    world_.executor.for_each(world_.particles(), CollectImages{sums_, images_, rates_});
  }

  void press(In<Record> old_velocities, In<std::uint32_t> applied) final {
    const Float3 gravity = old_velocities.empty() ? Float3{} : world_.gravity;
    world_.executor.for_each(
        items(), SpreadPressure<Source>{stand_ins(), gravity, world_.background.weight_share(),
                                        world_.substances.masses(), world_.state, applied});
    world_.executor.for_each(world_.particles(), CollectPushes{sums_, world_.substances.masses(),
                                                               world_.state, world_.velocities});
  }

  void update_rates() final {
    world_.executor.for_each(items(), SpreadMotion<Source>{stand_ins(), world_.state});
    world_.executor.for_each(world_.particles(), CollectRates{sums_, world_.state, rates_,
                                                              world_.walls.rates(), world_.rates});
  }

 protected:
  virtual Range items() const = 0;
  virtual Source source() const = 0;

  World& world_;

 private:
  StandIns<Source> stand_ins() const {
    return {source(), world_.box_search().points, world_.kernel, sums_};
  }

  Buffer<ImageSums> sums_;
  Buffer<Record> images_;
  Buffer<float> rates_;
};

class MirrorWalls final : public StandInWalls<Mirrors> {
 public:
  using StandInWalls::StandInWalls;

 private:
  Range items() const override { return world_.particles(); }
  Mirrors source() const override {
    return {world_.tank, world_.kernel.support, world_.positions, world_.velocities,
            world_.walls.tank().model_impulse()};
  }
};

class ParticleWalls final : public StandInWalls<WallParticles> {
 public:
  ParticleWalls(World& world, const Scene& scene)
      : StandInWalls(world), particles_(world.executor, seed_walls(world, scene)) {}

 private:
  Range items() const override { return {static_cast<std::uint32_t>(particles_.size())}; }
  WallParticles source() const override {
    const Walls& walls = world_.walls;
    return {particles_, walls.solids().states, walls.solid_velocities(), walls.solid_sums(),
            walls.tank().model_impulse()};
  }

  Buffer<WallParticle> particles_;
};

/// Walls that add no density, and act only on a particle's velocity.
class BouncingWalls final : public OtherWalls {
 public:
  BouncingWalls(World& world, const SolverSettings& settings)
      : world_(world), settings_(settings), faces_(world.executor), contacts_(world.executor) {}

  void place() override { faces_.ensure(3 * std::size_t{world_.fields.capacity()}); }

  void find() override { begun_ = false; }

  void press(In<Record> old_velocities, In<std::uint32_t> /*applied*/) override {
    begun_ |= !old_velocities.empty();
    if (!begun_) return;
    const Walls& walls = world_.walls;
    world_.executor.for_each(
        world_.particles(),
        BounceOffTank{law(), world_.substances.masses(), world_.tank, world_.positions,
                      old_velocities, faces_, world_.velocities, walls.tank().model_impulse()});
    const Contacts contacts = walls.contacts();
    contacts_.ensure(contacts.slots.size());
    world_.executor.for_each(
        {divide_up(contacts.count, Contacts::run)},
        BounceOffSolids{law(), world_.substances.masses(), contacts, walls.solids().states,
                        walls.solid_velocities(), old_velocities, contacts_, world_.velocities,
                        walls.solid_sums()});
  }

 private:
  BounceLaw law() const {
    const Kernel& kernel = world_.kernel;
    // The first layer makes up for the wall's density by packing closer, so it stands off as much.
    const float standoff = 0.5F + 1.25F * world_.walls.tank().resting().density;
    const auto dt = static_cast<float>(world_.step().dt);
    const auto flow_speed = static_cast<float>(world_.step().flow_speed);
    if (settings_.wall_model == WallModel::reflection) {
      return {dt, standoff, 1, static_cast<float>(settings_.restitution), 0.02F * flow_speed};
    }
    // The pressure at the bottom of the fluid presses a particle in by `give`.
    const float give = 0.1F * kernel.support;
    const float stiffness = square(flow_speed * dt) / give;
    return {dt, standoff + give / 2, stiffness / (1 + stiffness), 0, -no_maximum};
  }

  World& world_;
  SolverSettings settings_;
  bool begun_ = false;    // the forces have acted in this step
  Buffer<Bounce> faces_;  // one per particle and axis
  Buffer<Bounce> contacts_;
};

}  // namespace

std::unique_ptr<OtherWalls> make_wall_model(World& world, const Scene& scene) {
  switch (scene.solver.wall_model) {
    case WallModel::distance_field:
      return nullptr;
    case WallModel::particles:
      return std::make_unique<ParticleWalls>(world, scene);
    case WallModel::mirror:
      return std::make_unique<MirrorWalls>(world);
    default:
      return std::make_unique<BouncingWalls>(world, scene.solver);
  }
}

}  // namespace slosh
