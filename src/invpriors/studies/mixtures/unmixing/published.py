"""Published methods, on pixels (y, x, axis) in the signal subspace: CLSU, ELMM and DeepGUn."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from scipy.fft import dctn, idctn

from invpriors.solvers.block_descent import block_descent
from invpriors.solvers.classical import differences, differences_adjoint
from invpriors.studies.mixtures.unmixing.endmembers import (
    SpectraGenerators,
    SpectraVaes,
    pca_generators,
)
from invpriors.studies.mixtures.unmixing.pure_pixels import highest, nearest_in_angle, vca
from invpriors.studies.mixtures.unmixing.simplex import fcls, shares, solve_bounded
from invpriors.training.loop import Schedule, train

ROUNDS, VARIATION_STEPS = 8, 8
TRAINING = Schedule(steps=200, batch=0, learning_rate=0.03, weight_decay=0, optimizer="adamw")


class Answer(NamedTuple):
    """`abundance` (y, x, material), and `spectra` (material, axis) for all pixels or for each."""

    abundance: np.ndarray
    spectra: np.ndarray
    costs: Sequence[float] = ()
    pure: Sequence[np.ndarray] = ()
    endmembers: np.ndarray | None = None  # where a method has its own, beside each pixel's


def corners(cube: np.ndarray, materials: int, averaged: int = 0) -> np.ndarray:
    """VCA's endmembers, or the means of the `averaged` purest pixels under those."""
    pixels = cube.reshape(-1, cube.shape[2])
    found = pixels[vca(pixels, materials)]
    return pixels[highest(fcls(pixels, found), averaged)].mean(axis=1) if averaged else found


def scaled_clsu(cube: np.ndarray, endmembers: np.ndarray) -> Answer:
    abundance, brightness = shares(cube, endmembers)
    return Answer(abundance, brightness[..., None] * endmembers)


def _variation(abundance: np.ndarray) -> float:
    return float(
        differences(torch.from_numpy(abundance).permute(2, 0, 1)).square().sum(0).sqrt().sum()
    )


def abundance_step(
    cube: np.ndarray,
    spectra: np.ndarray,
    start: np.ndarray,
    weight: float,
    steps: int = VARIATION_STEPS,
) -> np.ndarray:
    """Eq. 13: ‖y − Σ a g‖² + `weight` TV(a) on the simplex, by ADMM with a linearised TV term."""
    size, stride = start.shape[2], 12 * weight
    gram = (2 * spectra @ spectra.mT + 8 * stride * np.eye(size)).reshape(-1, size, size)
    pull, ahead, abundance = 2 * np.matvec(spectra, cube), start, start
    slopes = torch.zeros(2, size, *start.shape[:2], dtype=torch.float64)
    for _ in range(steps):
        slopes += stride * differences(torch.from_numpy(ahead).permute(2, 0, 1))
        slopes /= (slopes.square().sum(dim=0).sqrt() / weight).clamp(min=1)
        force = pull + 8 * stride * abundance - differences_adjoint(slopes).permute(1, 2, 0).numpy()
        found = solve_bounded(gram, force.reshape(-1, size), start=abundance.reshape(-1, size))
        ahead, abundance = 2 * found.reshape(start.shape) - abundance, found.reshape(start.shape)
    return abundance


def _misfit(cube: np.ndarray, spectra: np.ndarray, abundance: np.ndarray) -> np.ndarray:
    return np.square(cube - np.vecmat(abundance, spectra)).sum(axis=-1)


def elmm(
    cube: np.ndarray, endmembers: np.ndarray, tie: float, variation: float, smoothing: float
) -> Answer:
    """Drumetz et al.: each pixel's spectra stay, by `tie`, near smoothly scaled `endmembers`."""
    waves = [2 - 2 * np.cos(np.pi * np.arange(size) / size) for size in cube.shape[:2]]
    powers = np.square(endmembers).sum(axis=1)
    damping = powers + smoothing * np.add.outer(*waves)[..., None]

    def spectra_step(spectra: np.ndarray, abundance: np.ndarray) -> np.ndarray:
        for _ in range(10):
            scales = idctn(
                dctn((spectra * endmembers).sum(axis=3), axes=(0, 1)) / damping, axes=(0, 1)
            )
            scaled = np.maximum(scales, 0)[..., None] * endmembers
            shares = abundance / (tie + np.square(abundance).sum(axis=2, keepdims=True))
            spectra = scaled + shares[..., None] * (cube - np.vecmat(abundance, scaled))[:, :, None]
        return spectra

    spectra, abundance, _ = block_descent(
        np.tile(endmembers, (*cube.shape[:2], 1, 1)),
        fcls(cube, endmembers),
        spectra_step,
        lambda spectra, abundance: abundance_step(cube, spectra, abundance, variation),
        lambda spectra, abundance: float(_misfit(cube, spectra, abundance).sum()),
        ROUNDS,
    )
    return Answer(abundance, spectra)


