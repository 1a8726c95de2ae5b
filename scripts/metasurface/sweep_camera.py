"""Reconstruct single frames that were recorded otherwise than the training scenes.

Writes, for each of noise, phase and points, NAME_error and NAME_identity (seed, NAME, scene).
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.physics.metasurface import EchoSimulator
from invpriors.studies.metasurface.close_ups import find_people
from invpriors.studies.metasurface.locator import Locator
from invpriors.studies.metasurface.network import PoseNetwork
from invpriors.studies.metasurface.scenes.cast import People
from invpriors.studies.metasurface.scenes.recording import Recorder
from invpriors.studies.metasurface.scenes.stage import Stage
from invpriors.studies.metasurface.scores.poses import MEANINGS, pose_scores
from invpriors.studies.metasurface.sensor import PoseSensor


def main(locator: Path, models: list[Path], settings: job.Settings, output: Path) -> None:
    stage, sweeps = Stage(settings, choose_device(settings["device"])), settings["sweeps"]
    finder = read_model(locator, Locator, stage.device)
    sensors = [PoseSensor(read_model(path, PoseNetwork, stage.device)) for path in models]
    truth = People.concatenate([people for people, _ in stage.blocks("test", sweeps["scenes"])])
    usual, camera = stage.recorder, stage.recorder.operator.camera

    def seeded() -> torch.Generator:
        return torch.Generator().manual_seed(settings["seed"])

    def recorded(
        recorder: Recorder, snr_db: float, bodies: torch.Tensor | None = None
    ) -> torch.Tensor:
        if bodies is None:
            bodies = recorder.bodies(truth.joints, stage.cast.girths, seeded())
        return recorder.received(bodies, snr_db, seeded())

    def miscalibrated(degrees: float) -> Recorder:
        errors = np.radians(degrees) * torch.randn(len(camera.positions), generator=seeded())
        return Recorder(EchoSimulator(camera, stage.device, errors), usual.points)

    def resampled(points: int) -> torch.Tensor:
        """Finer points are a smoother skin, which echoes less; one gain makes up for that."""
        finer = Recorder(usual.operator, points).bodies(truth.joints, stage.cast.girths, seeded())
        ratios = clean.flatten(1).norm(dim=1) / finer.flatten(1).norm(dim=1)
        return finer * ratios.nanmedian()

    clean, snr_db = usual.bodies(truth.joints, stage.cast.girths, seeded()), settings["snr_db"]
    echoes = {
        "noise": (recorded(usual, level, clean) for level in sweeps["noise"]),
        "phase": (recorded(miscalibrated(degrees), snr_db) for degrees in sweeps["phase"]),
        "points": (recorded(usual, snr_db, resampled(f * usual.points)) for f in sweeps["points"]),
    }
    numbers = {}
    for name, recordings in echoes.items():
        sightings = [find_people(stage.focuser, finder, each) for each in recordings]
        scores = [
            [pose_scores(s.decode(s.encode(seen)), truth) for seen in sightings] for s in sensors
        ]
        for short, score in (("error", "joint_error"), ("identity", "identity_right")):
            values = [[point[score] for point in seed] for seed in scores]
            numbers[f"{name}_{short}"] = variable(f"seed {name} scene", values, *MEANINGS[score])
    netcdf.write(xr.Dataset(numbers, {name: sweeps[name] for name in echoes}), output, settings)


if __name__ == "__main__":
    job.run(main)
