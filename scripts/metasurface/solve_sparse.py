"""The classical baseline on the first test scenes, with weight and threshold from validation.

Writes image(scene, z, x); silhouette (seed, method, scene), its IoU beside each network's with its
control; and the first patterns with one beam's power on the focal plane, which Fig. 4a shows.
"""

from functools import cache
from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.evaluation.tuning import LogGrid, tune
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.physics.metasurface import FOCAL_RANGE
from invpriors.studies.metasurface.scenes.body import IMAGE_X, IMAGE_Z
from invpriors.studies.metasurface.scenes.recording import RoomSimulator
from invpriors.studies.metasurface.scores.poses import pictures, silhouette_iou
from invpriors.studies.metasurface.sparse_imaging import SparseImager

GRIDS = {"weight": LogGrid(0.06, 3), "threshold": LogGrid(0.25, 1.25)}


def main(scores: Path, settings: job.Settings, output: Path) -> None:
    room = RoomSimulator(settings)
    imager = SparseImager(room.focuser)
    options = settings["sparse"]

    def first(split: str, count: int) -> tuple[np.ndarray, torch.Tensor]:
        echoes = torch.cat([each[:, 0] for _, each in room.recordings(split, count)])
        return pictures(room.people(split, count), room.subjects.girths), echoes

    truth, echoes = first("validation", options["validation"])
    imaged = cache(lambda weight: imager(echoes, weight, options["steps"]).cpu().numpy())

    def error(weights: dict[str, float]) -> float:
        shown = imaged(weights["weight"]) > weights["threshold"]
        return 1 - float(np.nanmean(silhouette_iou(shown, truth)))

    chosen = tune(GRIDS, error)
    weight, threshold = chosen.values()
    scored = netcdf.read(scores).isel(scene=slice(options["scenes"]))
    networks = scored["silhouette"]
    truth, echoes = first("test", networks.sizes["scene"])
    images = imager(echoes, weight, options["steps"]).cpu().numpy()
    # Its images have no scale, so it is spared the empty scenes.
    overlap = np.where(truth.any(axis=(1, 2)), silhouette_iou(images > threshold, truth), np.nan)
    overlaps = [np.broadcast_to(overlap, networks.shape[1:]), *networks.to_numpy()]

    operator = room.operator
    shown = np.linspace(0, len(operator.states) - 1, 3).astype(int)
    states = operator.states[shown].cpu().unflatten(1, operator.camera.atoms[::-1])
    plane = torch.cartesian_prod(IMAGE_Z, torch.tensor([FOCAL_RANGE]), IMAGE_X).flip(1)
    power = operator.illumination(plane.to(room.device))[:, 0].abs().square().mean(dim=0).cpu()
    beam = (power / power.max()).view(len(IMAGE_Z), -1)
    numbers = {
        "image": variable("scene z x", images, "strength along the line of sight, over its peak"),
        "silhouette": variable("method seed scene", overlaps, "IoU of the silhouette"),
        "control_silhouette": scored["control_silhouette"].variable,
        "states": variable("pattern row column", states, "+1 for 0°, and −1 for 180°"),
        "beam": variable("z x", beam, "the first pattern's power"),
    }
    variants = networks["variant"].to_numpy()
    coordinates = {"method": ["sparse", *variants], "variant": variants, "pattern": shown}
    netcdf.write(xr.Dataset(numbers, coordinates, chosen), output, settings)


if __name__ == "__main__":
    job.run(main)
