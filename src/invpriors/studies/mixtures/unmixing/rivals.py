"""FCLS, ELMM and DeepGUn with the materials of a fitted model, for `--method`."""

from collections.abc import Callable

import numpy as np
from scipy.ndimage import distance_transform_edt

from invpriors.studies.mixtures.unmixing.adaptive import Places
from invpriors.studies.mixtures.unmixing.deepgun import LATENT, DeepGun, generators
from invpriors.studies.mixtures.unmixing.model import SceneModel
from invpriors.studies.mixtures.unmixing.published import elmm
from invpriors.studies.mixtures.unmixing.simplex import fcls

# As the rule tune_unmixing chose them for the default preset's smooth and rough scenes.
ELMM = (
    {"spectra_weight": 1, "tv": 1e-3, "smoothing": 1},
    {"spectra_weight": 1, "tv": 0.01, "smoothing": 1e-3},
)
DEEPGUN = (
    {"latent_weight": 1e-5, "smoothing": 0.03, "tv": 3e-4},
    {"latent_weight": 1e-3, "smoothing": 1e-5, "tv": 0.01},
)
Method = Callable[[np.ndarray, Places], tuple[np.ndarray, np.ndarray]]


def rival(name: str, model: SceneModel) -> Method:
    """From pixels (pixel, band) and their places to abundances, and spectra in the subspace."""
    means = model.materials.means
    if name == "fcls":
        return lambda pixels, _: (fcls(pixels, model.endmembers), means)
    rough = int(model.smoothness.roughness == 1 and model.materials.modes.any())
    generator = generators(model.samples, means, LATENT) if name == "deepgun" else None

    def on_grid(pixels: np.ndarray, places: Places) -> tuple[np.ndarray, np.ndarray]:
        """Both need whole grids, so a masked pixel takes its nearest neighbour's spectrum."""
        places = tuple(axis - axis.min() for axis in places)
        index = np.full([axis.max() + 1 for axis in places], -1)
        index[places] = np.arange(len(pixels))
        nearest = distance_transform_edt(index < 0, return_distances=False, return_indices=True)
        cube = model.subspace.reduce(pixels)[index[tuple(nearest)]]
        if generator:
            found = DeepGun(cube, means, generator)(**DEEPGUN[rough])
        else:
            found = elmm(cube, means, **ELMM[rough])
        return found.abundance[places], found.spectra[places]

    return on_grid
