"""Train the detector of strange scenes, and set its threshold on validation scenes.

Writes the weights and loss(step).
"""

from pathlib import Path

import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.evaluation.strangers import strangers
from invpriors.files import netcdf
from invpriors.files.models import read_model, weights_dataset
from invpriors.files.scattering_models import read_network
from invpriors.files.scene_sets import read_scene_set
from invpriors.priors.refiner import Refiner
from invpriors.solvers.detector_training import calibrate, train_detector
from invpriors.solvers.refinement import Refinement
from invpriors.solvers.training import Schedule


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
    network = read_network(models[0], device).requires_grad_(False)
    refinement = Refinement(network, read_model(models[1], Refiner, device).requires_grad_(False))
    usual, checked = (
        torch.from_numpy(read_scene_set(paths, limit).fields)
        for paths, limit in (
            (scenes, 20 * options["strangers"]),
            (held_out, options["calibration"]),
        )
    )
    strange, unseen = (
        strangers(network, settings, split, count)[1].flatten(0, 1).cpu()
        for split, count in (("train", options["strangers"]), ("validation", len(checked) // 8))
    )
    detector, losses = train_detector(
        network, usual, strange, Schedule(**options["training"]), seed
    )
    calibrate(detector, refinement, checked, unseen, seed)
    netcdf.write(weights_dataset(detector, detector.arguments, losses), output, settings)


if __name__ == "__main__":
    job.run(main)
