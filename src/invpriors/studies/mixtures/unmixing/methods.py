"""Every unmixing method under its name, with the weights that validation chooses from."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

import numpy as np

from invpriors.studies.mixtures.unmixing.learning import LATENT, PURE_SHARE, learn
from invpriors.studies.mixtures.unmixing.published import (
    Answer,
    DeepGun,
    corners,
    elmm,
    scaled_clsu,
)
from invpriors.studies.mixtures.unmixing.pure_pixels import Subspace
from invpriors.studies.mixtures.unmixing.simplex import fcls

Weights = Mapping[str, float]
AVERAGED = (0.1, 0.25, 0.5, 0.7, 0.9)  # shares of a material's part of the pixels
VARIATIONS = (1e-4, 1e-3, 3e-3, 1e-2, 3e-2, 1e-1)
GENERATIVE: dict[str, Sequence[float]] = {
    "tie": (1e-4, 1e-3, 1e-2, 1e-1, 1),
    "variation": VARIATIONS,
}
GRIDS: dict[str, dict[str, Sequence[float]]] = {
    "VCA + FCLS": {},
    "averaged + FCLS": {"averaged": AVERAGED},
    "scaled CLSU": {"averaged": AVERAGED},
    "ELMM": {
        "averaged": AVERAGED,
        "tie": (0.01, 0.1, 1, 10, 100),
        "variation": VARIATIONS,
        "smoothing": (0.01, 1, 100),
    },
    "DeepGUn": GENERATIVE,
    "DeepGUn, PCA": GENERATIVE,
    "ours": {},
}
FROM_CORNERS: dict[str, Callable[..., Answer]] = {"ELMM": elmm, "scaled CLSU": scaled_clsu}
PURE_PIXELS, DEEPGUN_LATENT = 100, 2


def solver(
    cube: np.ndarray, materials: int, pure: int | None = None, latent: int | None = None
) -> Callable[[str, Weights], Answer]:
    """Answers for `cube` (y, x, band), in bands. `pure` and `latent` size the priors."""
    pixels = cube.reshape(-1, cube.shape[2])
    subspace = Subspace.of(pixels, materials)
    reduced = subspace.reduce(cube)

    @cache
    def deepgun(linear: bool) -> DeepGun:
        return DeepGun(reduced, materials, pure or PURE_PIXELS, latent or DEEPGUN_LATENT, linear)

    def solve(name: str, weights: Weights) -> Answer:
        if name == "ours":
            share = pure * materials / len(pixels) if pure else PURE_SHARE
            model = learn(cube, materials, latent=latent or LATENT, share=share)
            found = model.unmix(pixels, np.nonzero(np.ones(cube.shape[:2])))
            abundance, spectra = (
                each.reshape(*cube.shape[:2], *each.shape[1:]) for each in found[:2]
            )
            return Answer(
                abundance,
                model.subspace.restore(spectra),
                pure=model.pure,
                endmembers=model.endmembers,
            )
        if name.startswith("DeepGUn"):
            answer = deepgun(name.endswith("PCA"))(**weights)
        else:
            others = dict(weights)
            starts = corners(
                reduced, materials, int(others.pop("averaged", 0) * len(pixels) / materials)
            )
            method = FROM_CORNERS.get(name)
            answer = (
                method(reduced, starts, **others)
                if method
                else Answer(fcls(reduced, starts), starts)
            )
        return answer._replace(spectra=subspace.restore(answer.spectra))

    return solve
