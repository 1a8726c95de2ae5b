"""Refine the first test scenes, without noise and at 30 dB, and some strange ones.

Writes error and misfit (seed, snr, stage, scene); noise, covered and false_alarm (seed, snr,
scene); flagged(seed, family, stranger); contradicted(seed, prior, scene); and examples.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.files.rigs import grid_coordinates
from invpriors.physics.noise import add_noise
from invpriors.studies.scattering.language.requests import Prior, Spec
from invpriors.studies.scattering.refining_sensor import RefiningSensor, read_refining_sensor
from invpriors.studies.scattering.scenes.layers import ABSENT, DIGIT, SHAPE
from invpriors.studies.scattering.scenes.outliers import FAMILIES
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scenes.states import states
from invpriors.studies.scattering.scores.evaluation import Trial, load_trials, picture
from invpriors.studies.scattering.scores.outliers import strangers

LEVELS, EXAMPLES = (np.inf, 30), 6
STAGES = ["semantic network", "our network", "Eq. 1", "ours"]


def refine(paper: Trial, sensor: RefiningSensor) -> xr.Dataset:
    own, (_, found) = Trial(sensor.network, paper.data), sensor.refine(paper.fields)
    refined = found.refined
    stages = torch.stack([paper.images, own.images, refined.decoded, refined.image])
    within = (refined.image - own.truth).abs() < 1.645 * refined.deviation
    cells = (own.truth > 0) | (refined.image > 0.1)  # the empty background would be trivial
    covered = (within & cells).sum(dim=(1, 2)) / cells.sum(dim=(1, 2))
    numbers = {
        "error": variable("stage scene", [*map(own.error, stages)], "normalised MSE"),
        "misfit": variable("stage scene", [*map(own.misfit, stages)], "relative misfit"),
        "noise": variable("scene", refined.noise.cpu(), "estimated relative noise"),
        "covered": variable("scene", covered.cpu(), "objects' cells within 1.645 deviations"),
        "false_alarm": variable("scene", 1.0 * found.strange.cpu(), "flagged as strange"),
        "image": picture("stage example", stages[:, :EXAMPLES], "as reconstructed"),
        "deviation": variable("example y x", refined.deviation[:EXAMPLES].cpu(), "its deviation"),
    }
    return xr.Dataset(numbers, {"stage": STAGES})


def contradictions(trial: Trial, sensor: RefiningSensor) -> np.ndarray:
    """(prior, scene), under a prior that names the true digit, or another."""
    flagged, scenes = np.full((2, len(trial.scenes)), np.nan), trial.scenes
    for row, named in enumerate((scenes.kind[:, DIGIT], scenes.substitute[:, DIGIT])):
        for digit in set(named.tolist()) - {ABSENT}:
            allowed = tuple(Spec(frozenset([digit])).matches(DIGIT))
            prior = Prior((allowed, (True,) * len(states(SHAPE))))
            flagged[row, named == digit] = sensor.contradicted(
                trial.fields[named == digit], prior
            ).cpu()
    return flagged


def measure(paper: Trial, sensor: RefiningSensor, settings: job.Settings) -> xr.Dataset:
    noisy = [add_noise(paper.fields, snr, torch.Generator().manual_seed(1)) for snr in LEVELS]
    numbers = xr.concat([refine(paper.measuring(y), sensor) for y in noisy], "snr")
    images, fields = strangers(sensor.network, settings, "test", settings["flag_scenes"])
    found = [sensor.refine(each)[1] for each in fields]
    return numbers.assign(
        flagged=variable("family stranger", [1.0 * f.strange.cpu() for f in found], "as strange"),
        contradicted=variable("prior scene", contradictions(paper, sensor), "the prior is flagged"),
        strange_image=picture("family", torch.stack([f.refined.image[0] for f in found]), "found"),
        strange_truth=picture("family", images[:, 0], "of the first strange scene"),
        truth=picture("example", paper.truth[:EXAMPLES], "of the first test scenes"),
    )


def main(
    sentence: list[Path],
    objects: list[Path],
    refiners: list[Path],
    detectors: list[Path],
    scenes: list[Path],
    settings: job.Settings,
    output: Path,
) -> None:
    data, device = read_scene_set(scenes, limit=settings["refined_scenes"]), settings["device"]
    trials = (load_trials(models, data, device) for models in (sentence, objects))
    parts = [
        measure(paper, read_refining_sensor(own.network, *paths), settings)
        for paper, own, *paths in zip(*trials, refiners, detectors, strict=True)
    ]
    labels = {"family": list(FAMILIES), "prior": ["right", "wrong"]}
    coordinates = {"snr": variable("snr", LEVELS, "SNR", "dB"), **grid_coordinates(data.grid)}
    netcdf.write(xr.concat(parts, "seed").assign_coords(labels | coordinates), output, settings)


if __name__ == "__main__":
    job.run(main)
