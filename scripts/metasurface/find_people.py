"""Record scenes that training never saw, and take close-ups wherever the locator finds someone.

Writes view and anchor with the true joints and action, and to a second file the first scenes' echo.
"""

from pathlib import Path

import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.studies.metasurface.close_ups import scene_dataset
from invpriors.studies.metasurface.echoes import echoes_dataset
from invpriors.studies.metasurface.locator import Locator
from invpriors.studies.metasurface.scenes.recording import RoomSimulator

EXAMPLES = 20


def main(split: str, locator: Path, settings: job.Settings, outputs: list[Path]) -> None:
    room = RoomSimulator(settings)
    network = read_model(locator, Locator, room.device)
    parts: list[xr.Dataset] = []
    for truth, echoes in room.recordings(split, settings["scenes"]):
        if not parts:
            examples = echoes_dataset(echoes[:EXAMPLES].cpu().numpy(), room.operator.camera)
            netcdf.write(examples, outputs[1], settings)
        close_ups = network.close_ups(room.focuser, echoes).to_dataset()
        parts.append(close_ups.assign(scene_dataset(joints=truth.joints, action=truth.action)))
    netcdf.write(xr.concat(parts, "scene"), outputs[0], settings)


if __name__ == "__main__":
    job.run(main)
