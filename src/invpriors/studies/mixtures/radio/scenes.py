"""Radio maps after Shrestha et al.: a sum over emitters of a loss field times a power spectrum."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.spatial.distance import cdist

NEAR = 2.0  # cells within which the loss no longer depends on the distance
EXPONENTS = (2.0, 2.5)
LOBES = 3  # of an emitter's spectrum


@dataclass(frozen=True)
class RadioWorld:
    """Shadowing is log-normal, with an exponential correlation. Lengths are in cells."""

    size: int
    bands: int
    emitters: int
    shadowing_db: float
    correlation: float

    @cached_property
    def cells(self) -> np.ndarray:
        return np.argwhere(np.ones((self.size, self.size))).astype(float)

    @cached_property
    def _shadows(self) -> np.ndarray:
        return np.linalg.cholesky(
            np.exp(-cdist(self.cells, self.cells) / self.correlation)
        ).T.astype("f4")

    def loss_fields(self, count: int, random: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        """The logarithm (field, cell) of the power that arrives, and each emitter's position."""
        positions = random.uniform(0, self.size - 1, (count, 2))
        path = -random.uniform(*EXPONENTS, (count, 1)) * np.log(
            np.maximum(cdist(positions, self.cells) / NEAR, 1)
        )
        shadows = random.standard_normal((count, len(self.cells)), "f4") @ self._shadows
        return path + self.shadowing_db * np.log(10) / 10 * shadows, positions

    def draw(self, random: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        """Loss fields (emitter, cell) and spectra (emitter, band)."""
        shape = (self.emitters, LOBES, 1)
        centres, widths = random.uniform(0, self.bands, shape), random.uniform(2, 4, shape)
        lobes = (
            random.uniform(0.5, 2, shape) * np.sinc((np.arange(self.bands) - centres) / widths) ** 2
        )
        return np.exp(self.loss_fields(self.emitters, random)[0]), lobes.sum(axis=1)
