"""The tracker's training scenes: bodies of any build, in scripted, free and recorded motion."""

import numpy as np
import torch
import xarray as xr

from invpriors.progress import progress
from invpriors.studies.metasurface.close_ups import as_bytes, close_ups_at, scene_dataset
from invpriors.studies.metasurface.scenes.free_motion import varied
from invpriors.studies.metasurface.scenes.people import People
from invpriors.studies.metasurface.scenes.recording import BLOCK, RoomSimulator

HEIGHT, GIRTH = (1.73, 0.045), (1, 0.09)  # the medians, and the deviations of their logarithms
JITTER = (0.05, 0.09)  # m in x and y: the deviation of a training anchor's error
STILL = 6  # one in so many chunks of scenes shows a single frame, repeated
STREAM = 7  # keeps these random numbers apart from the splits'
CHUNK = 2 * BLOCK


def random_builds(shape: tuple[int, ...], random: np.random.Generator) -> list[np.ndarray]:
    """Heights in m, and girths."""
    return [median * random.lognormal(0, spread, shape) for median, spread in (HEIGHT, GIRTH)]


def varied_scenes(room: RoomSimulator, stop: int, start: int, free: float) -> xr.Dataset:
    """The plan, view, anchor, local, doing and strength of scenes, from left to right."""
    parts = []
    for first in progress(range(start, stop, CHUNK), "recording"):
        random = np.random.default_rng([room.settings["seed"], STREAM, first])
        generator = torch.Generator().manual_seed(int(random.integers(2**62)))
        scripted = room.people("train", min(first + CHUNK, stop), first)
        height, girth = random_builds(scripted.action.shape, random)
        people = varied(scripted, height, free, room.times, random)
        frames = len(room.times)
        if first // CHUNK % STILL == 1:
            people = People(people.joints[:, frames // 2, None], people.action)
        bodies = room.recorder.bodies(people.joints, girth, generator)
        echoes = room.recorder.received(bodies, room.settings["snr_db"], generator)
        positions = people.positions + random.normal(0, JITTER, people.positions.shape)
        order = np.nan_to_num(positions[..., 0], nan=np.inf).argsort(axis=1)
        by_side = np.arange(len(people))[:, None], order
        centres = torch.from_numpy(positions[by_side]).float().to(echoes.device)
        close_ups = close_ups_at(room.focuser, echoes, centres).to_dataset()
        local = people.joints.swapaxes(1, 2)[by_side]
        local[..., :2] -= close_ups["anchor"].to_numpy()[:, :, None, None]
        own = scene_dataset(
            plan=as_bytes(room.focuser.floor_plan(echoes)),
            local=local,
            doing=people.action[by_side],
            strength=(height * girth)[by_side].astype("f4"),
        ).assign(close_ups)
        parts.append(own.isel(frame=np.arange(frames) % own.sizes["frame"]))
    return xr.concat(parts, "scene")
