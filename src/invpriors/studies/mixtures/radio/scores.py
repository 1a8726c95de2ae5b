"""Spectrum cartography against interpolators, whose settings validation chooses."""

from functools import partial

import numpy as np
import xarray as xr

from invpriors.evaluation.tuning import LogGrid, Method
from invpriors.files.netcdf import Settings, variable
from invpriors.studies.mixtures.radio.cartography import interpolate, map_emitters
from invpriors.studies.mixtures.radio.loss_fields import LossFields
from invpriors.studies.mixtures.radio.scenes import RadioMap, RadioScene, RadioSimulator
from invpriors.studies.mixtures.unmixing.pure_pixels import unit_length
from invpriors.studies.mixtures.unmixing.scores import angles, best_order


def _error(power: np.ndarray, scene: RadioScene) -> float:
    truth = scene.truth.power
    return float(np.square(power - truth).sum() / np.square(truth).sum())


def _errors(cells: np.ndarray, scenes: list[RadioScene], **weights: float) -> list[float]:
    return [_error(interpolate(cells, scene, **weights), scene) for scene in scenes]


SPLINES = {"power": LogGrid(0.25, 2), "smoothing": LogGrid(1e-3, 10)}
KRIGING = SPLINES | {"length": LogGrid(30)}
TUNED = {"thin-plate splines": Method(_errors, SPLINES), "kriging": Method(_errors, KRIGING)}
METHODS = ["ours", *TUNED, "splines of the plain power", "better interpolator"]


def _aligned(found: RadioMap, truth: RadioMap) -> RadioMap:
    """With its emitters in the true order, and its spectra at the true scale."""
    order = best_order(*(unit_length(each.spectra).T[None] for each in (found, truth)))
    scales = (truth.spectra.sum(axis=1) / found.spectra[order].sum(axis=1))[:, None]
    return RadioMap(found.fields[order] / scales, found.spectra[order] * scales)


def compare(
    simulator: RadioSimulator, prior: LossFields, share: float, options: Settings, seed: int
) -> xr.Dataset:
    """The error of each of `METHODS` from a `share` of the cells, and the first scene."""
    draw = partial(simulator.draw, share, options["noise"])
    validation = [draw([seed, 0, number]) for number in range(options["validation"])]
    test = [draw([seed, 1, number]) for number in range(options["test"])]
    cells = simulator.cells
    chosen = [method.tuned(sum, cells, validation) for method in TUNED.values()]
    tuned = [_errors(cells, test, **weights) for weights in chosen]
    plain = _errors(cells, test, power=1, smoothing=1e-3)
    found = [map_emitters(prior, each, simulator.emitters, options["noise"]) for each in test]
    found = [_aligned(own, each.truth) for own, each in zip(found, test, strict=True)]
    ours = [_error(own.power, each) for own, each in zip(found, test, strict=True)]
    table = np.transpose([ours, *tuned, plain, min(tuned, key=sum)])
    others = [_error(found[n - 1].power, each) for n, each in enumerate(test)]
    spectra = np.array([[each.truth.spectra for each in test], [own.spectra for own in found]])

    first = test[0]
    sampled = np.full_like(first.truth.power, np.nan)
    sampled[first.seen] = first.samples
    maps = [first.truth.power, sampled, found[0].power]
    maps += [interpolate(cells, first, **weights) for weights in chosen]
    square = (-1, simulator.size, simulator.size)
    power = np.sum(maps, axis=2).reshape(square)
    fields = [each.fields.reshape(square) for each in (first.truth, found[0])]
    numbers = {
        "error": variable("seed scene method", [table], "‖error‖² / ‖map‖²"),
        "control_error": variable("seed scene", [others], "ours, from another scene's samples"),
        "angle": variable("seed scene", [angles(*spectra).mean(axis=1)], "of the spectra", "rad"),
        "power": variable("panel y x", power, "over all bands: truth, samples, then each method"),
        "field": variable("side emitter y x", fields, "true, found"),
        "spectrum": variable("side emitter band", spectra[:, 0], "true, found"),
    }
    return xr.Dataset(numbers, {"method": METHODS})
