"""Teach the locator where people stand in the floor plan.

Writes the weights and loss(step); the settings in its attributes hold the camera.
"""

from pathlib import Path

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.checkpoints import job_checkpoint
from invpriors.files.models import weights_dataset
from invpriors.files.sights import read_sights
from invpriors.solvers.sights import train_locator


def main(scenes: list[Path], settings: job.Settings, output: Path) -> None:
    sights, device = read_sights(scenes), choose_device(settings["device"])
    with job_checkpoint(output, scenes, settings) as checkpoint:
        locator, losses = train_locator(
            sights, settings["locator"], settings["seed"], device, checkpoint
        )
        netcdf.write(weights_dataset(locator, locator.arguments, losses), output, settings)


if __name__ == "__main__":
    job.run(main)
