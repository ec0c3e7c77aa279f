#pragma once

#include "physics/substance_passes.hpp"

namespace slosh {

/// A particle's record of heat. Its enthalpy, over the heat capacity, is the temperature plus the
/// remainder, less the frozen share of the latent heat.
template <class Real>
struct ThermalState {
  Real temperature;   // K
  Real frozen;        // share
  Real remainder;     // K; what rounding has kept out of the others so far
  Real conductivity;  // W/(m K); for the neighbours
};

/// A material's row of the table of heat.
template <class Real>
struct ThermalMaterial {
  Real warming;        // K/s per inflow: 1 / (density x heat capacity x spacing^2)
  Real melting_point;  // K; 0 if it never freezes
  Real latent_heat;    // K; over the heat capacity. It is above 0.
  Real conductivity;

  /// After gaining as much heat as would warm it by `gain` if it neither melted nor froze. A gain
  /// is often less than a float resolves at 300 K, so the remainder saves it up.
  SLOSH_FN ThermalState<Real> heated(const ThermalState<Real>& state, Real gain) const {
    const Real due = gain + state.remainder;
    const Real frozen =
        clamp(state.frozen - (state.temperature - melting_point + due) / latent_heat, 0, 1);
    const Real sensible = due + (frozen - state.frozen) * latent_heat;
    const Real temperature =
        select(frozen > 0.0F && frozen < 1.0F, melting_point, state.temperature + sensible);
    return {temperature, frozen, sensible - (temperature - state.temperature), conductivity};
  }

  /// At `temperature`, whatever heat that takes. At the melting point it stays as frozen as it was.
  SLOSH_FN ThermalState<Real> at_temperature(Real temperature, Real frozen) const {
    const Real unless_colder = select(temperature > melting_point, 0.0F, frozen);
    return {temperature, select(temperature < melting_point, 1.0F, unless_colder), 0.0F,
            conductivity};
  }
};

/// The particles' heat, and their materials'.
struct Thermals {
  In<float> kinds;
  In<Record> table;
  Out<Record> states;

  template <Lanes At>
  SLOSH_FN ThermalMaterial<Real<At>> material(At at) const {
    const auto row = LookUpMaterial::row_of(at, kinds, table);
    return {row.part[0], row.part[1], row.part[2], row.part[3]};
  }
  template <Lanes At>
  SLOSH_FN ThermalState<Real<At>> state(At at) const {
    const auto record = at.gather(In<Record>(states), at.index());
    return {record.part[0], record.part[1], record.part[2], record.part[3]};
  }
  template <Lanes At>
  SLOSH_FN static void store(At at, Out<Record> target, const ThermalState<Real<At>>& state) {
    at.store(target, Quad<Real<At>>{
                         {state.temperature, state.frozen, state.remainder, state.conductivity}});
  }
};

}  // namespace slosh
