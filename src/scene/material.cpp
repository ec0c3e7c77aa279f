#include "scene/material.hpp"

// Rounded values at 20 °C from the CRC Handbook of Chemistry and Physics and from Incropera and
// DeWitt's tables. Those of oil (olive), honey and wax (paraffin) are typical: samples differ.

namespace slosh {

std::map<std::string, Material> built_in_materials() {
  const Material water{.density = 1000,
                       .viscosity = 0.001,
                       .surface_tension = 0.0728,
                       .conductivity = 0.6,
                       .heat_capacity = 4182,
                       .expansion = 2.07e-4,
                       .thinning = 0.02,
                       .melting_point = 273.15,
                       .latent_heat = 334e3};

  const Material oil{.density = 900,
                     .viscosity = 0.08,
                     .surface_tension = 0.032,
                     .conductivity = 0.17,
                     .heat_capacity = 1970,
                     .expansion = 7.2e-4,
                     .thinning = 0.035,
                     .colour = {0.93, 0.78, 0.18},
                     .opacity = 0.45};

  const Material honey{.density = 1400,
                       .viscosity = 10,
                       .surface_tension = 0.055,
                       .conductivity = 0.5,
                       .heat_capacity = 2300,
                       .expansion = 4e-4,
                       .thinning = 0.09,
                       .colour = {0.9, 0.55, 0.08},
                       .opacity = 0.6};

  const Material mercury{.density = 13546,
                         .viscosity = 0.00155,
                         .surface_tension = 0.485,
                         .conductivity = 8.4,
                         .heat_capacity = 139.5,
                         .expansion = 1.81e-4,
                         .thinning = 0.003,
                         .melting_point = 234.32,
                         .latent_heat = 11.4e3,
                         .colour = {0.76, 0.77, 0.8},
                         .opacity = 1};

  // Molten, at 70 °C.
  const Material wax{.density = 780,
                     .viscosity = 0.005,
                     .surface_tension = 0.028,
                     .conductivity = 0.2,
                     .heat_capacity = 2200,
                     .reference_temperature = 343.15,
                     .expansion = 9e-4,
                     .thinning = 0.02,
                     .melting_point = 330.15,
                     .latent_heat = 200e3,
                     .colour = {0.96, 0.9, 0.74},
                     .opacity = 0.85};

  // The flow curve is Higgs and Norrington's (1971).
  const Material ketchup{.density = 1140,
                         .viscosity = 18.7,
                         .surface_tension = 0.05,
                         .flow_index = 0.27,
                         .yield_stress = 32,
                         .conductivity = 0.5,
                         .heat_capacity = 3300,
                         .expansion = 3e-4,
                         .thinning = 0.008,
                         .colour = {0.7, 0.09, 0.05},
                         .opacity = 1};

  const Material air{.density = 1.2,
                     .viscosity = 1.8e-5,
                     .conductivity = 0.026,
                     .heat_capacity = 1006,
                     .expansion = 3.41e-3,
                     .colour = {0.9, 0.94, 0.98},
                     .opacity = 0};

  return {{"water", water}, {"oil", oil},         {"honey", honey}, {"mercury", mercury},
          {"wax", wax},     {"ketchup", ketchup}, {"air", air}};
}

}  // namespace slosh
