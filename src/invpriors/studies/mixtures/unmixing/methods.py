"""Every unmixing method under its name, with the weights that validation chooses from."""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np

from invpriors.evaluation.tuning import LogGrid, Method, centred, tune
from invpriors.files import netcdf
from invpriors.studies.mixtures.unmixing.deepgun import LATENT as DEEPGUN_LATENT
from invpriors.studies.mixtures.unmixing.deepgun import DeepGun, generators
from invpriors.studies.mixtures.unmixing.learning import LATENT, PURE_SHARE, learn
from invpriors.studies.mixtures.unmixing.published import (
    Unmixing,
    elmm,
    purest_pixels,
    vca_endmembers,
)
from invpriors.studies.mixtures.unmixing.pure_pixels import Subspace
from invpriors.studies.mixtures.unmixing.scenes import SpectralScene
from invpriors.studies.mixtures.unmixing.scores import nrmse
from invpriors.studies.mixtures.unmixing.simplex import fcls, scaled_clsu

FEWEST = 10  # pixels that train a generator


class Unmixer:
    """The methods on one `cube` (y, x, band), each with its spectra in the `subspace`.

    `pure` is the number of pixels that a material's generator is fitted to, and `latent` its size.
    """

    def __init__(
        self, cube: np.ndarray, materials: int, pure: int | None = None, latent: int | None = None
    ) -> None:
        self.cube = cube
        self.pixels = cube.reshape(-1, cube.shape[2])
        self.materials = materials
        self.subspace = Subspace.of(self.pixels, materials)
        self.reduced = self.subspace.reduce(cube)
        share = pure * materials / len(self.pixels) if pure else PURE_SHARE
        self._learn = partial(learn, cube, materials, latent=latent or LATENT, share=share)
        self._pure = pure
        self._latent = latent or DEEPGUN_LATENT
        self._fit_deepgun = cache(self._trained_deepgun)

    def _count(self, share: float) -> int:
        return int(share * len(self.pixels) / self.materials)

    def _endmembers(self, averaged: float) -> np.ndarray:
        return vca_endmembers(self.reduced, self.materials, self._count(averaged))

    def _trained_deepgun(self, averaged: float, pure: int) -> tuple[DeepGun, np.ndarray]:
        pixels = self.reduced.reshape(len(self.pixels), -1)
        chosen = purest_pixels(pixels, self.materials, max(pure, FEWEST))
        start = self._endmembers(averaged)
        return DeepGun(self.reduced, start, generators(pixels[chosen], start, self._latent)), chosen

    def _fcls(self, averaged: float = 0) -> Unmixing:
        endmembers = self._endmembers(averaged)
        return Unmixing(fcls(self.reduced, endmembers), endmembers)

    def _scaled_clsu(self, averaged: float) -> Unmixing:
        endmembers = self._endmembers(averaged)
        abundance, brightness = scaled_clsu(self.reduced, endmembers)
        return Unmixing(abundance, brightness[..., None] * endmembers)

    def _elmm(self, averaged: float, **weights: float) -> Unmixing:
        return elmm(self.reduced, self._endmembers(averaged), **weights)

    def _deepgun(self, averaged: float, trained: float, **weights: float) -> Unmixing:
        method, chosen = self._fit_deepgun(averaged, self._pure or self._count(trained))
        return method(**weights)._replace(pure=list(chosen))

    def _ours(self) -> Unmixing:
        model, pure = self._learn()
        shape = self.cube.shape[:2]
        y, x = np.nonzero(np.ones(shape))
        found = model.unmix(self.pixels, (y - shape[0] // 2, x - shape[1] // 2))
        spectra = self.subspace.reduce(model.subspace.restore(found.spectra))
        abundance, spectra = (x.reshape(*shape, *x.shape[1:]) for x in (found.abundance, spectra))
        return Unmixing(abundance, spectra, pure=pure, endmembers=model.endmembers)

    def __call__(self, name: str, weights: dict[str, float]) -> Unmixing:
        """The result of the method `name` of `METHODS`, with its spectra in bands."""
        found = METHODS[name](self, **weights)
        return found._replace(spectra=self.subspace.restore(found.spectra))


# `averaged` and `trained` are shares of a material's part of the pixels.
AVERAGED = {"averaged": LogGrid(0.7, 1.25)}
TV = {"tv": LogGrid(1e-3)}
ELMM = AVERAGED | TV | {"spectra_weight": LogGrid(1, 10), "smoothing": LogGrid(1, 10)}
DEEPGUN = {"latent_weight": LogGrid(1e-4, 10), "tv": LogGrid(3e-4), "trained": LogGrid(0.7, 1.5)}
METHODS = {
    "VCA + FCLS": Method(Unmixer._fcls),
    "averaged + FCLS": Method(Unmixer._fcls, AVERAGED),
    "scaled CLSU": Method(Unmixer._scaled_clsu, AVERAGED),
    "ELMM": Method(Unmixer._elmm, ELMM),
    "DeepGUn, no smoothing": Method(partial(Unmixer._deepgun, smoothing=0), DEEPGUN),
    "DeepGUn": Method(Unmixer._deepgun, {"smoothing": LogGrid(0.03)} | DEEPGUN),
    "ours": Method(Unmixer._ours),
}


Case = tuple[Unmixer, Callable[[Unmixing], float]]  # a validation scene, and a result's error
Weights = dict[str, dict[str, float]]


def best_weights(names: Iterable[str], cases: Sequence[Case], near: Weights) -> Weights:
    """The weights of least error for each method, searched from those `near`, if it has any.

    DeepGUn gets the start of its strongest rival, ELMM, which must come before it in `names`.
    """
    chosen: Weights = {}

    def error(name: str, start: dict[str, float], weights: dict[str, float]) -> float:
        return sum(score(unmix(name, start | weights)) for unmix, score in cases)

    for name in names:
        start = {"averaged": chosen["ELMM"]["averaged"]} if name.startswith("DeepGUn") else {}
        grids = centred(METHODS[name].grids, near[name]) if near else METHODS[name].grids
        chosen[name] = start | tune(grids, partial(error, name, start))
    return chosen


def simulated_case(scene: SpectralScene, **sizes: int) -> Case:
    """The methods on `scene`, scored by their abundances' NRMSE."""
    unmix = Unmixer(scene.cube, scene.abundance.shape[2], **sizes)
    return unmix, lambda found: nrmse(found.abundance, scene.abundance)


def read_weights(path: Path) -> Weights:
    """Each method's weights, as tune_unmixing.py wrote them."""
    return netcdf.read(path)["weights"].to_series().map(json.loads).to_dict()
