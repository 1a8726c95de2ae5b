"""Our unmixing: each material has a linear generator, whose latents are part smooth and part white.

A pixel is y = Σ a_k (μ_k + U_k z_k) + noise, with z = √(1 − ρ) s + √ρ w for a smooth field s and
white w. The white part is integrated out, which leaves least squares under each pixel's own
covariance. That covariance changes with the abundances, so block descent alternates between them
and s.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from invpriors.solvers.conjugate_gradients import conjugate_gradients
from invpriors.studies.mixtures.unmixing.simplex import fcls, solve_bounded

ROUNDS = 6  # of block descent
SOLVER_STEPS = 10  # of conjugate gradients, in each round
ABUNDANCE_VARIANCE = 0.01  # of the estimates; it is added to their squares in a pixel's covariance
SPACING = 1.5  # of the Gaussians that make a smooth field, in their deviations
Places = tuple[np.ndarray, ...]  # the row and the column of each pixel


class Materials(NamedTuple):
    """`means` (material, axis), `modes` (material, latent, axis), and the `noise`'s deviation."""

    means: np.ndarray
    modes: np.ndarray
    noise: float


class Smoothness(NamedTuple):
    """The white share ρ of the latents' variance, and the length in pixels of the rest."""

    roughness: float
    length: float = 4


class PixelFit(NamedTuple):
    """The weighted least-squares fit of each pixel's abundances."""

    abundance: np.ndarray  # (pixel, material)
    spectra: np.ndarray  # (pixel, material, axis)
    residual: np.ndarray  # (pixel, axis)
    precision: np.ndarray  # (pixel, axis, axis), of the residual
    gram: np.ndarray  # (pixel, material, material): with `rhs`, the normal equations
    rhs: np.ndarray  # (pixel, material)

    def deviance(self) -> np.ndarray:
        """−2 log of each pixel's likelihood, with the abundances integrated out."""
        misfit = np.vecdot(self.residual, np.matvec(self.precision, self.residual))
        edges = np.diff(np.eye(self.rhs.shape[1]), axis=0)
        volume = np.linalg.slogdet(edges @ self.gram @ edges.T).logabsdet
        return misfit + volume - np.linalg.slogdet(self.precision).logabsdet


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
    means, modes, noise = materials
    covariances = modes.mT @ modes
    fields = SmoothFields(places, smoothness)

    def abundance_step(spectra: np.ndarray, start: np.ndarray, white_share: float) -> PixelFit:
        covariance = np.tensordot(white_share * (start**2 + ABUNDANCE_VARIANCE), covariances, 1)
        covariance += noise**2 * np.eye(pixels.shape[1])
        precision = np.linalg.inv(covariance)
        weighted = spectra @ precision
        gram = weighted @ spectra.mT
        rhs = np.matvec(weighted, pixels)
        abundance = solve_bounded(gram, rhs, start=start)
        residual = pixels - np.vecmat(abundance, spectra)
        return PixelFit(abundance, spectra, residual, precision, gram, rhs)

    def field_step(weights: np.ndarray, fit: PixelFit) -> np.ndarray:
        """The Hessian is a Schur complement, since the abundances will adapt to the step."""
        abundance = fit.abundance if observed is None else fit.abundance * observed[:, None]
        jacobian = (abundance[..., None, None] * modes).reshape(len(pixels), -1, pixels.shape[1])
        weighted = jacobian @ fit.precision
        coupling = weighted @ fit.spectra.mT
        curvature = weighted @ jacobian.mT
        curvature -= coupling @ constrained_inverse(fit.gram, fit.abundance > 0) @ coupling.mT
        return fields.newton_step(curvature, np.matvec(weighted, fit.residual), weights)

    abundance = fcls(pixels, means)
    for _ in range(2):  # at first nothing is known of the smooth part, so all of it counts as white
        abundance = abundance_step(means, abundance, 1).abundance
    fit = abundance_step(means, abundance, smoothness.roughness)
    weights = np.zeros((*fields.knots, modes[..., 0].size))
    for _ in range(rounds if smoothness.roughness < 1 and modes.any() else 0):
        weights = field_step(weights, fit)
        latents = fields(weights).reshape(len(pixels), *modes.shape[:2])
        fit = abundance_step(means + np.vecmat(latents, modes), fit.abundance, smoothness.roughness)
    white = (np.matvec(fit.precision, fit.residual) @ covariances).swapaxes(0, 1)
    white *= smoothness.roughness * fit.abundance[..., None]
    return fit._replace(spectra=fit.spectra + white)


def constrained_inverse(gram: np.ndarray, free: np.ndarray) -> np.ndarray:
    """The inverse of each `gram` on changes of the `free` abundances that keep their sum."""
    both = free[:, :, None] & free[:, None]
    inverse = np.linalg.inv(gram * both + np.eye(free.shape[1]) * (~free[:, None] + 1e-6)) * both
    sums = inverse.sum(axis=2, keepdims=True)
    return inverse - sums * sums.mT / sums.sum(axis=1, keepdims=True)
