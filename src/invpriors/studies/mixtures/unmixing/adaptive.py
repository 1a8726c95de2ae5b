"""Our unmixing: each material has a linear generator, whose latents are part smooth and part white.

A pixel is y = b Σ a_k (μ_k + U_k z_k) + noise, with a brightness b near 1. The latents are
z = √(1 − ρ) s + √ρ w, for a smooth field s and white w. The white part is integrated out, which
leaves least squares under each pixel's own covariance. That covariance changes with the abundances,
so block descent alternates between them and s.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from invpriors.solvers.conjugate_gradients import conjugate_gradients
from invpriors.studies.mixtures.unmixing.simplex import fcls, shares, solve_bounded

ROUNDS = 6  # of block descent
SOLVER_STEPS = 10  # of conjugate gradients, in each round
ABUNDANCE_VARIANCE = 0.01  # of the estimates; it is added to their squares in a pixel's covariance
SPACING = 1.5  # of the Gaussians that make a smooth field, in their deviations
LEVELS = 6  # to which abundances are rounded, so that many pixels share one covariance
NO_SHADE = 0.01  # a shade of 0 stands for this share of the noise
SPARSITY = 0.05  # with shade, a weight's prior is 1 / (this + weight), or darkness would be water
Places = tuple[np.ndarray, ...]  # the row and the column of each pixel


class Materials(NamedTuple):
    """`means` (material, axis), `modes` (material, latent, axis), and the `noise`'s deviation.

    `shade` is the deviation (material) of a whole pixel's brightness, from shadows and slopes.
    """

    means: np.ndarray
    modes: np.ndarray
    noise: float
    shade: np.ndarray


class Smoothness(NamedTuple):
    """The white share ρ of the latents' variance, and the length in pixels of the rest."""

    roughness: float
    length: float = 4


class PixelFit(NamedTuple):
    """The weighted least-squares fit of each pixel's abundances times its brightness."""

    weights: np.ndarray  # (pixel, material)
    spectra: np.ndarray  # (material, axis), or (pixel, material, axis)
    residual: np.ndarray  # (pixel, axis)
    precisions: np.ndarray  # (group, axis, axis), of the residual
    group: np.ndarray  # (pixel)
    gram: np.ndarray  # (pixel, material, material): with `rhs`, the normal equations
    rhs: np.ndarray  # (pixel, material)
    shade: np.ndarray  # (pixel): the deviation of the brightness that they hold

    @property
    def brightness(self) -> np.ndarray:
        """(pixel, 1), about 1."""
        return self.weights.sum(axis=1, keepdims=True)

    @property
    def abundance(self) -> np.ndarray:
        """(pixel, material), with a sum of 1."""
        return shares(self.weights)

    def weighted_residual(self) -> np.ndarray:
        """The precision times the residual (pixel, axis)."""
        return _grouped_product(self.precisions, self.group, self.residual)

    def deviance(self) -> np.ndarray:
        """−2 log of each pixel's likelihood, up to a constant, with the weights integrated out."""
        misfit = np.vecdot(self.residual, self.weighted_residual())
        misfit += ((self.brightness[:, 0] - 1) / self.shade) ** 2 + 2 * np.log(self.shade)
        volume = np.linalg.slogdet(self.gram + np.eye(self.rhs.shape[1])).logabsdet
        return misfit + volume - np.linalg.slogdet(self.precisions).logabsdet[self.group]


