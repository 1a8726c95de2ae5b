"""Draw scenes of people, simulate their echoes, and keep what the matched filter makes of them.

Writes plan, view, anchor, local and state; see studies/metasurface/close_ups.py.
"""

from pathlib import Path

from invpriors import job
from invpriors.files import netcdf
from invpriors.studies.metasurface.close_ups import training_scenes
from invpriors.studies.metasurface.motion_capture import read_takes
from invpriors.studies.metasurface.scenes.recording import RoomSimulator


def main(split: str, settings: job.Settings, output: Path) -> None:
    room = RoomSimulator(settings, read_takes(settings["train"]), settings["share"])
    recordings = room.recordings(split, settings["stop"], settings["start"])
    netcdf.write(training_scenes(room.focuser, recordings), output, settings)


if __name__ == "__main__":
    job.run(main)
