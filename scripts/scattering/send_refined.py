"""Refine one part of the audit's scenes, and conceal each object in turn.

Writes sent(concealed, scene, feature): what an eavesdropper gets.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.progress import progress
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.refining_sensor import read_refining_sensor
from invpriors.studies.scattering.scenes.layers import OBJECTS
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.concealment import CHUNK, concealing, overheard


def main(models: list[Path], scenes: list[Path], settings: job.Settings, output: Path) -> None:
    network = read_model(models[0], ScatteringNetwork, choose_device(settings["device"]))
    sensor = read_refining_sensor(network, *models[1:])
    fields = np.array_split(read_scene_set(scenes).fields, settings["parts"])[settings["part"]]
    parts = []
    for chunk in progress(torch.from_numpy(fields).split(CHUNK // 6), "refining"):
        seen = sensor.refine(chunk)[0]
        sent = [sensor.edited(seen.copy(), None, concealing(slot)) for slot in range(len(OBJECTS))]
        parts.append([overheard(network, each) for each in sent])
    features = netcdf.variable("concealed scene feature", np.hstack(parts), "what is sent")
    netcdf.write(xr.Dataset({"sent": features}, {"concealed": list(OBJECTS)}), output, settings)


if __name__ == "__main__":
    job.run(main)
