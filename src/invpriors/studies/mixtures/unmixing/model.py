"""A scene's fitted model: what it says of pixels, and its form in a file."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import xarray as xr

from invpriors.errors import InputError
from invpriors.files.netcdf import variable
from invpriors.studies.mixtures.unmixing import neighbours
from invpriors.studies.mixtures.unmixing.adaptive import (
    Materials,
    PixelFit,
    Places,
    Smoothness,
    own_spectra,
    unmix,
)
from invpriors.studies.mixtures.unmixing.pure_pixels import Subspace
from invpriors.studies.mixtures.unmixing.simplex import fcls

UNEXPLAINED = 0.07  # a residual beyond the noise, against the pixel's length or half the usual one
VARIED = 3  # and beyond this many deviations of its materials' spectra
BRIGHTEST = 1.8  # the most light that a mixture may take
UNKNOWN = 0.5  # the deviation of an unexplained pixel's abundances
UNIFORM = 12  # the precision of a share of which nothing is known
IMPURITY = 0.25  # the doubt about an endmember, against how much its material varies
VARIABLES = ("endmember", "model_axis", "model_mode", "model_shade", "model_sample", "model_number")
NUMBERS = ("unit", "sensor_noise", "noise", "roughness", "length", "neighbour_deviation")


class Pixels(NamedTuple):
    """What a model says of each pixel."""

    abundance: np.ndarray  # (pixel, material)
    deviation: np.ndarray  # (pixel, material)
    residual: np.ndarray  # (pixel): its RMS over the bands
    unexplained: np.ndarray  # (pixel)
    spectra: np.ndarray  # (pixel, material, axis)


class SceneModel(NamedTuple):
    """The `endmembers` (material, band), how they vary, and `samples` (material, sample, axis)."""

    endmembers: np.ndarray
    subspace: Subspace
    materials: Materials
    smoothness: Smoothness
    neighbour_deviation: float
    samples: np.ndarray

    def unmix(self, pixels: np.ndarray, places: Places) -> Pixels:
        """Unmix `pixels` (pixel, band)."""
        reduced = self.subspace.reduce(pixels)
        fit = unmix(reduced, places, self.materials, self.smoothness)
        spectra = own_spectra(fit, self.materials, self.smoothness)
        residual = self.residual(pixels, fit.abundance, spectra)
        unexplained = self._unexplained(pixels, reduced, fit)
        fit = neighbours.smoothed(fit, places, self.neighbour_deviation)
        deviation = np.where(unexplained[:, None], UNKNOWN, self._deviation(fit))
        return Pixels(fit.abundance, deviation, residual, unexplained, spectra)

    def residual(self, pixels: np.ndarray, weights: np.ndarray, spectra: np.ndarray) -> np.ndarray:
        """The RMS over the bands of `pixels` less their mixtures of `spectra`."""
        left = pixels - self.subspace.restore(np.vecmat(weights, spectra))
        return np.sqrt(np.vecdot(left, left) / pixels.shape[1])

    def _unexplained(self, pixels: np.ndarray, reduced: np.ndarray, fit: PixelFit) -> np.ndarray:
        """Marks glints, and pixels further from all mixtures than noise and variation allow."""
        means, modes, *_ = self.materials
        squares = np.vecdot(pixels, pixels) / self.subspace.unit**2
        outside = squares - np.vecdot(reduced, reduced)
        across = modes - modes @ np.linalg.pinv(means) @ means
        allowed = UNEXPLAINED**2 * np.maximum(squares, 0.25)
        allowed += 2 * pixels.shape[1] * self.subspace.noise**2
        allowed += VARIED**2 * fit.abundance @ np.square(across).sum(axis=(1, 2))
        left = reduced - fit.weights @ means
        found = (outside + np.vecdot(left, left) > allowed) | (fit.brightness[:, 0] > BRIGHTEST)
        lit = np.vstack([BRIGHTEST * means, 0 * means[:1]])
        left = reduced[found] - fcls(reduced[found], lit) @ lit
        found[found] = outside[found] + np.vecdot(left, left) > allowed[found]
        return found

    def _deviation(self, fit: PixelFit) -> np.ndarray:
        """Laplace's approximation. A weight at its bound is exponential, at its gradient's rate."""
        abundance = fit.abundance
        size = abundance.shape[1]
        gradient = np.matvec(fit.gram, fit.weights) - fit.rhs
        curvature = fit.gram.copy()
        curvature[:, range(size), range(size)] += UNIFORM + gradient**2 * (fit.weights == 0)
        covariance = np.linalg.inv(curvature)
        rows = covariance.sum(axis=2)
        variance = covariance[:, range(size), range(size)] - 2 * abundance * rows
        variance += abundance**2 * rows.sum(axis=1, keepdims=True)
        misfit = np.vecdot(fit.residual, fit.weighted_residual()) / fit.residual.shape[1]
        variance *= np.maximum(misfit, 1)[:, None] / np.maximum(fit.brightness, 0.01) ** 2
        varying = np.linalg.norm(self.materials.modes, axis=(1, 2)).mean()
        return np.sqrt(variance.clip(0) + (IMPURITY * varying) ** 2 * abundance).clip(max=UNKNOWN)

    def variables(self) -> dict[str, xr.Variable]:
        """The `VARIABLES` that hold it."""
        subspace, materials = self.subspace, self.materials
        numbers = [subspace.unit, subspace.noise, materials.noise]
        numbers += [*self.smoothness, self.neighbour_deviation]
        parts = (
            variable("material wavelength", self.endmembers, "mean spectrum, in the cube's units"),
            variable("axis wavelength", subspace.axes, "basis of the signal subspace"),
            variable("material latent axis", materials.modes, "how the material varies"),
            variable("material", materials.shade, "deviation of a pixel's brightness"),
            variable("material sample axis", self.samples, "its purest pixels"),
            variable("number", numbers, ", ".join(NUMBERS)),
        )
        return dict(zip(VARIABLES, parts, strict=True))


def stored_model(stored: xr.Dataset, bands: np.ndarray, source: Path | str) -> SceneModel:
    """The model in a result, on those of its `bands` that are given by their indices."""
    if not set(VARIABLES) <= set(stored.data_vars):
        raise InputError(f"{source} holds no model of unmix. Write one with --save-model.")
    endmembers, axes, modes, shade, samples, numbers = (
        stored[name].to_numpy() for name in VARIABLES
    )
    unit, sensor_noise, noise, roughness, length, deviation = numbers
    own, change = np.linalg.qr(axes[:, bands].T)
    subspace = Subspace(own.T, unit, sensor_noise)
    means = subspace.reduce(endmembers[:, bands])
    materials = Materials(means, modes @ change.T, noise, shade)
    smoothness = Smoothness(roughness, length)
    kept = endmembers[:, bands]
    return SceneModel(kept, subspace, materials, smoothness, deviation, samples @ change.T)
