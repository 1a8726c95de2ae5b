"""Train the detector of strange scenes, and set its threshold on validation scenes.

Writes the weights and loss(step).
"""

from pathlib import Path

import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.files.models import read_model, write_model
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.refinement.detector_training import calibrate, train_detector
from invpriors.studies.scattering.refinement.refiner import Refiner
from invpriors.studies.scattering.refinement.solver import Refinement
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.outliers import strangers
from invpriors.training.loop import Schedule


def main(
    models: list[Path],
    scenes: list[Path],
    held_out: list[Path],
    settings: job.Settings,
    output: Path,
) -> None:
    options, device, seed = (
        settings["detector"],
        choose_device(settings["device"]),
        settings["seed"],
    )
    network = read_model(models[0], ScatteringNetwork, device)
    refinement = Refinement(network, read_model(models[1], Refiner, device))
    usual, checked = (
        torch.from_numpy(read_scene_set(paths, limit).fields)
        for paths, limit in (
            (scenes, 20 * options["outliers"]),
            (held_out, options["calibration"]),
        )
    )
    strange, unseen = (
        strangers(network, settings, split, count)[1].flatten(0, 1).cpu()
        for split, count in (("train", options["outliers"]), ("validation", len(checked) // 8))
    )
    detector, losses = train_detector(
        network, usual, strange, Schedule(**options["training"]), seed
    )
    calibrate(detector, refinement, checked, unseen, seed)
    write_model(detector, losses, output, settings)


if __name__ == "__main__":
    job.run(main)
