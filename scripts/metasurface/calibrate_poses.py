"""Fit the captions' temperature and choose the typical poses, on held-out scenes.

Writes the weights.
"""

from pathlib import Path

import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.pose_models import network_dataset, read_network
from invpriors.files.sights import read_sights
from invpriors.solvers.pose_calibration import calibrate
from invpriors.solvers.pose_examples import PoseExamples


def main(model: Path, held_out: list[Path], settings: job.Settings, output: Path) -> None:
    network = read_network(model, choose_device(settings["device"]))
    calibrate(network, PoseExamples(network, read_sights(held_out[:1])))
    netcdf.write(network_dataset(network, torch.zeros(0)), output, settings)


if __name__ == "__main__":
    job.run(main)
