"""Refine the first test scenes, without noise and at 30 dB, and some outliers.

Writes error and misfit (seed, snr, stage, scene); noise, covered, digit_named and false_alarm
(seed, snr, scene); flagged(seed, family, stranger); contradicted(seed, prior, scene); and examples.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.files.rigs import grid_coordinates
from invpriors.studies.scattering.language.captions import caption_scenes
from invpriors.studies.scattering.language.requests import SceneKnowledge, Spec
from invpriors.studies.scattering.refined_sensor import read_refined_sensor
from invpriors.studies.scattering.refinement.solver import Refined, Refinement
from invpriors.studies.scattering.scenes.layers import ABSENT, DIGIT, SHAPE
from invpriors.studies.scattering.scenes.outliers import FAMILIES, simulate_outliers
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scenes.states import state_number, states
from invpriors.studies.scattering.scores.evaluation import Evaluation, evaluate, picture
from invpriors.studies.scattering.sensor import Sensor, Transmission

LEVELS = (np.inf, 30)
EXAMPLES = 6
STAGES = ["semantic network", "our network", "Eq. 1", "ours"]


def refine(sensor: Sensor, fields: torch.Tensor) -> tuple[Refined, torch.Tensor, Transmission]:
    sent = sensor.encode(fields)
    assert sent.refined is not None and sent.outlier is not None
    return sent.refined, sent.outlier.float(), sent


def score(paper: Evaluation, sensor: Sensor) -> xr.Dataset:
    own = Evaluation(sensor.network, paper.data)
    refined, flagged, sent = refine(sensor, paper.fields)
    gain = torch.ones(len(paper.fields), sensor.network.slots)
    solved = Refinement(sensor.network)(paper.fields, own.codes, gain).image
    stages = torch.stack([paper.images, own.images, solved, refined.image])
    captions, _, fitting = caption_scenes([belief.numpy() for belief in sent.beliefs])
    truths = state_number(paper.scenes.kind, paper.scenes.band)[:, DIGIT]
    named = fitting[DIGIT][np.arange(len(truths)), truths] & ["digit-" in text for text in captions]
    within = (refined.image - own.truth).abs() < 1.645 * refined.deviation
    cells = (own.truth > 0) | (refined.image > 0.1)  # the empty background would be trivial
    covered = (within & cells).sum(dim=(1, 2)) / cells.sum(dim=(1, 2))
    numbers = {
        "error": variable("stage scene", [*map(own.error, stages)], "normalised MSE"),
        "misfit": variable("stage scene", [*map(own.misfit, stages)], "relative misfit"),
        "noise": variable("scene", refined.noise.cpu(), "estimated relative noise"),
        "covered": variable("scene", covered.cpu(), "objects' cells within 1.645 deviations"),
        "digit_named": variable("scene", np.where(truths > 0, named, np.nan), "and rightly"),
        "false_alarm": variable("scene", flagged, "flagged as strange"),
        "image": picture("stage example", stages[:, :EXAMPLES], "as reconstructed"),
        "deviation": variable("example y x", refined.deviation[:EXAMPLES].cpu(), "its deviation"),
    }
    return xr.Dataset(numbers, {"stage": STAGES})


def contradictions(test: Evaluation, sensor: Sensor) -> np.ndarray:
    """Which scenes are flagged (prior, scene), under a prior that names their digit, or another."""
    flagged = np.full((2, len(test.scenes)), np.nan)
    for row, named in enumerate((test.scenes.kind[:, DIGIT], test.scenes.substitute[:, DIGIT])):
        for digit in set(named.tolist()) - {ABSENT}:
            chosen = named == digit
            prior = SceneKnowledge(
                (tuple(Spec.of(digit).matches(DIGIT)), (True,) * len(states(SHAPE)))
            )
            flagged[row, chosen] = sensor.encode(test.fields[chosen], prior).contradicted
    return flagged


def measure(paper: Evaluation, sensor: Sensor, settings: job.Settings) -> xr.Dataset:
    numbers = xr.concat([score(paper.with_noise(snr, seed=1), sensor) for snr in LEVELS], "snr")
    images, fields = simulate_outliers(paper.data, settings, settings["flag_scenes"])
    refined, flagged, _ = zip(*(refine(sensor, family) for family in fields), strict=True)
    contradicted = contradictions(paper, Sensor(sensor.network))
    return numbers.assign(
        flagged=variable("family stranger", flagged, "as strange"),
        contradicted=variable("prior scene", contradicted, "the prior is flagged"),
        strange_image=picture("family", torch.stack([each.image[0] for each in refined]), "found"),
        strange_truth=picture("family", images[:, 0], "of the first strange scene"),
        truth=picture("example", paper.truth[:EXAMPLES], "of the first test scenes"),
    )


def main(
    sentence: list[Path],
    objects: list[Path],
    priors: list[Path],
    flags: list[Path],
    scenes: list[Path],
    settings: job.Settings,
    output: Path,
) -> None:
    data = read_scene_set(scenes, limit=settings["refined_scenes"])
    papers = evaluate(sentence, data, settings["device"])
    parts = [
        measure(paper, read_refined_sensor(paths, settings["device"]), settings)
        for paper, *paths in zip(papers, objects, priors, flags, strict=True)
    ]
    labels = {"family": list(FAMILIES), "prior": ["right", "wrong"]}
    coordinates = {"snr": variable("snr", LEVELS, "SNR", "dB"), **grid_coordinates(data.grid)}
    netcdf.write(xr.concat(parts, "seed").assign_coords(labels | coordinates), output, settings)


if __name__ == "__main__":
    job.run(main)
