"""Train the detector of outliers, and set its threshold on validation scenes.

Writes the weights and loss(step).
"""

from pathlib import Path

import torch

from invpriors import job
from invpriors.files.models import read_model, write_model
from invpriors.studies.scattering.network import read_network
from invpriors.studies.scattering.refinement.detector_training import calibrate, train_detector
from invpriors.studies.scattering.refinement.refiner import Refiner
from invpriors.studies.scattering.refinement.solver import Refinement
from invpriors.studies.scattering.scenes.outliers import simulate_outliers
from invpriors.studies.scattering.scenes.sets import SceneSet, read_scene_set
from invpriors.training.loop import Schedule


def main(
    models: list[Path],
    scenes: list[Path],
    held_out: list[Path],
    settings: job.Settings,
    output: Path,
) -> None:
    options = settings["detector"]
    network = read_network(models[0], settings["device"])
    refinement = Refinement(network, read_model(models[1], Refiner, network.device))

    def fields(data: SceneSet, split: str, outliers: int) -> tuple[torch.Tensor, torch.Tensor]:
        _, simulated = simulate_outliers(data, settings, split, outliers)
        return torch.from_numpy(data.fields), simulated.flatten(0, 1).cpu()

    data = read_scene_set(scenes, limit=20 * options["outliers"])
    training = fields(data, "train", options["outliers"])
    schedule = Schedule(**options["training"])
    detector, losses = train_detector(network, *training, schedule, settings["seed"])
    data = read_scene_set(held_out, limit=options["calibration"])
    calibrate(detector, refinement, *fields(data, "validation", len(data) // 8), settings["seed"])
    write_model(detector, losses, output, settings)


if __name__ == "__main__":
    job.run(main)
