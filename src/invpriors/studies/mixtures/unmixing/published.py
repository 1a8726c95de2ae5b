"""ELMM on pixels (y, x, axis), with the start and the abundance step that DeepGUn shares."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from scipy.fft import dctn, idctn
from torch import Tensor

from invpriors.priors.penalties import TotalVariation
from invpriors.solvers.proximal import PrimalDual
from invpriors.studies.mixtures.unmixing.pure_pixels import highest, vca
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


def purest_pixels(pixels: np.ndarray, materials: int, count: int) -> np.ndarray:
    """The indices (material, count) of the `pixels` with the most of each of VCA's endmembers."""
    return highest(fcls(pixels, pixels[vca(pixels, materials)]), count)


def vca_endmembers(cube: np.ndarray, materials: int, averaged: int = 0) -> np.ndarray:
    """VCA's endmembers (material, axis), or the means of the `averaged` purest pixels."""
    pixels = cube.reshape(-1, cube.shape[2])
    if not averaged:
        return pixels[vca(pixels, materials)]
    return pixels[purest_pixels(pixels, materials, averaged)].mean(axis=1)


def as_maps(abundance: np.ndarray) -> Tensor:
    """Abundances (y, x, material) as images (material, y, x)."""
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
        return as_maps(abundance)

    iteration = PrimalDual(TotalVariation(), as_maps(start))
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
