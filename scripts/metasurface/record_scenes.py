"""Draw scenes of people, simulate their echoes, and keep what the matched filter makes of them.

Writes plan, view, anchor, local and state; see files/sights.py.
"""

from pathlib import Path

from invpriors import job
from invpriors.device import choose_device
from invpriors.files.motion_capture import read_takes
from invpriors.files.sights import write_sights
from invpriors.scenes.people.stage import Stage
from invpriors.solvers.sights import Sights, training_sights


def main(split: str, settings: job.Settings, output: Path) -> None:
    takes = read_takes(settings["train"])
    stage = Stage(settings, choose_device(settings["device"]), takes, settings["share"])
    recordings = stage.recordings(split, settings["stop"], settings["start"])
    sights = Sights.concatenate(training_sights(stage.focuser, *each) for each in recordings)
    write_sights(sights, output, settings)


if __name__ == "__main__":
    job.run(main)
