"""Refine one part of the audit's scenes, and conceal each object in turn.

Writes sent(concealed, scene, feature): what an eavesdropper gets.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.progress import progress
from invpriors.studies.scattering.refined_sensor import read_refined_sensor
from invpriors.studies.scattering.scenes.layers import OBJECTS
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.concealment import CHUNK, intercepted


def main(models: list[Path], scenes: list[Path], settings: job.Settings, output: Path) -> None:
    sensor = read_refined_sensor(models, settings["device"])
    fields = np.array_split(read_scene_set(scenes).fields, settings["parts"])[settings["part"]]
    parts = []
    for chunk in progress(torch.from_numpy(fields).split(CHUNK // 6), "refining"):
        seen = sensor.encode(chunk)
        parts.append([intercepted(sensor, seen, slot) for slot in range(len(OBJECTS))])
    features = netcdf.variable("concealed scene feature", np.hstack(parts), "what is sent")
    netcdf.write(xr.Dataset({"sent": features}, {"concealed": list(OBJECTS)}), output, settings)


if __name__ == "__main__":
    job.run(main)
