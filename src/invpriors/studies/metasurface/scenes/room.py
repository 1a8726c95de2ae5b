"""The room, and its semantic map between positions and words.

The metasurface stands in the plane y = 0 and looks along +y, with +x to its right and z up.
"""

from typing import NamedTuple

import numpy as np

FLOOR = ((-1.5, 1.5), (1.0, 3.0))  # where people are, in x and y


class Furniture(NamedTuple):
    """A box: its centre and size on the floor, and the heights of its bottom and top."""

    centre: tuple[float, float]
    size: tuple[float, float]
    heights: tuple[float, float]


FURNITURE = {
    "chair": Furniture((-0.6, 2.6), (0.45, 0.45), (0.0, 0.45)),
    "computer": Furniture((0.8, 3.55), (1.2, 0.6), (0.0, 1.15)),
    "cabinet": Furniture((1.95, 1.9), (0.45, 0.8), (0.0, 1.1)),
    "door": Furniture((-2.1, 1.4), (0.05, 0.9), (0.0, 2.0)),
    "window": Furniture((2.1, 0.9), (0.05, 0.8), (0.9, 2.0)),
}
# Each place's words and its centre. Left and right are as the metasurface sees them.
PLACES = {
    "chair": ("at the chair", (-0.6, 2.6)),
    "chair-left": ("at the left side of the chair", (-1.3, 2.6)),
    "chair-right": ("at the right side of the chair", (0.1, 2.6)),
    "chair-front": ("in front of the chair", (-0.6, 1.9)),
    "computer": ("in front of the computer", (0.9, 2.7)),
    "cabinet": ("in front of the cabinet", (1.2, 1.9)),
    "door": ("by the door", (-1.2, 1.4)),
    "window": ("by the window", (1.1, 1.2)),
    "middle": ("in the middle of the room", (0.2, 1.9)),
    "metasurface": ("in front of the metasurface", (-0.1, 1.2)),
}
PLACE_WORDS = [words for words, _ in PLACES.values()]
PLACE_CENTRES = np.array([centre for _, centre in PLACES.values()])


def place_at(positions: np.ndarray) -> np.ndarray:
    """The number of the place whose centre is nearest to each of `positions`, (..., xy or xyz)."""
    return np.square(positions[..., None, :2] - PLACE_CENTRES).sum(axis=-1).argmin(axis=-1)


def clutter_points(count: int) -> np.ndarray:
    """`count` fixed scatterers in each piece of furniture, as (point, xyz)."""
    random = np.random.default_rng(0)
    points = []
    for (x, y), (width, depth), (bottom, top) in FURNITURE.values():
        low = (x - width / 2, y - depth / 2, bottom)
        high = (x + width / 2, y + depth / 2, top)
        points.append(random.uniform(low, high, (count, 3)))
    return np.concatenate(points)
