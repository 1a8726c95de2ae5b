"""Recorded scenes after the matched filter, which is what the networks see, and their files."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
import xarray as xr
from torch import Tensor

from invpriors.files import netcdf
from invpriors.studies.metasurface.focusing import Focuser, anchor_positions, nearest_anchors
from invpriors.studies.metasurface.language.sentences import state_of
from invpriors.studies.metasurface.scenes.people import People

LEVELS = 64  # of a stored byte, for an amplitude of 1
JITTER = np.array([0.04, 0.06], np.float32)  # m in x and y: a training anchor's error
VARIABLES = {
    "plan": ("scene plan_z plan_y plan_x", "amplitude over the floor plan", f"1/{LEVELS}"),
    "view": ("scene person frame gate z x", "amplitude in a close-up", f"1/{LEVELS}"),
    "anchor": ("scene person xy", "the close-up's centre on the floor", "m"),
    "local": ("scene person frame joint xyz", "joints about the anchor", "m"),
    "state": ("scene person", "subject × number of actions + action; −1 for nobody", "1"),
    "joints": ("scene frame subject joint xyz", "joints; NaN for nobody", "m"),
    "doing": ("scene person", "action; −1 for nobody, and −2 for an unknown one", "1"),
    "strength": ("scene person", "girth × height, to which the echo is proportional", "m"),
    "action": ("scene subject", "action; −1 for nobody", "1"),
}


@dataclass(frozen=True)
class CloseUps:
    """Amplitudes `views` (scene, person, frame, gate, z, x) about `anchors` (scene, person, xy).

    People count from the left. Where there is nobody, the anchor is NaN and the view zero.
    """

    views: Tensor
    anchors: Tensor

    def __getitem__(self, scenes: np.ndarray) -> "CloseUps":
        return CloseUps(self.views[scenes], self.anchors[scenes])

    def flattened(self) -> Tensor:
        """The network's measurement, (scene, person, feature)."""
        return torch.cat([self.views.flatten(2), self.anchors], dim=2)

    def to_dataset(self) -> xr.Dataset:
        """The variables `view`, in bytes, and `anchor`."""
        return scene_dataset(view=as_bytes(self.views), anchor=self.anchors.cpu().numpy())


def close_ups_at(focuser: Focuser, echoes: Tensor, positions: Tensor) -> CloseUps:
    """Close-ups at `positions` (scene, person, xy), which are NaN for nobody."""
    scenes, people = (~positions[..., 0].isnan()).nonzero().T
    cells = nearest_anchors(positions[scenes, people])
    amplitudes = focuser.close_ups(echoes, scenes, cells)
    views = amplitudes.new_zeros(*positions.shape[:2], *amplitudes.shape[1:])
    views[scenes, people] = amplitudes
    return CloseUps(views, positions.index_put((scenes, people), anchor_positions(cells)))


def scene_dataset(**arrays: np.ndarray) -> xr.Dataset:
    """`arrays` with the dimensions, meanings and units that `VARIABLES` gives their names."""
    dataset = xr.Dataset()
    for name, values in arrays.items():
        dims, meaning, units = VARIABLES[name]
        dataset[name] = netcdf.variable(dims, values, meaning, units)
    return dataset


def training_scenes(focuser: Focuser, recordings: Iterable[tuple[People, Tensor]]) -> xr.Dataset:
    """The plan, view, anchor, local and state of scenes, with their people from left to right."""
    parts = []
    for people, echoes in recordings:
        # The fast digits of a position are as good as random, and the same in any shard.
        positions = people.positions + JITTER * 12**0.5 * (people.positions * 997 % 1 - 0.5)
        order = np.nan_to_num(positions[..., 0], nan=np.inf).argsort(axis=1)
        by_side = np.arange(len(people))[:, None], order
        centres = torch.from_numpy(positions[by_side]).to(echoes.device)
        close_ups = close_ups_at(focuser, echoes, centres).to_dataset()
        local = people.joints.swapaxes(1, 2)[by_side]
        local[..., :2] -= close_ups["anchor"].to_numpy()[:, :, None, None]
        plan = as_bytes(focuser.floor_plan(echoes))
        state = state_of(order, people.action[by_side])
        parts.append(scene_dataset(plan=plan, local=local, state=state).assign(close_ups))
    return xr.concat(parts, "scene")


def read_scenes(shards: Iterable[Path]) -> xr.Dataset:
    """The scenes of all `shards` as one dataset."""
    return xr.concat([netcdf.read(path) for path in shards], "scene")


def unpack_scenes(scenes: xr.Dataset, device: torch.device) -> tuple[CloseUps, People]:
    """The close-ups and the truth in a dataset of view, anchor, joints and action."""
    views, anchors = (torch.from_numpy(scenes[name].to_numpy()) for name in ("view", "anchor"))
    truth = People(scenes["joints"].to_numpy(), scenes["action"].to_numpy())
    return CloseUps(views.to(device) / LEVELS, anchors.to(device)), truth


def as_bytes(amplitudes: Tensor) -> np.ndarray:
    """Amplitudes as they are stored."""
    return (LEVELS * amplitudes).round().clamp(max=255).byte().cpu().numpy()
