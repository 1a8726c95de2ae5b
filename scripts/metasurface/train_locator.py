"""Teach the locator where people stand in the floor plan.

Writes the weights and loss(step); the settings in its attributes hold the camera.
"""

from pathlib import Path

from invpriors import job
from invpriors.device import choose_device
from invpriors.files.models import write_model
from invpriors.studies.metasurface.close_ups import read_scenes
from invpriors.studies.metasurface.locator import train_locator
from invpriors.training.checkpoints import job_checkpoint


def main(scenes: list[Path], settings: job.Settings, output: Path) -> None:
    dataset = read_scenes(scenes)
    device = choose_device(settings["device"])
    with job_checkpoint(output, scenes, settings) as checkpoint:
        trained = train_locator(dataset, settings["locator"], settings["seed"], device, checkpoint)
        write_model(*trained, output, settings)


if __name__ == "__main__":
    job.run(main)
