"""Simulate people of any build in any motion, and keep what the matched filter makes of them.

Writes plan, view, anchor, local, doing and strength; see studies/metasurface/close_ups.py.
"""

from pathlib import Path

from invpriors import job
from invpriors.files import netcdf
from invpriors.studies.metasurface.motion_capture import read_takes
from invpriors.studies.metasurface.scenes.recording import RoomSimulator
from invpriors.studies.metasurface.tracking.scenes import varied_scenes


def main(settings: job.Settings, output: Path) -> None:
    room = RoomSimulator(settings, read_takes(settings["train"]), settings["share"])
    scenes = varied_scenes(room, settings["stop"], settings["start"], settings["free"])
    netcdf.write(scenes, output, settings)


if __name__ == "__main__":
    job.run(main)
