"""Reconstruct single frames that were recorded otherwise than the training scenes.

Writes, for each of noise, phase and points, NAME_error and NAME_identity (seed, NAME, scene).
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr
from torch import Tensor

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.physics.metasurface import EchoSimulator
from invpriors.studies.metasurface.locator import Locator
from invpriors.studies.metasurface.scenes.recording import Recorder, RoomSimulator
from invpriors.studies.metasurface.scores.poses import pose_scores, stack_scores
from invpriors.studies.metasurface.sensor import PoseSensor


def main(locator: Path, models: list[Path], settings: job.Settings, output: Path) -> None:
    room = RoomSimulator(settings)
    network = read_model(locator, Locator, room.device)
    sensors = [PoseSensor.read(path, room.device) for path in models]
    sweeps = settings["sweeps"]
    truth = room.people("test", sweeps["scenes"])

    def seeded() -> torch.Generator:
        return torch.Generator().manual_seed(settings["seed"])

    def bodies(recorder: Recorder) -> Tensor:
        return recorder.bodies(truth.joints, room.subjects.girths, seeded())

    def noisy(snr_db: float) -> Tensor:
        return room.recorder.received(clean, snr_db, seeded())

    def miscalibrated(degrees: float) -> Tensor:
        camera = room.operator.camera
        errors = np.radians(degrees) * torch.randn(len(camera.positions), generator=seeded())
        recorder = Recorder(EchoSimulator(camera, room.device, errors), room.recorder.points)
        return recorder.received(bodies(recorder), settings["snr_db"], seeded())

    def resampled(factor: int) -> Tensor:
        """Finer points are a smoother skin, which echoes less; one gain makes up for that."""
        finer = bodies(Recorder(room.operator, factor * room.recorder.points))
        gain = (clean.flatten(1).norm(dim=1) / finer.flatten(1).norm(dim=1)).nanmedian()
        return room.recorder.received(finer * gain, settings["snr_db"], seeded())

    clean = bodies(room.recorder)
    numbers = xr.Dataset()
    for name, record in (("noise", noisy), ("phase", miscalibrated), ("points", resampled)):
        found = [network.close_ups(room.focuser, record(level)) for level in sweeps[name]]
        scores = [[pose_scores(s.reconstruct(each), truth) for each in found] for s in sensors]
        numbers.coords[name] = sweeps[name]
        numbers[f"{name}_error"] = stack_scores(f"seed {name} scene", scores, "joint_error")
        numbers[f"{name}_identity"] = stack_scores(f"seed {name} scene", scores, "identity_right")
    netcdf.write(numbers, output, settings)


if __name__ == "__main__":
    job.run(main)
