"""Trials of spectrum cartography against interpolators, whose settings validation chooses."""

from functools import cache, partial
from typing import NamedTuple

import numpy as np
import xarray as xr

from invpriors.evaluation.tuning import tune
from invpriors.files.netcdf import Settings, variable
from invpriors.studies.mixtures.radio.cartography import RadioMap, interpolate, map_emitters
from invpriors.studies.mixtures.radio.loss_fields import LossFields
from invpriors.studies.mixtures.radio.scenes import RadioWorld
from invpriors.studies.mixtures.unmixing.pure_pixels import unit_length
from invpriors.studies.mixtures.unmixing.scores import angles, best_order

SLACKS, POWERS = (1e-5, 1e-4, 1e-3, 1e-2, 1e-1), (0, 0.25, 0.5, 1)
GRIDS = {
    "thin-plate splines": {"power": POWERS, "slack": SLACKS},
    "kriging": {"power": POWERS, "slack": SLACKS, "length": (3, 10, 30, 100)},
}
METHODS = ["ours", *GRIDS, "splines of the plain power", "better interpolator"]


class Survey(NamedTuple):
    fields: np.ndarray
    spectra: np.ndarray
    seen: np.ndarray
    samples: np.ndarray

    def error(self, found: np.ndarray) -> float:
        truth = self.fields.T @ self.spectra
        return float(np.square(found - truth).sum() / np.square(truth).sum())


class RadioTrial:
    def __init__(self, world: RadioWorld, options: Settings, seed: int) -> None:
        self.world, self.options, self.seed = world, options, seed
        examples = world.loss_fields(options["examples"], np.random.default_rng([seed, 2]))
        self.prior = LossFields.fit(world.cells, *examples)
        self.weights, self.solved = cache(self._weights), cache(self._solved)

    def surveys(self, split: str, share: float) -> list[Survey]:
        drawn = []
        for number in range(self.options[split]):
            random = np.random.default_rng([self.seed, ("validation", "test").index(split), number])
            fields, spectra = self.world.draw(random)
            seen = random.permutation(fields.shape[1])[
                : max(round(share * fields.shape[1]), 2 * len(fields))
            ]
            noise = np.exp(
                self.options["noise"] * random.normal(size=(len(seen), self.world.bands))
            )
            drawn.append(Survey(fields, spectra, seen, fields[:, seen].T @ spectra * noise))
        return drawn

    def _solved(self, share: float) -> list[tuple[Survey, RadioMap]]:
        """Each test survey, with our map."""
        return [
            (each, map_emitters(self.prior, *each[2:], self.world.emitters, self.options["noise"]))
            for each in self.surveys("test", share)
        ]

    def _interpolated(
        self, method: str, surveys: list[Survey], weights: dict[str, float]
    ) -> list[float]:
        return [
            each.error(interpolate(method, self.world.cells, each.seen, each.samples, **weights))
            for each in surveys
        ]

    def _weights(self, method: str, share: float) -> dict[str, float]:
        errors = partial(self._interpolated, method, self.surveys("validation", share))
        return tune(GRIDS[method], lambda weights: float(np.mean(errors(weights))))

    def errors(self, share: float) -> np.ndarray:
        """(scene, method)."""
        surveys = self.surveys("test", share)
        ours = [each.error(map_.fields.T @ map_.spectra) for each, map_ in self.solved(share)]
        tuned = [
            self._interpolated(method, surveys, self.weights(method, share)) for method in GRIDS
        ]
        plain = self._interpolated("thin-plate splines", surveys, {"power": 1, "slack": 1e-3})
        return np.array([ours, *tuned, plain, min(tuned, key=sum)]).T

    def example(self, share: float) -> dict[str, xr.Variable]:
        """The first test scene, and how well all scenes' spectra are found."""
        pairs = []
        for survey, found in self.solved(share):
            unit = [unit_length(each).T[None] for each in (found.spectra, survey.spectra)]
            order = best_order(*unit)
            scales = survey.spectra.sum(axis=1, keepdims=True) / found.spectra[order].sum(
                axis=1, keepdims=True
            )
            pairs.append(
                (
                    survey,
                    RadioMap(
                        found.fields[order] / scales, found.spectra[order] * scales, found.costs
                    ),
                )
            )
        (survey, found), side = pairs[0], (self.world.size,) * 2
        maps = [each.fields.T @ each.spectra for each in (survey, found)]
        maps += [
            interpolate(
                name, self.world.cells, survey.seen, survey.samples, **self.weights(name, share)
            )
            for name in GRIDS
        ]
        sampled = np.full(len(self.world.cells), np.nan)
        sampled[survey.seen] = survey.samples.sum(axis=1)
        totals = np.reshape(
            [maps[0].sum(axis=1), sampled, *(each.sum(axis=1) for each in maps[1:])], (-1, *side)
        )
        return {
            "power": variable(
                "panel y x", totals, "over all bands: truth, samples, then each method"
            ),
            "field": variable(
                "side emitter y x",
                np.reshape([survey.fields, found.fields], (2, -1, *side)),
                "true, found",
            ),
            "spectrum": variable(
                "side emitter band", [survey.spectra, found.spectra], "true, found"
            ),
            "angle": variable(
                "seed scene",
                [[angles(a.spectra, b.spectra).mean() for a, b in pairs]],
                "of the spectra",
                "rad",
            ),
        }
