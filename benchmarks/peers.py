#!/usr/bin/env python3
"""Times SPlisHSPlasH and Slosh back to back on the same particles, and prints the ratios.

Needs `pip install numpy pysplishsplash`, and a built Slosh. Scenes are 3-D, and of water. One with
`viscosity_solver = "implicit"` is set against the peer's Weiler 2018, and one with a
`tension_model` against its Akinci 2013: see `thick-column` and `droplet` in scenes/.
"""

import argparse
import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from flow_shape import Shape, period_of, shape_of

HERE = Path(__file__).resolve().parent
# Its wheel finds OpenGL's symbols only if the library is already loaded.
PEER_ENVIRONMENT = {"LD_PRELOAD": "libGL.so.1"}
DENSITY = 1000  # kg/m^3; the peer's default
WATER = {"viscosity": 0.001, "surface_tension": 0.0728}  # a report leaves out what is built in
USUAL_PEER_STEP = 0.005  # s; its default limit
SETTLING = 0.02  # s in which the peer, started from a flow, builds up its pressure
MOST_ATTEMPTS = 5  # to find a tolerance at which Slosh compresses no more than the peer
FRAMES = 30  # from which Slosh's flow is measured
# Akinci's coefficient x density x spacing x the drop's radius / surface tension, roughly.
AKINCI_GUESS = 0.25
PERIOD_TOLERANCE = 0.05


@dataclass(frozen=True)
class Timing:
    cost: float  # wall seconds per simulated second
    compression: float

    def __str__(self) -> str:
        return f"{self.cost:8.3f} {self.compression:7.3%}"


