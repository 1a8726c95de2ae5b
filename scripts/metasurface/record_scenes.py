"""Draw scenes of people, simulate their echoes, and keep what the matched filter makes of them.

Writes plan, view, anchor, local and state; see files/sights.py.
"""

from pathlib import Path

from invpriors import job
from invpriors.device import choose_device
from invpriors.studies.metasurface.close_up_files import write_sights
from invpriors.studies.metasurface.close_ups import Sights, training_sights
from invpriors.studies.metasurface.motion_capture import read_takes
from invpriors.studies.metasurface.scenes.stage import Stage


def main(split: str, settings: job.Settings, output: Path) -> None:
    takes = read_takes(settings["train"])
    stage = Stage(settings, choose_device(settings["device"]), takes, settings["share"])
    recordings = stage.recordings(split, settings["stop"], settings["start"])
    sights = Sights.concatenate(training_sights(stage.focuser, *each) for each in recordings)
    write_sights(sights, output, settings)


if __name__ == "__main__":
    job.run(main)