class LatentCost(NamedTuple):
    """Eq. 14 for all materials at once: ‖y − Σ a g(z)‖² + `tie` ‖z − `reference`‖², by pixel."""

    generators: SpectraGenerators
    reference: np.ndarray
    tie: float
    pixels: np.ndarray

    def residual(self, latents: np.ndarray, abundance: np.ndarray) -> np.ndarray:
        return self.pixels - np.einsum("nk,knb->nb", abundance, self.generators(latents))

    def __call__(self, latents: np.ndarray, abundance: np.ndarray) -> np.ndarray:
        away = np.square(latents - self.reference).sum(axis=(0, 2))
        return np.square(self.residual(latents, abundance)).sum(axis=1) + self.tie * away

    def minimised(self, latents: np.ndarray, abundance: np.ndarray, steps: int = 2) -> np.ndarray:
        """Gauss-Newton steps on `latents` (material, pixel, latent), each kept where it helps."""
        count, cost = len(abundance), self(latents, abundance)
        stride = np.ones((count, 1))
        for _ in range(steps):
            jacobian = abundance[..., None, None] * self.generators.jacobian(latents).swapaxes(0, 1)
            jacobian = jacobian.reshape(count, -1, jacobian.shape[3])
            slope = np.matvec(jacobian, self.residual(latents, abundance))
            slope -= self.tie * (latents - self.reference).swapaxes(0, 1).reshape(count, -1)
            move = np.linalg.solve(
                jacobian @ jacobian.mT + self.tie * np.eye(slope.shape[1]), slope[..., None]
            )
            trial = latents + stride * move.reshape(count, len(latents), -1).swapaxes(0, 1)
            better = (new := self(trial, abundance)) < cost
            latents, cost = np.where(better[:, None], trial, latents), np.minimum(new, cost)
            stride[~better] /= 3
        return latents


class DeepGun:
    """Borsoi et al.: generators from the `pure` pixels nearest to VCA's corners, then Eq. 12."""

    def __init__(
        self, cube: np.ndarray, materials: int, pure: int, latent: int, linear: bool = False
    ) -> None:
        self.cube, self.pixels = cube, cube.reshape(-1, cube.shape[2])
        self.endmembers = corners(cube, materials)
        self.pure = nearest_in_angle(self.pixels, self.endmembers, pure)
        samples, starts = self.pixels[self.pure], self.endmembers[:, None]
        if linear:
            self.generators, self.reference = pca_generators(samples, latent, starts)
        else:
            torch.manual_seed(0)
            train(vaes := SpectraVaes(samples, latent), vaes.loss, TRAINING, 0)
            self.generators, self.reference = vaes.generators(starts)

    def __call__(self, tie: float, variation: float) -> Answer:
        cost, flat = (
            LatentCost(self.generators, self.reference, tie, self.pixels),
            (len(self.pixels), -1),
        )

        def spectra(latents: np.ndarray) -> np.ndarray:
            return (
                self.generators(latents)
                .swapaxes(0, 1)
                .reshape(*self.cube.shape[:2], *self.endmembers.shape)
            )

        latents, abundance, costs = block_descent(
            self.reference.repeat(len(self.pixels), axis=1),
            fcls(self.cube, self.endmembers),
            lambda z, a: cost.minimised(z, a.reshape(flat)),
            lambda z, a: abundance_step(self.cube, spectra(z), a, variation),
            lambda z, a: float(cost(z, a.reshape(flat)).sum()) + variation * _variation(a),
            ROUNDS,
        )
        return Answer(abundance, spectra(latents), costs, list(self.pure))
