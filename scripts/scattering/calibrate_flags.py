"""Find how far usual scenes go in the flags' statistics, on validation scenes under noise."""

from pathlib import Path

import torch

from invpriors import job
from invpriors.files.models import write_model
from invpriors.physics.noise import add_noise
from invpriors.studies.scattering.refined_sensor import read_refined_sensor
from invpriors.studies.scattering.refinement.flags import Flags
from invpriors.studies.scattering.scenes.sets import read_scene_set

SNR_DB = (35, 70)  # under more noise the images are blander, and pass more easily


def main(models: list[Path], scenes: list[Path], settings: job.Settings, output: Path) -> None:
    sensor = read_refined_sensor(models, settings["device"])
    fields = torch.from_numpy(read_scene_set(scenes, settings["flag_calibration"]).fields)
    generator = torch.Generator().manual_seed(settings["seed"])
    snr_db = torch.empty(len(fields)).uniform_(*SNR_DB, generator=generator)
    refined = sensor.encode(add_noise(fields, snr_db, generator)).refined
    assert refined
    write_model(Flags.calibrated(refined), torch.zeros(0), output, settings)


if __name__ == "__main__":
    job.run(main)
