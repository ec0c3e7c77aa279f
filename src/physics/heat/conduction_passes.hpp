#pragma once

#include "compute/scalar_lanes.hpp"
#include "physics/boundaries/solid_state.hpp"
#include "physics/boundaries/tank.hpp"
#include "physics/forces/tool_passes.hpp"
#include "physics/heat/diffusion_passes.hpp"
#include "physics/heat/thermal_state.hpp"

namespace slosh {

/// In place of a wall's temperature.
inline constexpr float insulated = -1;

/// The walls with a temperature that a particle touches, as one. Heat crosses to them as momentum
/// does to a no-slip wall.
template <class Real>
struct WallTouch {
  Real weight = 0.0F;
  Real temperature = 0.0F;

  SLOSH_FN void add(Real drag, float wall_temperature) {
    if (wall_temperature == insulated) return;
    drag = max(drag, 0.0F);  // some kernels' tails rise
    weight += drag;
    temperature += drag / max(weight, 1e-20F) * (wall_temperature - temperature);
  }
};

struct FindTankHeat {
  Tank tank;
  float temperatures[3][2];
  In<Record> positions;
  Out<Record> touches;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    WallTouch<Real<At>> touch;
    tank.for_each_wall(at, at.load(positions).xyz,
                       [&](int axis, int side, const WallSample<Real<At>>& wall)
                           SLOSH_INLINE { touch.add(wall.drag, temperatures[axis][side]); });
    at.store(touches, Quad<Real<At>>{{touch.weight, touch.temperature, 0.0F, 0.0F}});
  }
};

/// Adds to what FindTankHeat found.
struct FindSolidHeat {
  Contacts contacts;
  WallProfile profile;
  In<float> temperatures;
  Out<Record> touches;

  SLOSH_FN void operator()(std::uint32_t item) const {
    const std::uint32_t particle = contacts.particles[item];
    WallTouch<float> touch{touches[particle].x, touches[particle].y};
    for (std::uint32_t slot = 0; slot < contacts.near[item].contacts; ++slot) {
      const Contact& contact = contacts.of(item, slot);
      touch.add(profile.sample(ScalarLanes<3>(particle), contact.distance).drag,
                temperatures[contact.solid]);
    }
    touches[particle] = {touch.weight, touch.temperature};
  }
};

struct Conduct {
  Neighbourhood neighbourhood;
  Thermals thermals;
  float dt = 0;
  In<Record> positions;
  In<Record> touches;  // empty if every wall is insulated
  Out<Record> conducted;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Exchange<At> exchange =
        exchange_with_neighbours(at, neighbourhood, positions, thermals.states);
    const auto material = thermals.material(at);
    const auto state = thermals.state(at);
    const Real<At> warming = dt * material.warming;
    Real<At> gain = exchange.change(warming);
    if (!touches.empty()) {
      const Vec<At> touch = at.load(touches).xyz;
      // The weight grows without bound towards the wall, but must not make a particle overshoot.
      const Real<At> room = max(1.0F - warming * exchange.conductance, 0.0F);
      gain += min(warming * state.conductivity * touch[0], room) * (touch[1] - state.temperature);
    }
    Thermals::store(at, conducted, material.heated(state, gain));
  }
};

/// Gives particles a temperature, or keeps theirs under new constants.
struct SetTemperature {
  static constexpr float keep = -1;

  Thermals thermals;
  std::uint32_t first = 0;
  float temperature = keep;

  SLOSH_FN void operator()(std::uint32_t item) const {
    const ScalarLanes<3> at(first + item);
    const ThermalState<float> state =
        temperature == keep ? thermals.state(at) : ThermalState<float>{temperature, 0, 0, 0};
    Thermals::store(at, thermals.states,
                    thermals.material(at).at_temperature(state.temperature, state.frozen));
  }
};

/// The mouse tools steer the enthalpy, so that melting takes no longer than warming.
struct Temper {
  Handle handle;
  Thermals thermals;
  float target = 0;     // K
  float direction = 0;  // 1 if it only warms, -1 if it only cools
  In<Record> positions;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const auto material = thermals.material(at);
    const auto state = thermals.state(at);
    const auto wanted = material.at_temperature(target, state.frozen);
    const Real<At> lacking =
        target - state.temperature - (wanted.frozen - state.frozen) * material.latent_heat;
    const Real<At> gain = handle.touch(at, positions) * direction * max(direction * lacking, 0.0F);
    Thermals::store(at, thermals.states, material.heated(state, gain));
  }
};

inline constexpr PassList<FindTankHeat, FindSolidHeat, Conduct, SetTemperature, Temper>
    conduction_passes;

}  // namespace slosh
