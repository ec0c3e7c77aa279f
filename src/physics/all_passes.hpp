#pragma once

#include "compute/primitive_passes.hpp"
#include "physics/boundaries/contact_passes.hpp"
#include "physics/boundaries/coupling_passes.hpp"
#include "physics/boundaries/models/bounce_passes.hpp"
#include "physics/boundaries/models/stand_in_passes.hpp"
#include "physics/boundaries/tank_passes.hpp"
#include "physics/corrections/passes.hpp"
#include "physics/density_pass.hpp"
#include "physics/forces/background_passes.hpp"
#include "physics/forces/force_pass.hpp"
#include "physics/forces/packing_passes.hpp"
#include "physics/forces/tool_passes.hpp"
#include "physics/heat/passes.hpp"
#include "physics/inertia_passes.hpp"
#include "physics/inspection_passes.hpp"
#include "physics/motion_passes.hpp"
#include "physics/neighbours/search_passes.hpp"
#include "physics/probe_passes.hpp"
#include "physics/solvers/pressure_passes.hpp"
#include "physics/solvers/wcsph_passes.hpp"
#include "physics/sources/region_passes.hpp"
#include "physics/sources/spout_passes.hpp"
#include "physics/substance_passes.hpp"
#include "physics/surface/field_passes.hpp"
#include "physics/surface/sampling_passes.hpp"
#include "physics/surface/vertex_passes.hpp"
#include "physics/tension/passes.hpp"
#include "physics/viscosity/passes.hpp"

namespace slosh {

/// What every back end compiles, besides its list builder. Naming a pass here puts it on them all.
inline constexpr auto all_passes =
    primitive_passes + PassList<AssignCells, ApplyForces, Advect, SurveyMotion>() + density_passes +
    pressure_passes + wcsph_passes + tank_passes + contact_passes + coupling_passes +
    stand_in_passes + bounce_passes + spout_passes + region_passes + background_passes +
    packing_passes + tool_passes + inspection_passes + field_passes + triangle_passes +
    vertex_passes + sampling_passes + probe_passes + substance_passes + inertia_passes +
    tension_passes + viscosity_passes + heat_passes + corrections_passes;

}  // namespace slosh