@dataclass
class Contest:
    """One scene at one size."""

    options: argparse.Namespace
    scene: str
    overrides: list[str]
    count: int
    folder: Path

    def slosh(self, command: str, *arguments: object) -> None:
        line = [self.options.slosh, command, self.scene, "--out", self.folder / command]
        line += ["--overwrite", "--backend", "cpu", "--threads", self.options.threads]
        line += [word for override in self.overrides for word in ("--set", override)]
        line += arguments
        if self.options.instruction_set:
            line += ["--instruction-set", self.options.instruction_set]
        run_quietly([str(word) for word in line], {})

    def bench(self, method: str, *arguments: object) -> dict[str, Any]:
        stepping = ("--no-surface", "--repeats", 1, "--particles", self.count, "--solvers", method)
        self.slosh("bench", *stepping, *arguments)
        report: dict[str, Any] = json.loads((self.folder / "bench/benchmark.json").read_text())
        return report

    def time_slosh(self, method: str, tolerance: float | None) -> tuple[Timing, float]:
        """Also gives the tolerance that it ran with."""
        window = ("--start", self.options.start, "--time", self.options.time)
        limit = ("--set", f"solver.max_compression={tolerance}") if tolerance else ()
        case = self.bench(method, *window, *limit)["cases"][0]
        timing = Timing(case["wall_per_simulated_s"], case["mean_compression"])
        return timing, case["max_compression"]

    def prepare_peer(self) -> dict[str, Any]:
        """Exports the particles that the peer starts from, and describes its job."""
        report = self.bench("dfsph", "--start", 0, "--steps", 1)
        case, scene = report["cases"][0], tomllib.loads(report["scene_toml"])
        domain, gravity, solver = scene["domain"], scene["gravity"], scene["solver"]
        if len(gravity) != 3 or domain["periodic"] or (domain["walls"] == "open" and any(gravity)):
            sys.exit(f"{self.scene} is neither a closed 3-D tank nor weightless.")
        water = scene.get("materials", {}).get("water", WATER)
        if any("material" in fluid for fluid in scene["fluid"]) or "emitter" in scene:
            sys.exit(f"{self.scene} has an emitter, or a material other than water.")
        begin = max(self.options.start - SETTLING, 0)
        frames = ("--time", begin, "--fps", 1 / (begin or 1), "--export", "csv")
        self.slosh("run", "--set", f"spacing={case['spacing']}", *frames)
        particles = self.exported_frames()[-1].rename(self.folder / "start.csv")
        job = {
            "count": case["particles"],
            "particles": str(particles),
            "spacing": case["spacing"],
            "low": domain["min"],
            "high": domain["max"],
            "kinematic_viscosity": water["viscosity"] / DENSITY,
            "implicit": solver["viscosity_solver"] == "implicit",
            "tension": 0,
            "walls": domain["walls"],
            "gravity": gravity,
            "settle": self.options.start - begin,
            "duration": self.options.time,
        }
        tension = water["surface_tension"] if "tension_model" in solver else 0
        job["longest_step"] = self.options.peer_step or longest_peer_step(job, tension)
        if tension or job["implicit"]:
            if self.options.start > 0:
                sys.exit(f"{self.scene} is compared from its beginning. Leave out --start.")
            print(self.match_drop(job, tension) if tension else self.match_slump(job), flush=True)
        return job

    def exported_frames(self) -> list[Path]:
        return sorted((self.folder / "run").glob("particles_*.csv"))

    def follow_slosh(self, job: dict[str, Any], frames: int) -> list[Shape]:
        fps = frames / job["duration"]
        output = ("--time", job["duration"], "--fps", fps, "--export", "csv")
        self.slosh("run", "--set", f"spacing={job['spacing']}", *output)
        return [
            shape_of(frame / fps, np.loadtxt(file, delimiter=",", skiprows=1, usecols=(1, 2, 3)))
            for frame, file in enumerate(self.exported_frames())
        ]

    def follow_peer(self, job: dict[str, Any]) -> list[Shape]:
        return [Shape(*shape) for shape in self.run_peer(job, "dfsph")["history"]]

    def match_slump(self, job: dict[str, Any]) -> str:
        """Both take the same viscosity, so this only says how well they agree."""
        peer, own = self.follow_peer(job)[-1], self.follow_slosh(job, 1)[-1]
        return (
            f"The centre of mass ends at {peer.height:.3f} m with Weiler 2018,"
            f" and at {own.height:.3f} m in Slosh."
        )

    def match_drop(self, job: dict[str, Any], tension: float) -> str:
        """Akinci's coefficient is not in N/m, so this sets it to give Slosh's period."""
        wanted = period_of(self.follow_slosh(job, FRAMES))
        if wanted is None:
            sys.exit(f"The drop of {self.scene} does not swing back. Give a longer --time.")
        radius = job["spacing"] * math.cbrt(3 * job["count"] / (4 * math.pi))
        job["tension"] = AKINCI_GUESS * tension / (DENSITY * job["spacing"] * radius)
        for _ in range(MOST_ATTEMPTS):
            period = period_of(self.follow_peer(job | {"duration": 0.7 * wanted}))
            if period and abs(period / wanted - 1) < PERIOD_TOLERANCE:
                return (
                    f"The period is {period:.3f} s with Akinci 2013 at {job['tension']:.3g},"
                    f" and {wanted:.3f} s in Slosh."
                )
            job["tension"] *= (period / wanted) ** 2 if period else 2
        sys.exit(f"No coefficient gives the peer's drop a period of {wanted:.3f} s.")

    def run_peer(self, job: dict[str, Any], method: str) -> dict[str, Any]:
        (self.folder / "job.json").write_text(json.dumps(job | {"method": method}))
        run_quietly(
            [sys.executable, str(HERE / "splishsplash_run.py"), str(self.folder / "job.json")],
            PEER_ENVIRONMENT | {"OMP_NUM_THREADS": str(self.options.threads)},
        )
        result: dict[str, Any] = json.loads((self.folder / "result.json").read_text())
        return result

    def time_peer(self, job: dict[str, Any], method: str) -> Timing:
        result = self.run_peer(job, method)
        return Timing(result["cost"], result["compression"])

    def compare(self, job: dict[str, Any], method: str) -> str:
        peers, defaults, matches = [], [], []
        for _ in range(self.options.repeats):
            peer = self.time_peer(job, method)
            default, tolerance = self.time_slosh(method, None)
            matched = default
            for attempt in range(MOST_ATTEMPTS):
                if attempt > 0 and matched.compression <= peer.compression:
                    break
                wanted = tolerance * 0.93 * peer.compression / max(matched.compression, 1e-9)
                matched, tolerance = self.time_slosh(method, min(max(wanted, 1e-4), 0.05))
            peers.append(peer)
            defaults.append(default)
            matches.append(matched)
        peer, default, matched = median(peers), median(defaults), median(matches)
        ratio = (
            f"{peer.cost / matched.cost:5.1f}"
            if matched.compression <= peer.compression
            else "    -"
        )
        return f"{peer}  {matched} {ratio}  {default} {peer.cost / default.cost:5.1f}"


