"""Every unmixing method under its name, with the weights that validation chooses from."""

import json
from functools import cache, partial
from pathlib import Path

import numpy as np

from invpriors.evaluation.tuning import Method
from invpriors.files import netcdf
from invpriors.studies.mixtures.unmixing.learning import LATENT, PURE_SHARE, learn
from invpriors.studies.mixtures.unmixing.published import DeepGun, Unmixing, elmm, vca_endmembers
from invpriors.studies.mixtures.unmixing.pure_pixels import Subspace
from invpriors.studies.mixtures.unmixing.simplex import fcls, scaled_clsu

DEEPGUN_PURE, DEEPGUN_LATENT = 100, 2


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
        self.subspace = Subspace(self.pixels, materials)
        self.reduced = self.subspace.reduce(cube)
        share = pure * materials / len(self.pixels) if pure else PURE_SHARE
        self._learn = partial(learn, cube, materials, latent=latent or LATENT, share=share)
        sizes = (pure or DEEPGUN_PURE, latent or DEEPGUN_LATENT)
        self._fit_deepgun = cache(partial(DeepGun, self.reduced, materials, *sizes))

    def _endmembers(self, averaged: float) -> np.ndarray:
        count = int(averaged * len(self.pixels) / self.materials)
        return vca_endmembers(self.reduced, self.materials, count)

    def _fcls(self, averaged: float = 0) -> Unmixing:
        endmembers = self._endmembers(averaged)
        return Unmixing(fcls(self.reduced, endmembers), endmembers)

    def _scaled_clsu(self, averaged: float) -> Unmixing:
        endmembers = self._endmembers(averaged)
        abundance, brightness = scaled_clsu(self.reduced, endmembers)
        return Unmixing(abundance, brightness[..., None] * endmembers)

    def _elmm(self, averaged: float, **weights: float) -> Unmixing:
        return elmm(self.reduced, self._endmembers(averaged), **weights)

    def _deepgun(self, latent_weight: float, tv: float, linear: bool = False) -> Unmixing:
        return self._fit_deepgun(linear)(latent_weight, tv)

    def _ours(self) -> Unmixing:
        model = self._learn()
        found = model.unmix(self.pixels, np.nonzero(np.ones(self.cube.shape[:2])))
        abundance, spectra = (x.reshape(*self.cube.shape[:2], *x.shape[1:]) for x in found)
        return Unmixing(abundance, spectra, pure=model.pure, endmembers=model.endmembers)

    def __call__(self, name: str, weights: dict[str, float]) -> Unmixing:
        """The result of the method `name` of `METHODS`, with its spectra in bands."""
        found = METHODS[name](self, **weights)
        return found._replace(spectra=self.subspace.restore(found.spectra))


AVERAGED = {"averaged": (0.1, 0.25, 0.5, 0.7, 0.9)}  # shares of a material's part of the pixels
TV = (1e-4, 1e-3, 3e-3, 1e-2, 3e-2, 1e-1)
ELMM = {"spectra_weight": (0.01, 0.1, 1, 10, 100), "tv": TV, "smoothing": (0.01, 1, 100)}
DEEPGUN = {"latent_weight": (1e-4, 1e-3, 1e-2, 1e-1, 1), "tv": TV}
METHODS = {
    "VCA + FCLS": Method(Unmixer._fcls),
    "averaged + FCLS": Method(Unmixer._fcls, AVERAGED),
    "scaled CLSU": Method(Unmixer._scaled_clsu, AVERAGED),
    "ELMM": Method(Unmixer._elmm, AVERAGED | ELMM),
    "DeepGUn": Method(Unmixer._deepgun, DEEPGUN),
    "DeepGUn, PCA": Method(partial(Unmixer._deepgun, linear=True), DEEPGUN),
    "ours": Method(Unmixer._ours),
}


def read_weights(path: Path) -> dict[str, dict[str, float]]:
    """Each method's weights, as tune_unmixing.py wrote them."""
    return netcdf.read(path)["weights"].to_series().map(json.loads).to_dict()
