"""The outlines of conductors, fitted to their fields from the lowest frequency up."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from contourpy import contour_generator
from PIL import Image, ImageDraw
from scipy.linalg import block_diag
from scipy.ndimage import gaussian_filter1d

from invpriors.physics.conductors import conductor_fields, tangents, turning_angles
from invpriors.physics.geometry import Grid, Rig

Outlines = list[np.ndarray]  # each is points x + jy, counter-clockwise
POINTS_PER_WAVELENGTH, LEAST_POINTS, MOST_POINTS = 16, 32, 600
FIRST_STEPS, HOP_STEPS, LAST_STEPS = 20, 6, 9
WINDOW = 3  # the frequencies that each hop fits
MOST_ANTENNAS = 72, 360  # transmitters and receivers; more are thinned out
LONGEST_MOVE = 0.05  # of a step, in wavelengths
SMOOTHING = 1.5  # of a step, in points along the outline
PERIMETER_WEIGHT = 0.02  # for each wavelength, against the squared misfit so far
DAMPINGS = (0.003, 0.03, 0.3)  # that a step tries in turn, relative to the largest curvature
RASTER = 256, 8  # the cells on which outlines merge and untangle, and the samples along each


class _Fit(NamedTuple):
    """Outlines, with rᴴr, Jᴴr and JᴴJ of their relative residual r and its Jacobian J."""

    outlines: Outlines
    squared_misfit: float
    gradient: np.ndarray
    gram: np.ndarray

    def cost(self, weight: float) -> float:
        perimeter = sum(np.abs(tangents(each)).sum() for each in self.outlines)
        return self.squared_misfit / 2 + weight * perimeter


def find_conductors(
    image: np.ndarray, rigs: Sequence[Rig], fields: np.ndarray, size: float, to_beat: float
) -> tuple[Outlines, np.ndarray] | None:
    """Outlines and their misfit at each frequency, from the lowest one's `image` of |χ| (y, x).

    It is None unless they fit that frequency with a misfit below `to_beat`. `fields` is
    (frequency, transmitter, receiver), with NaN in gaps.
    """
    if not (outlines := outlines_of(image, Grid.square(len(image), size))):
        return None
    out, back = (
        slice(None, None, -(-n // most))
        for n, most in zip(fields.shape[1:], MOST_ANTENNAS, strict=True)
    )
    rigs = [replace(r, transmitters=r.transmitters[out], receivers=r.receivers[back]) for r in rigs]
    fields = fields[:, out, back]
    outlines = fit_outlines(outlines, rigs[:1], fields[:1], size, FIRST_STEPS)
    if not misfits_of(outlines, rigs[:1], fields[:1])[0] < to_beat:
        return None
    for end in range(2, len(rigs) + 1):
        bands = slice(max(end - WINDOW, 0), end)
        outlines = fit_outlines(outlines, rigs[bands], fields[bands], size, HOP_STEPS)
    outlines = fit_outlines(outlines, rigs, fields, size, LAST_STEPS)
    return outlines, misfits_of(outlines, rigs, fields)


def outlines_of(image: np.ndarray, grid: Grid) -> Outlines:
    """The outer boundaries of the regions where `image` (y, x) is above half of its peak."""
    padded = Grid(grid.rows + 2, grid.columns + 2, grid.step, grid.centre_y, grid.centre_x)
    generator = contour_generator(padded.x, padded.y, np.pad(image, 1))
    lines = [np.asarray(line)[:-1] @ np.array([1, 1j]) for line in generator.lines(image.max() / 2)]
    return [line for line in lines if (line.conj() * tangents(line)).imag.sum() > 2 * grid.step**2]


def covered(outlines: Outlines, grid: Grid) -> np.ndarray:
    """The share of each cell (y, x) that lies inside the outlines."""
    samples = RASTER[1]
    picture = Image.new("L", (samples * grid.columns, samples * grid.rows))
    for outline in outlines:
        places = samples * ((outline - grid.x[0] - 1j * grid.y[0]) / grid.step + 0.5 + 0.5j)
        ImageDraw.Draw(picture).polygon([(each.real, each.imag) for each in places], 255)
    return np.asarray(picture.reduce(samples)) / 255


def misfits_of(outlines: Outlines, rigs: Sequence[Rig], fields: np.ndarray) -> np.ndarray:
    """The relative misfit at each frequency of `fields` (frequency, transmitter, receiver)."""
    residuals = (_linearized(outlines, *band)[0] for band in zip(rigs, fields, strict=True))
    return np.array([np.linalg.norm(each) if len(each) else np.nan for each in residuals])


def fit_outlines(
    outlines: Outlines, rigs: Sequence[Rig], fields: np.ndarray, size: float, steps: int
) -> Outlines:
    """Gauss-Newton `steps` on `fields` (frequency, transmitter, receiver), which are NaN in gaps.

    A penalty on the perimeter follows the misfit. Outlines may merge or split.
    They stay within the square of `size`.
    """
    wavelength = 2 * np.pi / abs(rigs[-1].background_wavenumber)
    raster = Grid.square(RASTER[0], size)

    def linearized(outlines: Outlines) -> _Fit:
        outlines = evenly_spaced(outlines, wavelength)
        sums: list[Any] = [0, 0, 0]
        for band in zip(rigs, fields, strict=True):
            residual, jacobian = _linearized(outlines, *band)
            pairs = ((residual, residual), (jacobian, residual), (jacobian, jacobian))
            sums = [old + (a.conj().T @ b).real for old, (a, b) in zip(sums, pairs, strict=True)]
        return _Fit(outlines, *sums)

    fit = linearized(outlines)
    for _ in range(steps):
        outlines = fit.outlines
        weight = PERIMETER_WEIGHT * fit.squared_misfit / wavelength
        points = np.concatenate(outlines)
        normals = -1j * np.concatenate([*map(tangents, outlines)])
        normals /= np.abs(normals)
        smooth = block_diag(*(_smoothing(len(each)) for each in outlines))
        turns = np.concatenate([*map(turning_angles, outlines)])  # the perimeter's gradient
        gradient = smooth @ (fit.gradient - weight * turns)
        curvatures, axes = np.linalg.eigh(smooth @ fit.gram @ smooth)
        longest = LONGEST_MOVE * wavelength
        for damping in DAMPINGS:
            move = smooth @ axes @ (gradient @ axes / (curvatures + damping * curvatures[-1]))
            move *= longest / max(longest, np.abs(move).max())
            moved = np.split(points + move * normals, np.cumsum([*map(len, outlines)])[:-1])
            if untangled := outlines_of(covered(moved, raster), raster):
                trial = linearized(untangled)
                if trial.cost(weight) < fit.cost(weight):
                    fit = trial
                    break
        else:
            break
    return fit.outlines


def _linearized(outlines: Outlines, rig: Rig, measured: np.ndarray) -> tuple[np.ndarray, ...]:
    """The residual (pair,) and the Jacobian (pair, point), relative to the measurements' norm."""
    known = np.isfinite(measured)
    simulated, derivative = conductor_fields(rig, outlines)
    norm = np.linalg.norm(measured[known]) or 1
    return (measured - simulated)[known] / norm, derivative[known] / norm


def _smoothing(count: int) -> np.ndarray:
    return gaussian_filter1d(np.eye(count), SMOOTHING, mode="wrap")


def evenly_spaced(outlines: Outlines, wavelength: float) -> Outlines:
    """The same outlines, with as many points as `wavelength` needs."""
    closed = [np.append(outline, outline[0]) for outline in outlines]
    along = [np.append(0, np.cumsum(np.abs(np.diff(each)))) for each in closed]
    spacing = max(wavelength / POINTS_PER_WAVELENGTH, sum(each[-1] for each in along) / MOST_POINTS)
    counts = [max(LEAST_POINTS, round(each[-1] / spacing)) for each in along]
    return [
        np.interp(np.arange(count) * own[-1] / count, own, points)
        for count, own, points in zip(counts, along, closed, strict=True)
    ]
