"""What α₀ and Δα each decide, on the test scenes that hold a digit alone.

Writes the variables of `code_roles` for each seed; and for the first a t-SNE map of Δα with decoded
landmarks.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr
from sklearn.cluster import KMeans
from sklearn.manifold import TSNE

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.studies.scattering.language.descriptions import description
from invpriors.studies.scattering.scenes.layers import ABSENT, DIGIT, SHAPE
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.evaluation import Evaluation, evaluate, over_seeds, picture
from invpriors.studies.scattering.scores.judge import Judge
from invpriors.studies.scattering.scores.probes import code_roles

LANDMARKS = 5
FIXED_PRIORS = [((digit, 1), (ABSENT, ABSENT)) for digit in (0, 3, 7)]


def map_residuals(test: Evaluation, seed: int) -> xr.Dataset:
    """Landmark 0 is Δα = 0; the others lie nearest to the centres of a k-means of the map.

    They are taken from the half of the scenes that are reconstructed better.
    """
    residuals = torch.cat([0 * test.codes.residual[:1], test.codes.residual])
    tsne = TSNE(perplexity=min(30, len(residuals) / 3), random_state=seed)
    places = tsne.fit_transform(residuals.flatten(1).cpu().numpy())
    centres = KMeans(LANDMARKS, n_init=4, random_state=seed).fit_transform(places[1:])
    errors = test.error(test.images)
    centres[errors > np.median(errors)] = np.inf
    landmarks = [0, *(1 + centres.argmin(axis=0))]
    priors = [test.described([facts] * len(landmarks)) for facts in FIXED_PRIORS]
    images = torch.stack([test.decode(prior, residuals[landmarks]) for prior in priors])
    numbers = {
        "place": variable("scene axis", places[1:], "t-SNE of the residual"),
        "digit": variable("scene", test.scenes.kind[:, DIGIT], "the true digit"),
        "landmark_place": variable("landmark axis", places[landmarks], "t-SNE of the residual"),
        "landmark_image": picture("prior landmark", images, "decoded with a fixed prior"),
    }
    return xr.Dataset(numbers, {"prior": [*map(description, FIXED_PRIORS)]})


def main(
    models: list[Path], judge: Path, scenes: list[Path], settings: job.Settings, output: Path
) -> None:
    data = read_scene_set(scenes)
    data = data[np.flatnonzero(~data.scenes.present[:, SHAPE])[: settings["probe_scenes"]]]
    tests = evaluate(models, data, settings["device"])
    classifier = read_model(judge, Judge, tests[0].network.device)
    numbers = over_seeds(code_roles, tests, classifier)
    netcdf.write(numbers.merge(map_residuals(tests[0], settings["seed"])), output, settings)


if __name__ == "__main__":
    job.run(main)
