"""Wei and Chen's benchmark (IEEE TGRS 57:1849, 2019), and a phantom in a lossy liquid."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d

from invpriors.physics.geometry import Grid, Rig
from invpriors.physics.noise import add_noise
from invpriors.physics.scattering import Scattering

Disc = tuple[complex, float, complex]  # its centre x + jy and its radius in metres, and its ε
CELLS, FINER = 64, 2  # of an image; and the simulation's cells along each of those


class SetUp(NamedTuple):
    """A rig about a square of `size` metres, and the `noise` relative to the fields."""

    rig: Rig
    size: float
    noise: float

    def permittivity(self, discs: Sequence[Disc], cells: int = CELLS) -> Tensor:
        """Each cell's mean (y, x). Later discs cover earlier ones."""
        grid = Grid.square(cells, self.size)
        image = np.full((cells, cells), self.rig.background, np.complex64)
        for centre, radius, permittivity in discs:
            inside = radius - np.abs(grid.x + 1j * grid.y[:, None] - centre)
            image += (0.5 + inside / grid.step).clip(0, 1) * (permittivity - image)
        return torch.from_numpy(image)

    def measured(self, scenes: Sequence[Sequence[Disc]], seed: int) -> tuple[Tensor, Tensor]:
        """Their permittivity (scene, y, x), and noisy fields from a finer grid."""
        fine = torch.stack([self.permittivity(discs, FINER * CELLS) for discs in scenes])
        operator = Scattering(Grid.square(FINER * CELLS, self.size), self.rig, 1e-3)
        fields = operator(fine - self.rig.background)
        noisy = add_noise(fields, -20 * np.log10(self.noise), torch.Generator().manual_seed(seed))
        return torch.complex(avg_pool2d(fine.real, FINER), avg_pool2d(fine.imag, FINER)), noisy


WEI_AND_CHEN = SetUp(Rig.circular(400e6, 16, 32, 3), 2, 0.05)
IN_LIQUID = SetUp(replace(Rig.circular(1e9, 12, 24, 0.1), background=20 - 5j), 0.12, 0.01)
# Fat, with a gland and a tumour in it.
PHANTOM: list[Disc] = [
    (0, 0.045, 12 - 2j),
    (-0.015 - 0.01j, 0.014, 18 - 4j),
    (0.018 + 0.012j, 0.009, 30 - 10j),
]


def random_discs(random: np.random.Generator) -> list[Disc]:
    """One to three, which may overlap, with radii of 0.15 to 0.4 m and permittivities up to 1.5."""
    radii = random.uniform(0.15, 0.4, random.integers(1, 4))
    centres = (0.95 - radii) * (random.uniform(-1, 1, (len(radii), 2)) @ np.array([1, 1j]))
    return list(zip(centres, radii, random.uniform(1, 1.5, len(radii)), strict=True))


def austria(permittivity: float) -> list[Disc]:
    """A ring under two discs."""
    above = [(x + 0.6j, 0.2, permittivity) for x in (-0.3, 0.3)]
    return [(-0.2j, 0.6, permittivity), (-0.2j, 0.3, 1), *above]


def relative_permittivity_error(found: Tensor, truth: Tensor) -> Tensor:
    """√mean(|(ε̂ − ε) / ε|²) of each scene."""
    return ((found - truth) / truth).abs().square().mean(dim=(1, 2)).sqrt()
