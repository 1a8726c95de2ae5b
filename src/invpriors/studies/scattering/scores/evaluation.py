"""One trained network on one set of test scenes, from which every experiment starts."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
import xarray as xr
from torch import Tensor

from invpriors.evaluation import metrics
from invpriors.files.netcdf import variable
from invpriors.files.rigs import grid_coordinates
from invpriors.physics.noise import add_noise
from invpriors.physics.scattering import Scattering
from invpriors.priors.semantic import Codes
from invpriors.studies.scattering.language.descriptions import (
    LEVELS,
    Facts,
    as_facts,
    description,
    order,
)
from invpriors.studies.scattering.network import ScatteringNetwork, read_network
from invpriors.studies.scattering.scenes.layers import DIGIT
from invpriors.studies.scattering.scenes.sets import SceneSet

Batch = TypeVar("Batch", Tensor, np.ndarray)


def shuffled(values: Batch) -> Batch:
    """For a control: each scene gets the `values` of another, four scenes earlier.

    Scenes four apart hold the same objects, so the control gets that much right.
    """
    return values[np.arange(len(values)) - min(4, len(values) - 1)]


class Evaluation:
    """A network's codes for the scenes in `data`, with their `truth` (scene, y, x) and `facts`."""

    def __init__(self, network: ScatteringNetwork, data: SceneSet) -> None:
        self.network = network
        self.data = data
        self.scenes = data.scenes
        self.fields = torch.from_numpy(data.fields).to(network.device)
        self.truth = torch.from_numpy(data.scenes.images()).to(network.device)
        self.facts = as_facts(data.scenes.kind, data.scenes.band)
        self.codes, self.log_deviation, self.scores = network.posterior(self.fields)

    def with_fields(self, fields: Tensor) -> "Evaluation":
        """The same scenes with other `fields` (scene, transmitter, receiver)."""
        return Evaluation(self.network, replace(self.data, fields=fields.cpu().numpy()))

    def with_noise(self, snr_db: float, seed: int) -> "Evaluation":
        """The same scenes with white noise on their fields."""
        return self.with_fields(add_noise(self.fields, snr_db, torch.Generator().manual_seed(seed)))

    def subset(self, index: np.ndarray | slice) -> "Evaluation":
        """The evaluation on some of the scenes."""
        return Evaluation(self.network, self.data[index])

    @cached_property
    def images(self) -> Tensor:
        """The reconstructions (scene, y, x) with the encoder's own prior."""
        return self.decode()

    @cached_property
    def named(self) -> tuple[np.ndarray, np.ndarray]:
        """The kind and the band in the encoder's caption, each (scene, object)."""
        return self.network.name_objects(self.scores)

    @cached_property
    def operator(self) -> Scattering:
        """The full-wave solver for these scenes."""
        return Scattering(self.data.grid, self.data.rig)

    def captions(self) -> list[str]:
        """The encoder's description of each scene."""
        return [*map(description, as_facts(*self.named))]

    def decode(self, prior: Tensor | None = None, residual: Tensor | None = None) -> Tensor:
        """The images (scene, y, x) with another α₀ or Δα than the encoder's."""
        prior = self.codes.prior if prior is None else prior
        residual = self.codes.residual if residual is None else residual
        batches = zip(prior.split(256), residual.split(256), strict=True)
        return torch.cat([self.network.decode(Codes(*batch)) for batch in batches])

    def described(self, facts: Sequence[Facts], level: int = LEVELS) -> Tensor:
        """The α₀ (scene, slot, feature) of the descriptions of `facts`."""
        return self.network.priors_of([self.network.wording.describe(f, level) for f in facts])

    def commanded(self, wanted: Sequence[Facts]) -> Tensor:
        """The α₀ of each scene's true description with a command that asks for `wanted`."""
        return self.described(self.facts) + self.network.priors_of([[order(w)] for w in wanted])

    def error(self, images: Tensor) -> np.ndarray:
        """The normalised MSE (scene,) of `images` (scene, y, x)."""
        return metrics.normalised_error(images, self.truth, self.network.mean_image).cpu().numpy()

    def misfit(self, images: Tensor) -> np.ndarray:
        """The relative misfit (scene,) of the fields of `images` (scene, y, x)."""
        return metrics.misfit(self.operator(images), self.fields).cpu().numpy()

    def digit_right(self, kind: np.ndarray | None = None) -> np.ndarray:
        """1 where the caption, or `kind`, names the digit right, else 0; NaN without a digit."""
        right = (self.named[0] if kind is None else kind) == self.scenes.kind
        return np.where(self.scenes.present, right, np.nan)[:, DIGIT]

    def caption_right(self) -> np.ndarray:
        """1 for each scene whose caption has every kind and band right, else 0."""
        kind, band = self.named
        return ((kind == self.scenes.kind) & (band == self.scenes.band)).all(axis=1).astype(float)


def evaluate(models: Sequence[Path], data: SceneSet, device: str) -> list[Evaluation]:
    """One evaluation on `data` for each of the `models`, which differ in their training seed."""
    return [Evaluation(read_network(path, device), data) for path in models]


def over_seeds(
    measure: Callable[..., xr.Dataset], tests: Sequence[Evaluation], *arguments: object
) -> xr.Dataset:
    """`measure(test, *arguments)` for each of the `tests`, along the dimension `seed`."""
    dataset = xr.concat([measure(test, *arguments) for test in tests], "seed", data_vars="all")
    return dataset.assign_coords(grid_coordinates(tests[0].data.grid))


def picture(dims: str, contrast: Tensor | np.ndarray, long_name: str) -> xr.Variable:
    """Contrast images (*dims, y, x), as a variable of permittivities."""
    values = torch.as_tensor(contrast).cpu()
    return variable(f"{dims} y x", 1 + values, f"relative permittivity {long_name}")
