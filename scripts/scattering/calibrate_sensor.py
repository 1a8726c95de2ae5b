"""Make the model of the commands: calibrate a trained network on the validation scenes.

Writes the weights, with the captions' temperatures and the softening of remade objects.
"""

from pathlib import Path

import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.scattering_models import network_dataset, read_network
from invpriors.files.scene_sets import read_scene_set
from invpriors.scenes.descriptions import as_facts
from invpriors.solvers.calibration import fit_softening
from invpriors.solvers.temperatures import fit_temperatures
from invpriors.solvers.training import Schedule


def main(model: Path, scenes: list[Path], settings: job.Settings, output: Path) -> None:
    network = read_network(model, choose_device(settings["device"])).requires_grad_(False)
    data = read_scene_set(scenes)
    fields, facts = torch.from_numpy(data.fields), as_facts(data.scenes.kind, data.scenes.band)
    fit_temperatures(network, fields, [*map(network.wording.describe, facts)])
    losses = torch.zeros(0)
    if network.placers:
        schedule = Schedule(**settings["softening"])
        losses = fit_softening(network, data.scenes, fields, schedule, settings["seed"])
    netcdf.write(network_dataset(network, losses), output, settings)


if __name__ == "__main__":
    job.run(main)
