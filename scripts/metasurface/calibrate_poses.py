"""Fit the captions' temperature and choose the typical poses, on held-out scenes.

Writes the weights.
"""

from pathlib import Path

import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.files.models import read_model, write_model
from invpriors.studies.metasurface.learning import calibrate, read_examples
from invpriors.studies.metasurface.network import PoseNetwork


def main(model: Path, held_out: list[Path], settings: job.Settings, output: Path) -> None:
    network = read_model(model, PoseNetwork, choose_device(settings["device"]))
    calibrate(network, read_examples(network, held_out[:1], {}))
    write_model(network, torch.zeros(0), output, settings)


if __name__ == "__main__":
    job.run(main)
