"""Radio maps after Shrestha et al.: a sum over emitters of a loss field times a power spectrum."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.spatial.distance import cdist

NEAR = 2.0  # cells within which the loss no longer depends on the distance
EXPONENTS = (2.0, 2.5)
LOBES = 3  # of an emitter's spectrum


class RadioMap(NamedTuple):
    """Each emitter's loss field (emitter, cell) and power spectrum (emitter, band)."""

    fields: np.ndarray
    spectra: np.ndarray

    @property
    def power(self) -> np.ndarray:
        """The power (cell, band) that arrives from all emitters."""
        return self.fields.T @ self.spectra


class RadioScene(NamedTuple):
    """A true map, and noisy `samples` (sample, band) of its cells with the indices `seen`."""

    truth: RadioMap
    seen: np.ndarray
    samples: np.ndarray


@dataclass(frozen=True)
class RadioSimulator:
    """Draws maps with log-normal shadowing of exponential correlation. Lengths are in cells."""

    size: int
    bands: int
    emitters: int
    shadowing_db: float
    correlation: float

    @cached_property
    def cells(self) -> np.ndarray:
        """The row and the column of each cell, (cell, 2)."""
        return np.argwhere(np.ones((self.size, self.size))).astype(float)

    @cached_property
    def _shadows(self) -> np.ndarray:
        covariance = np.exp(-cdist(self.cells, self.cells) / self.correlation)
        return np.linalg.cholesky(covariance).T.astype("f4")

    def loss_fields(self, count: int, random: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        """The logarithm (field, cell) of the power that arrives, and each emitter's position."""
        positions = random.uniform(0, self.size - 1, (count, 2))
        distance = np.maximum(cdist(positions, self.cells) / NEAR, 1)
        path = -random.uniform(*EXPONENTS, (count, 1)) * np.log(distance)
        shadows = random.standard_normal((count, len(self.cells)), "f4") @ self._shadows
        return path + self.shadowing_db * np.log(10) / 10 * shadows, positions

    def draw(self, share: float, noise: float, seed: list[int]) -> RadioScene:
        """A map, of which a `share` of the cells is sampled with a relative deviation `noise`."""
        random = np.random.default_rng(seed)
        shape = (self.emitters, LOBES, 1)
        centres = random.uniform(0, self.bands, shape)
        offsets = (np.arange(self.bands) - centres) / random.uniform(2, 4, shape)
        spectra = (random.uniform(0.5, 2, shape) * np.sinc(offsets) ** 2).sum(axis=1)
        truth = RadioMap(np.exp(self.loss_fields(self.emitters, random)[0]), spectra)
        count = max(round(share * len(self.cells)), 2 * self.emitters)
        seen = random.permutation(len(self.cells))[:count]
        errors = np.exp(noise * random.normal(size=(len(seen), self.bands)))
        return RadioScene(truth, seen, truth.power[seen] * errors)
