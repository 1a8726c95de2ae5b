"""A recording of any length, as overlapping windows in which the same people are found again."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import torch
from scipy.special import softmax
from torch import Tensor

from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.job import Settings
from invpriors.studies.metasurface.close_ups import CloseUps
from invpriors.studies.metasurface.focusing import Focuser
from invpriors.studies.metasurface.language.orders import Orders
from invpriors.studies.metasurface.language.sentences import subject_and_action
from invpriors.studies.metasurface.locator import Locator
from invpriors.studies.metasurface.scenes.actions import SUBJECTS
from invpriors.studies.metasurface.sensor import PoseSensor
from invpriors.studies.metasurface.tracking.network import UNKNOWN, Tracker

TRACKER = ("metasurface/tracking/locator.nc", "metasurface/tracking/tracker.nc")  # in results
SAME_PERSON = 0.35  # m between a pelvis in two windows, on the frames that they share
CLEAR = 0.4  # m by which the other pairing must be worse
STRANGER = 4  # deviations from every subject's build
# Speckle limits one look at a build. A track gives another after so many metres of movement.
NEW_LOOK, MOST_LOOKS = 1.5, 3


class Sightings(NamedTuple):
    """What is seen of each person in each window, from left to right. NaN stands for nobody."""

    joints: np.ndarray  # (window, person, frame, joint, xyz), in the room
    deviation: np.ndarray  # (window, person, frame, joint)
    actions: np.ndarray  # (window, person, action): probabilities; the last is an unknown one
    build: np.ndarray  # (window, person, subject): its distance from each one's, in deviations

    @property
    def present(self) -> np.ndarray:
        """(window, person)."""
        return ~np.isnan(self.joints[:, :, 0, 0, 0])

    @property
    def positions(self) -> np.ndarray:
        """Each pelvis on the floor, (window, person, xy)."""
        return self.joints[:, :, :, 0, :2].mean(axis=2)

    @classmethod
    def concatenate(cls, parts: list[Self]) -> Self:
        """The windows of all `parts`."""
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


@dataclass(frozen=True)
class PoseReader:
    """A `locator`, and what makes `Sightings` of its close-ups. `settings` hold the camera."""

    locator: Locator
    sight: Callable[[CloseUps], Sightings]
    frames: int
    names: list[str]
    settings: Settings
    sensor: PoseSensor | None = None  # if it stands in for a tracker

    @classmethod
    def read(cls, locator: Path, network: Path, device: torch.device) -> Self:
        """`network` holds a tracker, or a semantic network of the variant `objects`."""
        finder = read_model(locator, Locator, device)
        settings = json.loads(netcdf.read(locator).attrs["settings"])
        if netcdf.read(network).attrs.get("model") != Tracker.kind:
            sensor = PoseSensor.read(network, device)
            names = list(sensor.network.caption_set.names)
            return cls(finder, _by_sensor(sensor), sensor.network.frames, names, settings, sensor)
        people, frames = settings["people"], settings["frames"]
        strengths = np.multiply(people["heights"], people["girths"])
        sight = _by_tracker(read_model(network, Tracker, device), frames, strengths)
        return cls(finder, sight, frames, people["names"], settings)

    def under(self, orders: Orders) -> tuple[Self, Orders]:
        """A reader that follows what it can of `orders`, and the rest. A sensor edits its codes."""
        if not self.sensor:
            return self, orders
        own = _by_sensor(self.sensor, replace(orders, concealed=()))
        return replace(self, sight=own), Orders(concealed=orders.concealed)

    def __call__(self, focuser: Focuser, echoes: Tensor) -> Sightings:
        """Of windows (window, frame, pattern, receiver, frequency) of at most `frames` frames."""
        return self.sight(self.locator.close_ups(focuser, echoes))


def _held(given: int, frames: int) -> tuple[Tensor, slice]:
    """Indices that pad a short window to `frames` with its ends, and where it then lies."""
    first = (frames - given) // 2
    return (torch.arange(frames) - first).clamp(0, given - 1), slice(first, first + given)


def _by_tracker(
    tracker: Tracker, frames: int, strengths: np.ndarray
) -> Callable[[CloseUps], Sightings]:
    @torch.no_grad()
    def sight(close_ups: CloseUps) -> Sightings:
        there = close_ups.anchors[..., 0].isfinite()
        views, anchors = close_ups.views[there], close_ups.anchors[there]
        held, own = _held(views.shape[1], frames)
        found = tracker.both_ways(views[:, held], anchors)
        found.joints[..., :2] += anchors[:, None, None]
        build = found.strength[:, None] - anchors.new_tensor(np.log(strengths))
        parts = (found.joints[:, own], found.deviation[:, own], found.actions.softmax(dim=1))
        return Sightings(
            *(_spread(each, there) for each in (*parts, build / found.strength_deviation[:, None]))
        )

    return sight


def _spread(values: Tensor, there: Tensor) -> np.ndarray:
    result = values.new_full((*there.shape, *values.shape[1:]), torch.nan)
    return result.index_put_((there,), values).cpu().numpy()


def _by_sensor(sensor: PoseSensor, orders: Orders | None = None) -> Callable[[CloseUps], Sightings]:
    """It has no deviations."""

    def sight(close_ups: CloseUps) -> Sightings:
        held, own = _held(close_ups.views.shape[2], sensor.network.frames)
        encoded = sensor.encode(CloseUps(close_ups.views[:, :, held], close_ups.anchors), orders)
        subject, action = subject_and_action(encoded.state)
        named = sensor.decode(encoded).joints.swapaxes(1, 2)
        joints = named[np.arange(len(named))[:, None], subject, own]
        joints[subject < 0] = np.nan
        build = 1.5 * (subject[..., None] != np.arange(SUBJECTS))
        return Sightings(joints, np.nan * joints[..., 0], np.eye(UNKNOWN + 1)[action], build)

    return sight


def window_starts(frames: int, size: int) -> np.ndarray:
    """The first frames of windows of `size` that cover `frames`, each half of the one before."""
    return np.unique([*range(0, frames - size, max(size // 2, 1)), max(frames - size, 0)])


def nearest_windows(starts: np.ndarray, size: int) -> np.ndarray:
    """For each frame, the window whose middle is nearest."""
    return np.searchsorted((starts[1:] + starts[:-1] + size - 1) / 2, np.arange(starts[-1] + size))


def tracks_of(seen: Sightings, starts: np.ndarray) -> np.ndarray:
    """A number (window, person) that stays with a person while no other could be taken for him.

    The windows are those at `starts`, of one scene after another.
    """
    tracks = np.arange(seen.present.size).reshape(seen.present.shape)
    pelvis = seen.joints[:, :, :, 0, :2]
    for window in np.flatnonzero(np.arange(len(tracks)) % len(starts)):
        step = np.diff(starts)[window % len(starts) - 1]
        before, now = pelvis[window - 1, :, step:], pelvis[window, :, : pelvis.shape[2] - step]
        apart = np.linalg.norm(now[:, None] - before, axis=3).mean(axis=2)
        apart = np.nan_to_num(apart, nan=np.inf)
        for person, earlier in np.argwhere(apart < SAME_PERSON):
            rival = min(apart[1 - person, earlier], apart[person, 1 - earlier])
            if rival > apart[person, earlier] + CLEAR:
                tracks[window, person] = tracks[window - 1, earlier]
    return tracks


def identities(seen: Sightings, tracks: np.ndarray) -> np.ndarray:
    """The probability (window, person, subject) of each name, given that two people differ.

    One whose build fits no subject's could be either.
    """

    def summed(values: np.ndarray) -> np.ndarray:
        return np.bincount(tracks.ravel(), np.nan_to_num(values).ravel())[tracks]

    counts = summed(np.ones(tracks.shape))
    means = np.stack([summed(own) / counts for own in np.moveaxis(seen.build, 2, 0)], axis=2)
    travel = np.linalg.norm(seen.joints[:, :, -1] - seen.joints[:, :, 0], axis=3).mean(axis=2)
    looks = (1 + summed(travel) * (1 - 1 / counts) / NEW_LOOK).clip(max=MOST_LOOKS)
    evidence = -looks[..., None] * means**2 / 2
    strange = (np.abs(means) > STRANGER).all(axis=2, keepdims=True)
    evidence = np.where(
        strange, 1e-3 * evidence, evidence + evidence[:, ::-1, ::-1] * ~strange[:, ::-1]
    )
    return softmax(evidence, axis=2)
