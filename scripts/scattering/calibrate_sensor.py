"""Make the model of the commands: calibrate a trained network on the validation scenes.

Writes the weights, with the captions' temperatures and the softening of remade objects.
"""

from pathlib import Path

import torch

from invpriors import job
from invpriors.files.models import write_model
from invpriors.studies.scattering.calibration import fit_softening
from invpriors.studies.scattering.language.descriptions import as_facts
from invpriors.studies.scattering.network import read_network
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.training.loop import Schedule
from invpriors.training.temperatures import fit_temperatures


def main(model: Path, scenes: list[Path], settings: job.Settings, output: Path) -> None:
    network = read_network(model, settings["device"])
    data = read_scene_set(scenes)
    fields = torch.from_numpy(data.fields)
    facts = as_facts(data.scenes.kind, data.scenes.band)
    fit_temperatures(network, fields, [*map(network.wording.describe, facts)])
    losses = torch.zeros(0)
    if network.placers:
        schedule = Schedule(**settings["softening"])
        losses = fit_softening(network, data.scenes, fields, schedule, settings["seed"])
    write_model(network, losses, output, settings)


if __name__ == "__main__":
    job.run(main)
