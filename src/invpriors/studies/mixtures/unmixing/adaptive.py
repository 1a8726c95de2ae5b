"""Our unmixing: each material has a linear generator, whose latents are part smooth and part white.

A pixel is y = Σ a_k (μ_k + U_k z_k) + noise, with z = √(1 − ρ) s + √ρ w for a smooth field s and
white w. The white part is integrated out, which leaves least squares under each pixel's own
covariance. Gauss-Newton steps on s allow for how the abundances will follow.
"""

from typing import NamedTuple

import numpy as np

from invpriors.studies.mixtures.unmixing.simplex import fcls, solve_bounded

ROUNDS, SOLVER_STEPS = 6, 10
DOUBT = (
    0.01  # is added to each squared abundance in a pixel's covariance, since those are estimates
)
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


WHITE = Smoothness(1)


class Unmixed(NamedTuple):
    """For each pixel: its `abundance` and own `spectra` by material, and −2 log of its evidence.

    `gram` and `pull` are the normal equations of its abundances.
    """

    abundance: np.ndarray
    spectra: np.ndarray
    surprise: np.ndarray
    gram: np.ndarray
    pull: np.ndarray


class SmoothFields:
    """Sums of Gaussians on a lattice that is fixed to the scene, so that tiles agree."""

    def __init__(self, places: Places, smoothness: Smoothness) -> None:
        spacing, bases = SPACING * smoothness.length, []
        for axis in places:
            knots = spacing * np.arange(axis.min() // spacing - 1, axis.max() // spacing + 3)
            offsets = np.arange(axis.min(), axis.max() + 1)[:, None] - knots
            basis = np.exp(-((offsets / smoothness.length) ** 2) / 2)
            bases.append(basis / np.linalg.norm(basis, axis=1, keepdims=True))
        self.rows, self.columns = bases[0] * (1 - smoothness.roughness) ** 0.5, bases[1]
        self.at = tuple(axis - axis.min() for axis in places)
        self.knots = (self.rows.shape[1], self.columns.shape[1])

    def __call__(self, weights: np.ndarray) -> np.ndarray:
        """(knot row, knot column, field) → (pixel, field)."""
        return (self.columns @ np.tensordot(self.rows, weights, 1))[self.at]

    def adjoint(self, values: np.ndarray, power: int = 1) -> np.ndarray:
        grid = np.zeros((len(self.rows), len(self.columns), values.shape[1]), values.dtype)
        grid[self.at] = values
        return np.tensordot(self.rows.T**power, self.columns.T**power @ grid, 1)

    def newton_step(
        self, curvature: np.ndarray, slope: np.ndarray, weights: np.ndarray
    ) -> np.ndarray:
        """For each pixel's `curvature` and downhill `slope`, and standard normal `weights`."""
        blocks = self.adjoint(curvature.reshape(len(slope), -1), 2).reshape(*weights.shape, -1)
        inverse = np.linalg.inv(blocks + np.eye(weights.shape[2]))
        residual, direction, previous = self.adjoint(slope) - weights, 0 * weights, np.inf
        for _ in range(SOLVER_STEPS):  # conjugate gradients
            scaled = np.matvec(inverse, residual)
            size = max(float((scaled * residual).sum()), 1e-200)
            direction, previous = scaled + size / previous * direction, size
            applied = self.adjoint(np.matvec(curvature, self(direction))) + direction
            stride = size / max(float((direction * applied).sum()), 1e-200)
            weights, residual = weights + stride * direction, residual - stride * applied
        return weights


def unmix(
    pixels: np.ndarray,
    places: Places,
    materials: Materials,
    smoothness: Smoothness,
    heard: np.ndarray | None = None,
    rounds: int = ROUNDS,
) -> Unmixed:
    """`pixels` is (pixel, axis). Only those that are `heard` shape the smooth fields."""
    (means, modes, noise), roughness = materials, smoothness.roughness
    fields, variations = SmoothFields(places, smoothness), modes.mT @ modes
    weights, spectra = np.zeros((*fields.knots, modes[..., 0].size)), means
    abundance, smooth = fcls(pixels, means), roughness < 1 and modes.any()
    for round_ in range(-2, rounds + 1 if smooth else 1):
        share = roughness if round_ >= 0 else 1  # at first, nothing is known of the smooth part
        covariance = np.tensordot(share * (abundance**2 + DOUBT), variations, 1)
        covariance += noise**2 * np.eye(pixels.shape[1])
        precision = np.linalg.inv(covariance)
        weighted = spectra @ precision
        gram = weighted @ spectra.mT
        abundance = solve_bounded(gram, np.matvec(weighted, pixels), start=abundance)
        residual = pixels - np.vecmat(abundance, spectra)
        pull = np.matvec(precision, residual)
        if smooth and 0 <= round_ < rounds:
            shares = abundance if heard is None else abundance * heard[:, None]
            jacobian = (shares[..., None, None] * modes).reshape(len(pixels), -1, pixels.shape[1])
            coupling = jacobian @ weighted.mT
            curvature = jacobian @ precision @ jacobian.mT
            curvature -= coupling @ following(gram, abundance > 0) @ coupling.mT
            weights = fields.newton_step(curvature, np.matvec(jacobian, pull), weights)
            spectra = means + np.vecmat(
                fields(weights).reshape(len(pixels), *modes.shape[:2]), modes
            )
    white = roughness * abundance[..., None] * (pull @ variations).swapaxes(0, 1)
    surprise = (residual * pull).sum(axis=1)
    if heard is not None:  # with the abundances integrated out too
        edges = np.diff(np.eye(len(means)), axis=0)
        surprise += sum(np.linalg.slogdet(each)[1] for each in (covariance, edges @ gram @ edges.T))
    return Unmixed(abundance, spectra + white, surprise, gram, np.matvec(weighted, pixels))


def following(gram: np.ndarray, free: np.ndarray) -> np.ndarray:
    """The inverse of `gram` on the moves that keep the sum, and keep zeros at zero."""
    both = free[:, :, None] & free[:, None]
    inverse = np.linalg.inv(gram * both + np.eye(free.shape[1]) * (~free[:, None] + 1e-6)) * both
    sums = inverse.sum(axis=2, keepdims=True)
    return inverse - sums * sums.mT / sums.sum(axis=1, keepdims=True)