def _grouped_product(matrices: np.ndarray, group: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    """Each of `vectors` times its group's matrix, in pieces that stay in the cache."""
    pieces = [slice(n, n + 256) for n in range(0, len(group), 256)]
    return np.concatenate([np.matvec(matrices[group[own]], vectors[own]) for own in pieces])


class SmoothFields:
    """Sums of Gaussians on a lattice that is fixed to the scene, so that tiles agree."""

    def __init__(self, places: Places, smoothness: Smoothness) -> None:
        spacing = SPACING * smoothness.length

        def basis(axis: np.ndarray) -> np.ndarray:
            knots = spacing * np.arange(axis.min() // spacing - 1, axis.max() // spacing + 3)
            offsets = np.arange(axis.min(), axis.max() + 1)[:, None] - knots
            bumps = np.exp(-((offsets / smoothness.length) ** 2) / 2)
            return bumps / np.linalg.norm(bumps, axis=1, keepdims=True)

        self.rows = basis(places[0]) * (1 - smoothness.roughness) ** 0.5
        self.columns = basis(places[1])
        self.places = tuple(axis - axis.min() for axis in places)
        self.knots = (self.rows.shape[1], self.columns.shape[1])

    def __call__(self, weights: np.ndarray) -> np.ndarray:
        """The fields (pixel, field) of `weights` (knot row, knot column, field)."""
        return (self.columns @ np.tensordot(self.rows, weights, 1))[self.places]

    def adjoint(self, values: np.ndarray, power: int = 1) -> np.ndarray:
        """The adjoint on `values` (pixel, field), with the Gaussians raised to `power`."""
        grid = np.zeros((len(self.rows), len(self.columns), values.shape[1]), values.dtype)
        grid[self.places] = values
        return np.tensordot(self.rows.T**power, self.columns.T**power @ grid, 1)

    def newton_step(
        self, curvature: np.ndarray, descent: np.ndarray, weights: np.ndarray
    ) -> np.ndarray:
        """New standard normal `weights`, given each pixel's Hessian and negative gradient."""
        blocks = self.adjoint(curvature.reshape(len(descent), -1), 2).reshape(*weights.shape, -1)
        inverse = np.linalg.inv(blocks + np.eye(weights.shape[2]))

        def hessian(change: np.ndarray) -> np.ndarray:
            return self.adjoint(np.matvec(curvature, self(change))) + change

        target = self.adjoint(descent) - weights
        precondition = partial(np.matvec, inverse)
        return weights + conjugate_gradients(hessian, target, SOLVER_STEPS, precondition, 0)[0]


def unmix(
    pixels: np.ndarray,
    places: Places,
    materials: Materials,
    smoothness: Smoothness,
    observed: np.ndarray | None = None,
    rounds: int = ROUNDS,
) -> PixelFit:
    """Unmix `pixels` (pixel, axis). Only those that are `observed` shape the smooth fields."""
    means, modes, noise, shade = materials
    covariances = modes.mT @ modes
    fields = SmoothFields(places, smoothness)

    def abundance_step(spectra: np.ndarray, start: np.ndarray, white_share: float) -> PixelFit:
        levels = np.round(LEVELS * shares(start)).astype(int) * modes.any(axis=(1, 2))
        keys = levels @ (LEVELS + 1) ** np.arange(len(means))
        _, first, group = np.unique(keys, return_index=True, return_inverse=True)
        squares = (levels[first] / LEVELS) ** 2 + ABUNDANCE_VARIANCE
        covariance = np.tensordot(white_share * squares, covariances, 1)
        precisions = np.linalg.inv(covariance + noise**2 * np.eye(pixels.shape[1]))
        if spectra.ndim == 2:
            weighted = spectra @ precisions
            gram = (weighted @ spectra.T)[group]
            rhs = _grouped_product(weighted, group, pixels)
        else:
            weighted = spectra @ precisions[group]
            gram, rhs = weighted @ spectra.mT, np.matvec(weighted, pixels)
        light = np.maximum(shares(start) @ shade, NO_SHADE * noise)
        gram += light[:, None, None] ** -2
        rhs += light[:, None] ** -2
        if shade.any():  # that prior, linearized
            rhs -= 1 / (SPARSITY + start)
        weights = solve_bounded(gram, rhs, False, start)
        residual = pixels - np.vecmat(weights, spectra)
        return PixelFit(weights, spectra, residual, precisions, group, gram, rhs, light)

    def field_step(weights: np.ndarray, fit: PixelFit) -> np.ndarray:
        """The Hessian is a Schur complement, since the abundances will adapt to the step."""
        abundance = fit.weights if observed is None else fit.weights * observed[:, None]
        jacobian = (abundance[..., None, None] * modes).reshape(len(pixels), -1, pixels.shape[1])
        weighted = jacobian @ fit.precisions[fit.group]
        coupling = weighted @ fit.spectra.mT
        curvature = weighted @ jacobian.mT
        curvature -= coupling @ constrained_inverse(fit.gram, fit.weights > 0) @ coupling.mT
        return fields.newton_step(curvature, np.matvec(weighted, fit.residual), weights)

    abundance = fcls(pixels, means)
    for _ in range(2):  # at first nothing is known of the smooth part, so all of it counts as white
        abundance = abundance_step(means, abundance, 1).weights
    fit = abundance_step(means, abundance, smoothness.roughness)
    weights = np.zeros((*fields.knots, modes[..., 0].size))
    for _ in range(rounds if smoothness.roughness < 1 and modes.any() else 0):
        weights = field_step(weights, fit)
        latents = fields(weights).reshape(len(pixels), *modes.shape[:2])
        fit = abundance_step(means + np.vecmat(latents, modes), fit.weights, smoothness.roughness)
    return fit


def own_spectra(fit: PixelFit, materials: Materials, smoothness: Smoothness) -> np.ndarray:
    """Each pixel's likeliest spectra (pixel, material, axis), with the white part and the shade."""
    latents = np.tensordot(fit.weighted_residual(), materials.modes, (1, 2))
    latents *= smoothness.roughness * fit.weights[..., None]
    white = (latents.swapaxes(0, 1) @ materials.modes).swapaxes(0, 1)
    return (fit.spectra + white) * fit.brightness[..., None]


def _restricted(gram: np.ndarray, free: np.ndarray) -> np.ndarray:
    return gram * (free[:, :, None] & free[:, None])


def constrained_inverse(gram: np.ndarray, free: np.ndarray) -> np.ndarray:
    """The inverse of each `gram` on changes of the `free` weights."""
    ridge = np.eye(free.shape[1]) * (~free[:, None] + 1e-6)
    return _restricted(np.linalg.inv(_restricted(gram, free) + ridge), free)
