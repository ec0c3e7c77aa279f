"""Runs SPlisHSPlasH once, on a job from `peers.py`. It keeps global state, hence a process each."""

import json
import sys
import time
from dataclasses import astuple
from pathlib import Path
from typing import Any

import numpy as np
import pysplishsplash
from flow_shape import Shape, shape_of
from numpy.typing import NDArray

METHOD_NUMBERS = {"wcsph": 0, "pcisph": 1, "iisph": 3, "dfsph": 4}
# Seconds per metre of spacing: 0.5 and 1 ms at 0.025 m. Under its CFL rule these two explode.
FIXED_STEPS = {"wcsph": 0.02, "pcisph": 0.04}
PARTICLE_WALLS = 0  # as fast as its volume maps, with which PCISPH explodes
WEILER, AKINCI = "Weiler et al. 2018", "Akinci et al. 2013"
CRAWLING = 4  # times the steps that a calm drop takes
CUBE = """v -.5 -.5 -.5\nv .5 -.5 -.5\nv .5 .5 -.5\nv -.5 .5 -.5
v -.5 -.5 .5\nv .5 -.5 .5\nv .5 .5 .5\nv -.5 .5 .5
f 1 3 2\nf 1 4 3\nf 5 6 7\nf 5 7 8\nf 1 2 6\nf 1 6 5
f 4 7 3\nf 4 8 7\nf 1 5 8\nf 1 8 4\nf 2 3 7\nf 2 7 6
"""


def write_positions(positions: NDArray[np.float64], pda: Path) -> None:
    """In Partio's text format."""
    header = f"ATTRIBUTES\n position\nTYPES\n V\nNUMBER_OF_PARTICLES: {len(positions)}\nBEGIN DATA"
    np.savetxt(pda, positions, fmt="%.7g", header=header, comments="")


def describe_material(job: dict[str, Any]) -> dict[str, Any]:
    viscosity = job["kinematic_viscosity"]
    material = {"id": "Fluid", "maxEmitterParticles": 0}
    if job["implicit"]:
        # The limits of its own buckling scene, which are looser than its defaults.
        limits = {"viscoMaxIter": 200, "viscoMaxError": 0.05}
        walls = {"viscosityBoundary": viscosity if job["walls"] == "no-slip" else 0}
        material |= {"viscosityMethod": 6, WEILER: {"viscosity": viscosity} | walls | limits}
    else:
        material |= {"viscosityMethod": 1, "Standard viscosity": {"viscosity": viscosity}}
    if job["tension"]:
        material |= {"surfaceTensionMethod": 2, AKINCI: {"surfaceTension": job["tension"]}}
    return material


def check_models(job: dict[str, Any]) -> None:
    """It takes its models by number, and ignores keys that it does not know."""
    fluid = pysplishsplash.Simulation.getCurrent().getFluidModel(0)
    if not np.isclose(fluid.getVolume(0) / job["spacing"] ** 3, 1):
        sys.exit("This SPlisHSPlasH gives its particles another volume. Use 2.19 or later.")
    if (job["implicit"] and fluid.getViscosityBase().getMethodName() != WEILER) or (
        job["tension"] and fluid.getSurfaceTensionBase().getMethodName() != AKINCI
    ):
        sys.exit("This SPlisHSPlasH numbers its models differently. Use 2.19.")


def describe_scene(job: dict[str, Any]) -> dict[str, Any]:
    method, spacing = job["method"], job["spacing"]
    # Its walls are a layer of particles, which goes one spacing from the fluid's outermost layer.
    low, high = np.array(job["low"]) - spacing / 2, np.array(job["high"]) + spacing / 2
    fixed_step = FIXED_STEPS.get(method)
    tank = {
        "geometryFile": "cube.obj",
        "translation": list((low + high) / 2),
        "scale": list(high - low),
        "isDynamic": False,
        "isWall": True,
    }
    return {
        "Configuration": {
            "gravitation": job["gravity"],
            "particleRadius": spacing / 2,
            "simulationMethod": METHOD_NUMBERS[method],
            "boundaryHandlingMethod": PARTICLE_WALLS,
            "timeStepSize": fixed_step * spacing if fixed_step else 0.001,
            "cflMethod": 0 if fixed_step else 1,
            "cflFactor": 1,
            "cflMaxTimeStepSize": job["longest_step"],
            "WCSPH": {"stiffness": 50000, "exponent": 7},
            **{name: {"maxError": 0.1} for name in ("PCISPH", "IISPH", "DFSPH")},
        },
        "Materials": [describe_material(job)],
        "RigidBodies": [] if job["walls"] == "open" else [tank],
        "FluidModels": [{"particleFile": "fluid.pda"}],
    }


def simulate(scene: Path, velocities: NDArray[np.float64], job: dict[str, Any]) -> dict[str, Any]:
    """Times only its steps, once it has settled."""
    settle = job["settle"]
    simulator = pysplishsplash.Exec.SimulatorBase()
    simulator.init(
        sceneFile=str(scene),
        outputDir=str(scene.parent),
        useGui=False,
        useCache=False,
        stopAt=settle + job["duration"],
    )
    simulator.initSimulation()
    fluid = pysplishsplash.Simulation.getCurrent().getFluidModel(0)
    check_models(job)
    np.asarray(fluid.getFieldBuffer("velocity"))[:] = velocities
    steps: list[tuple[float, float, float]] = []  # simulated time, wall time, compression
    history: list[Shape] = []
    began = time.perf_counter()

    def after_step() -> None:
        nonlocal began
        wall = time.perf_counter() - began
        densities = np.asarray(fluid.getFieldBuffer("density")) / fluid.getDensity0()
        now = pysplishsplash.TimeManager.getCurrent().getTime()
        steps.append((now, wall, np.maximum(densities - 1, 0).mean()))
        history.append(shape_of(now, np.asarray(fluid.getFieldBuffer("position"), np.float64)))
        if job["tension"] and len(steps) > 10 + CRAWLING * now / job["longest_step"]:
            sys.exit("SPlisHSPlasH's drop burst. Give a shorter --peer-step.")
        began = time.perf_counter()

    # Version 3 renamed it, but needs AVX-512.
    (getattr(simulator, "addTimeStepCB", None) or simulator.setTimeStepCB)(after_step)
    simulator.runSimulation()
    # The first step only marks the start, because it includes the set-up.
    timed = np.array([step for step in steps if step[0] > settle])
    if len(timed) < 2 or not np.isfinite(timed).all():
        sys.exit("SPlisHSPlasH exploded, or the time is shorter than two of its steps.")
    times, walls, compressions = timed.T
    simulated = times[-1] - times[0]
    return {
        "cost": walls[1:].sum() / simulated,
        "compression": float(np.average(compressions[1:], weights=np.diff(times))),
        "history": [astuple(shape) for shape in history],
    }


def main() -> None:
    job_file = Path(sys.argv[1])
    job, folder = json.loads(job_file.read_text()), job_file.parent
    (folder / "cube.obj").write_text(CUBE)
    particles = np.loadtxt(job["particles"], delimiter=",", skiprows=1, usecols=range(1, 7))
    write_positions(particles[:, :3], folder / "fluid.pda")
    (folder / "scene.json").write_text(json.dumps(describe_scene(job)))
    result = simulate(folder / "scene.json", particles[:, 3:], job)
    (folder / "result.json").write_text(json.dumps(result))


if __name__ == "__main__":
    main()
