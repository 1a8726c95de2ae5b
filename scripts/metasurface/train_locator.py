"""Teach the locator where people stand in the floor plan.

Writes the weights and loss(step); the settings in its attributes hold the camera.
"""

from pathlib import Path

from invpriors import job
from invpriors.device import choose_device
from invpriors.files.models import write_model
from invpriors.studies.metasurface.close_up_files import read_sights
from invpriors.studies.metasurface.close_ups import train_locator
from invpriors.training.checkpoints import job_checkpoint


def main(scenes: list[Path], settings: job.Settings, output: Path) -> None:
    sights, device = read_sights(scenes), choose_device(settings["device"])
    with job_checkpoint(output, scenes, settings) as checkpoint:
        locator, losses = train_locator(
            sights, settings["locator"], settings["seed"], device, checkpoint
        )
        write_model(locator, losses, output, settings)


if __name__ == "__main__":
    job.run(main)
