"""One trained scattering network on one set of test scenes: what every experiment starts from."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
import xarray as xr
from torch import Tensor

from invpriors.device import choose_device
from invpriors.evaluation import metrics
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.files.rigs import grid_coordinates
from invpriors.physics.scattering import Scattering
from invpriors.priors.semantic import Codes
from invpriors.studies.scattering.language.descriptions import LEVELS, Facts, as_facts
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.scenes.layers import DIGIT
from invpriors.studies.scattering.scenes.sets import SceneSet


class Trial:
    def __init__(self, network: ScatteringNetwork, data: SceneSet) -> None:
        self.network, self.data, self.scenes = network, data, data.scenes
        self.fields = torch.from_numpy(data.fields).to(network.device)
        self.truth = torch.from_numpy(data.scenes.images()).to(network.device)
        self.facts = as_facts(data.scenes.kind, data.scenes.band)
        self.codes = network.encode(self.fields)

    def measuring(self, fields: Tensor) -> "Trial":
        """The same scenes with other fields, such as noisy ones."""
        return Trial(self.network, replace(self.data, fields=fields.cpu().numpy()))

    def subset(self, index: np.ndarray | slice) -> "Trial":
        return Trial(self.network, self.data[index])

    @cached_property
    def images(self) -> Tensor:
        """With the encoder's own prior."""
        return self.decode()

    @cached_property
    def named(self) -> tuple[np.ndarray, np.ndarray]:
        """Kind and band in the encoder's caption, each (scene, object)."""
        return self.network.name_objects(self.codes.prior)

    @cached_property
    def operator(self) -> Scattering:
        return Scattering(self.data.grid, self.data.rig)

    def decode(self, prior: Tensor | None = None, residual: Tensor | None = None) -> Tensor:
        """Images with another α₀ or Δα than the encoder's."""
        prior = self.codes.prior if prior is None else prior
        residual = self.codes.residual if residual is None else residual
        batches = zip(prior.split(256), residual.split(256), strict=True)
        return torch.cat([self.network.decode(Codes(*batch)) for batch in batches])

    def described(self, facts: Sequence[Facts], level: int = LEVELS) -> Tensor:
        """α₀ of descriptions."""
        return self.network.priors_of([self.network.wording.describe(f, level) for f in facts])

    def commanded(self, wanted: Sequence[Facts]) -> Tensor:
        """α₀ of each scene's true description with a command."""
        return self.network.priors_of([*map(self.network.wording.command, self.facts, wanted)])

    def error(self, images: Tensor) -> np.ndarray:
        return metrics.normalised_error(images, self.truth, self.network.mean_image).cpu().numpy()

    def misfit(self, images: Tensor) -> np.ndarray:
        return metrics.misfit(self.operator(images), self.fields).cpu().numpy()

    def digit_right(self) -> np.ndarray:
        """1 or 0 for each scene with a digit, and NaN for the others."""
        right = self.named[0] == self.scenes.kind
        return np.where(self.scenes.present, right, np.nan)[:, DIGIT]

    def caption_right(self) -> np.ndarray:
        kind, band = self.named
        return ((kind == self.scenes.kind) & (band == self.scenes.band)).all(axis=1).astype(float)


def load_trials(models: Sequence[Path], data: SceneSet, device: str) -> list[Trial]:
    """One trial for each training seed."""
    where = choose_device(device)
    return [Trial(read_model(path, ScatteringNetwork, where), data) for path in models]


def over_seeds(measure: Callable[[Trial], xr.Dataset], trials: Sequence[Trial]) -> xr.Dataset:
    dataset = xr.concat([*map(measure, trials)], "seed", data_vars="all")
    return dataset.assign_coords(grid_coordinates(trials[0].data.grid))


def picture(dims: str, contrast: Tensor | np.ndarray, long_name: str) -> xr.Variable:
    """Contrast images (*dims, y, x), as a variable of permittivities."""
    values = torch.as_tensor(contrast).cpu()
    return variable(f"{dims} y x", 1 + values, f"relative permittivity {long_name}")
