"""Cylinders of foam and plastic like the Institut Fresnel's, and the words for them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from invpriors.physics.geometry import Grid


class Disc(NamedTuple):
    """The cross-section of one cylinder."""

    centre: complex  # x + jy, in metres
    radius: float
    permittivity: float


INSIDE = "a plastic rod inside a foam cylinder"
BESIDE = "a plastic rod beside a foam cylinder"
BOTH = "plastic rods inside and beside a foam cylinder"
ROD = "a plastic rod"
FOAM = "a foam cylinder"
DESCRIPTIONS = (INSIDE, BESIDE, BOTH, ROD, FOAM)
_FOAM = Disc(0, 0.04, 1.45)
# Each file's nominal target, and its description.
TARGETS = {
    "FoamDielExtTM.exp": ([_FOAM, Disc(-0.0555, 0.0155, 3)], BESIDE),
    "FoamDielIntTM.exp": ([_FOAM, Disc(-0.005, 0.0155, 3)], INSIDE),
    "dielTM_dec8f.txt": ([Disc(0.03j, 0.015, 3)], ROD),
}
TARGETS["dielTM_dec4f.txt"] = TARGETS["dielTM_dec8f.txt"]
TARGETS["FoamDielExtTE.txt"] = TARGETS["FoamDielExtTM.exp"]
# The one metal target, and its nominal corners.
RECTANGLE_FILE = "rectTM_cent.txt"
RECTANGLE = np.array([-6.35 - 12.7j, 6.35 - 12.7j, 6.35 + 12.7j, -6.35 + 12.7j]) / 1e3


def contrast_of(discs: Sequence[Disc], grid: Grid) -> np.ndarray:
    """The contrast (y, x). Later discs cover earlier ones, and a cell on an edge mixes both."""
    contrast = np.zeros((grid.rows, grid.columns))
    for centre, radius, permittivity in discs:
        share = (0.5 + (radius - distances(centre, grid)) / grid.step).clip(0, 1)
        contrast += share * (permittivity - 1 - contrast)
    return contrast


def distances(centre: complex, grid: Grid) -> np.ndarray:
    """The distance (y, x) of each cell from `centre`."""
    return np.abs(grid.x + 1j * grid.y[:, None] - centre)


def draw_cylinders(random: np.random.Generator) -> tuple[list[Disc], str]:
    """A random scene of foam and plastic, and its description."""

    def offset(most: float) -> complex:
        return most * np.sqrt(random.random()) * np.exp(2j * np.pi * random.random())

    foam = Disc(offset(0.005), random.uniform(0.032, 0.043), random.uniform(1.2, 1.7))
    radius = random.uniform(0.011, 0.018)
    permittivity = random.uniform(2.3, 3.6)
    inside = Disc(foam.centre + offset(foam.radius - radius), radius, permittivity)
    touching = foam.centre + (foam.radius + radius) * np.exp(2j * np.pi * random.random())
    beside, alone = (Disc(centre, radius, permittivity) for centre in (touching, offset(0.055)))
    kind = random.integers(len(DESCRIPTIONS))
    scenes = ([foam, inside], [foam, beside], [foam, inside, beside], [alone], [foam])
    return scenes[kind], DESCRIPTIONS[kind]
