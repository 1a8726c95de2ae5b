"""Scores of images of known cylinders, and the input of the cylinders' network."""

from collections.abc import Sequence

import numpy as np
import xarray as xr

from invpriors.files.netcdf import variable
from invpriors.files.triplets import flattened
from invpriors.physics.geometry import Grid
from invpriors.studies.fresnel.cylinders import Disc, distances

MARGIN = 0.004  # metres on either side of an outline that count for no disc
NETWORK_GRID = Grid.square(44, 0.16)
NETWORK_FREQUENCIES = (2e9, 4e9)


def disc_numbers(
    permittivity: np.ndarray, grid: Grid, discs: Sequence[Disc]
) -> dict[str, xr.Variable]:
    """Each disc's mean inside its true outline, and how far its centre is from where it should be.

    A disc is found as the cells above halfway from 1 to its nominal permittivity.
    """
    places = grid.x + 1j * grid.y[:, None]
    means, offsets = [], []
    for number, disc in enumerate(discs):
        inside = distances(disc.centre, grid) < disc.radius - MARGIN
        found = permittivity > (1 + disc.permittivity) / 2
        for later in discs[number + 1 :]:
            covered = distances(later.centre, grid) < later.radius + MARGIN
            inside &= ~covered
            found &= ~covered | (distances(disc.centre, grid) < disc.radius)
        means.append(permittivity[inside].mean())
        offsets.append(abs(places[found].mean() - disc.centre))
    return {
        "mean_permittivity": variable("seed scene disc", [[means]], "inside the true outline"),
        "offset": variable("seed scene disc", 1e3 * np.array([[offsets]]), "of the centre", "mm"),
    }


def network_input(fields: np.ndarray) -> np.ndarray:
    """Cut (scene, frequency, 8, 360) to (scene, number): every 10°, 60° to 300° off the source."""
    views = np.arange(8)[:, None]
    return flattened(fields[:, :, views, (45 * views + np.arange(60, 301, 10)) % 360])
