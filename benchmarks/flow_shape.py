"""Measures of a flow that show whether two programs simulated the same thing."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Shape:
    time: float
    height: float  # m; of the centre of mass
    elongation: float  # 0 for a ball, and above 0 if it is longest along x


def shape_of(time: float, positions: NDArray[np.float64]) -> Shape:
    spread = positions.var(axis=0)
    return Shape(time, float(positions[:, 1].mean()), float(3 * spread[0] / spread.sum() - 1))


def period_of(history: list[Shape]) -> float | None:
    """Of a drop that starts long and at rest: twice the time to its first flattest moment."""
    for index in range(1, len(history) - 1):
        before, now, after = (shape.elongation for shape in history[index - 1 : index + 2])
        if before >= now < after and now < history[0].elongation / 2:
            # The lowest point of the parabola through the three.
            shift = (before - after) / (2 * (before - 2 * now + after))
            return 2 * history[index].time + shift * (
                history[index + 1].time - history[index - 1].time
            )
    return None
