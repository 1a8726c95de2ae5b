"""Published methods, on pixels (y, x, axis) in the signal subspace: ELMM and DeepGUn."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import torch
from scipy.fft import dctn, idctn
from torch import Tensor

from invpriors.physics.batches import squared_norm
from invpriors.physics.linear import Matrix
from invpriors.physics.operators import Operator
from invpriors.priors.penalties import TotalVariation
from invpriors.solvers.gauss_newton import Iterate, gauss_newton, gaussian_step
from invpriors.solvers.proximal import PrimalDual
from invpriors.studies.mixtures.unmixing.endmembers import EndmemberGenerator, fit_pca, fit_vae
from invpriors.studies.mixtures.unmixing.pure_pixels import highest, unit_length, vca
from invpriors.studies.mixtures.unmixing.simplex import fcls, solve_bounded

ROUNDS = 8  # of block descent
TV_STEPS, TV_STEP_SIZE = 8, 1 / 96


class Unmixing(NamedTuple):
    """What a method finds."""

    abundance: np.ndarray  # (y, x, material)
    spectra: np.ndarray  # (material, axis), or (y, x, material, axis)
    costs: Sequence[float] = ()  # at the start, and after each round
    pure: Sequence[np.ndarray] = ()  # the indices of the pixels that each material was fitted to
    endmembers: np.ndarray | None = None  # (material, band), if it has those beside the spectra


def vca_endmembers(cube: np.ndarray, materials: int, averaged: int = 0) -> np.ndarray:
    """VCA's endmembers (material, axis), or the means of the `averaged` purest pixels."""
    pixels = cube.reshape(-1, cube.shape[2])
    found = pixels[vca(pixels, materials)]
    return pixels[highest(fcls(pixels, found), averaged)].mean(axis=1) if averaged else found


def _maps(abundance: np.ndarray) -> Tensor:
    return torch.from_numpy(abundance).permute(2, 0, 1)


def abundance_step(
    cube: np.ndarray, spectra: np.ndarray, start: np.ndarray, weight: float, steps: int = TV_STEPS
) -> np.ndarray:
    """Eq. 13: the abundances (y, x, material) that lower ‖y − Σ a g‖² + `weight` TV(a)."""
    damping = weight / TV_STEP_SIZE
    gram = 2 * spectra @ spectra.mT + damping * np.eye(start.shape[2])
    rhs = 2 * np.matvec(spectra, cube)
    abundance = start

    def proximal(maps: Tensor) -> Tensor:
        nonlocal abundance
        near = maps.permute(1, 2, 0).numpy()
        abundance = solve_bounded(gram, rhs + damping * near, start=abundance)
        return _maps(abundance)

    iteration = PrimalDual(TotalVariation(), _maps(start))
    for _ in range(steps):
        iteration.step(proximal, TV_STEP_SIZE)
    return abundance


def elmm(
    cube: np.ndarray, endmembers: np.ndarray, spectra_weight: float, tv: float, smoothing: float
) -> Unmixing:
    """Drumetz et al.'s model: each pixel's spectra stay near smoothly scaled `endmembers`."""
    waves = [2 - 2 * np.cos(np.pi * np.arange(size) / size) for size in cube.shape[:2]]
    damping = np.square(endmembers).sum(axis=1) + smoothing * np.add.outer(*waves)[..., None]
    spectra = np.tile(endmembers, (*cube.shape[:2], 1, 1))
    abundance = fcls(cube, endmembers)
    for _ in range(ROUNDS):
        gains = abundance / (spectra_weight + np.square(abundance).sum(axis=2, keepdims=True))
        for _ in range(10):
            cosines = dctn((spectra * endmembers).sum(axis=3), axes=(0, 1))
            scaled = np.maximum(idctn(cosines / damping, axes=(0, 1)), 0)[..., None] * endmembers
            spectra = scaled + gains[..., None] * (cube - np.vecmat(abundance, scaled))[:, :, None]
        abundance = abundance_step(cube, spectra, abundance, tv)
    return Unmixing(abundance, spectra)


class LatentMixing(Operator):
    """Σ a g(z), (pixel, axis), of latents z (pixel, latent), which should explain `pixels`."""

    def __init__(
        self, generator: EndmemberGenerator, abundance: np.ndarray, pixels: Tensor, weight: float
    ) -> None:
        self.generator = generator
        self.abundance = torch.from_numpy(abundance).flatten(0, -2)[..., None]
        self.pixels = pixels
        self.weight = weight
        self.shape = (generator.latent,)

    def __call__(self, latents: Tensor) -> Tensor:
        return (self.abundance * self.generator(latents)).sum(dim=1)

    def linearize(self, latents: Tensor) -> Matrix:
        jacobian = self.abundance[..., None] * self.generator.jacobian(latents)
        return Matrix(jacobian.flatten(1, 2).mT, self.shape)

    def cost(self, latents: Tensor, residual: Tensor | None = None) -> Tensor:
        """Eq. 14 for each pixel: ‖y − Σ a g(z)‖² + `weight` ‖z − the generator's reference‖²."""
        residual = self.pixels - self(latents) if residual is None else residual
        distance = squared_norm(latents - self.generator.reference)
        return squared_norm(residual) + self.weight * distance

    def fit(self, start: Tensor, steps: int = 2) -> Tensor:
        """The latents after Gauss-Newton steps on `cost`, for all materials at once."""
        reference = self.generator.reference
        noise = start.new_full((len(start),), self.weight**0.5)

        def update(jacobian: Matrix, at: Iterate) -> Tensor:
            residual = at.residual + jacobian(at.point - reference)
            return reference + gaussian_step(jacobian.matrix, residual, noise)

        def cost(iterate: Iterate, _: Iterate) -> Tensor:
            return self.cost(iterate.point, iterate.residual)

        return gauss_newton(self, self.pixels, start, update, steps, cost, (1, 1 / 3))[-1].point


class DeepGun:
    """Borsoi et al.'s method: generators from the `pure` pixels nearest to VCA's, then Eq. 12."""

    def __init__(
        self, cube: np.ndarray, materials: int, pure: int, latent: int, linear: bool = False
    ) -> None:
        self.cube = cube
        self.endmembers = vca_endmembers(cube, materials)
        pixels = cube.reshape(-1, cube.shape[2])
        self.pixels = torch.from_numpy(pixels)
        self.pure = highest(unit_length(pixels) @ unit_length(self.endmembers).T, pure)
        starts = torch.from_numpy(self.endmembers[:, None])
        self.generator = (fit_pca if linear else fit_vae)(self.pixels[self.pure], latent, starts)

    def __call__(self, latent_weight: float, tv: float) -> Unmixing:
        """Block descent on the latents and the abundances."""
        latents = self.generator.reference.repeat(len(self.pixels), 1)
        abundance = fcls(self.cube, self.endmembers)
        mixing = partial(LatentMixing, self.generator, pixels=self.pixels, weight=latent_weight)

        def cost() -> float:
            variation = TotalVariation()(_maps(abundance)).sum()
            return float(mixing(abundance).cost(latents).sum() + tv * variation)

        costs = [cost()]
        for _ in range(ROUNDS):
            latents = mixing(abundance).fit(latents)
            spectra = self.generator(latents.unflatten(0, self.cube.shape[:2])).numpy()
            abundance = abundance_step(self.cube, spectra, abundance, tv)
            costs.append(cost())
        return Unmixing(abundance, spectra, costs, list(self.pure))