def longest_peer_step(job: dict[str, Any], tension: float) -> float:
    """Its CFL rule knows only speeds, so in a slow flow this limit is what sets its step."""
    spacing, gravity = job["spacing"], math.hypot(*job["gravity"])
    if tension:
        return math.sqrt(DENSITY * spacing**3 / (2 * math.pi * tension))  # Brackbill et al. 1992
    if job["implicit"] and gravity:
        return 0.25 * math.sqrt(spacing / gravity)  # Monaghan 1992
    return USUAL_PEER_STEP


def median(timings: list[Timing]) -> Timing:
    return Timing(
        statistics.median(timing.cost for timing in timings),
        statistics.median(timing.compression for timing in timings),
    )


def run_quietly(command: list[str], environment: dict[str, str]) -> None:
    result = subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, check=False
    )
    if result.returncode != 0:
        sys.exit(f"{result.stderr}{' '.join(command)} ended with status {result.returncode}")


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slosh", default=HERE.parent / "build" / "slosh")
    parser.add_argument(
        "--scenes",
        nargs="+",
        default=["dam-break=10", "double-dam-break=10", "drop=0.001"],
        metavar="SCENE[=VISCOSITY]",
        help="built-in scenes, those in scenes/, or files; a viscosity is in Pa s",
    )
    parser.add_argument("--particles", type=int, nargs="+", default=[8000, 64000])
    solvers = ["dfsph", "iisph", "pcisph", "wcsph"]
    parser.add_argument("--solvers", nargs="+", choices=solvers, default=solvers)
    parser.add_argument("--start", type=float, default=0, help="simulated seconds before timing")
    parser.add_argument("--time", type=float, default=1, help="simulated seconds to time")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--instruction-set", help="Slosh's; the best by default")
    parser.add_argument("--set", action="append", default=[], help="passed on to Slosh")
    parser.add_argument("--peer-step", type=float, help="the peer's longest step, in seconds")
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    print("Wall seconds per simulated second, mean compression, and how many times as fast.")
    print(f"{'':35}{'SPlisHSPlasH':>16}  {'Slosh, as compressed':>22}  {'Slosh, defaults':>22}")
    for entry in options.scenes:
        scene, _, viscosity = entry.partition("=")
        own_file = HERE / "scenes" / f"{scene}.toml"
        source = str(own_file) if own_file.is_file() else scene
        overrides = options.set + ([f"materials.water.viscosity={viscosity}"] if viscosity else [])
        for count in options.particles:
            with tempfile.TemporaryDirectory() as folder:
                contest = Contest(options, source, overrides, count, Path(folder))
                job = contest.prepare_peer()
                for method in options.solvers:
                    figures = contest.compare(job, method)
                    print(f"{scene:18} {job['count']:8,} {method:6} {figures}", flush=True)


if __name__ == "__main__":
    main()
