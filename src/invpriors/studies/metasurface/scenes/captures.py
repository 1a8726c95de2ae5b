"""Scenes made of real motion."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from invpriors.errors import InputError
from invpriors.studies.metasurface.scenes.actions import ABSENT, SUBJECTS
from invpriors.studies.metasurface.scenes.people import HIGH, LOW, People, Subjects
from invpriors.studies.metasurface.scenes.skeleton import JOINTS, facing, joints_of, turned

TRAVEL = 0.3  # m/s from which a take may head anywhere, like a walk


class Take(NamedTuple):
    """A motion capture: bones' `directions` (time, performer, bone, xyz) at the `seconds` (time,).

    `path` (time, performer, xy) is the pelvis on the floor, in units of the body's height.
    """

    name: str
    seconds: np.ndarray
    directions: np.ndarray
    path: np.ndarray
    action: int


def whole_take(take: Take, frame_seconds: float, heights: np.ndarray) -> tuple[np.ndarray, float]:
    """A take's joints (frame, performer, joint, xyz) on the free floor, and its path's scale.

    Two performers stand side by side, one who travels crosses the room, and any other faces the
    metasurface. A path that is too long for the floor is shortened.
    """
    times = np.arange(0, take.seconds[-1] + 1e-9, frame_seconds)
    frames = np.searchsorted(take.seconds, times - 1e-9)
    poses = joints_of(take.directions[frames], heights[:, None])
    path = take.path[frames] * heights.mean()
    middle = path.mean(axis=1, keepdims=True)
    if len(heights) > 1:
        x, y = (path[:, 1] - path[:, 0]).mean(axis=0)
    elif np.ptp(path, axis=0).max() > 1:
        x, y = np.linalg.svd(path[:, 0] - path.mean(axis=0), full_matrices=False).Vh[0]
    else:
        x, y = (own(facing(poses)).mean() for own in (np.cos, np.sin))
    turn = np.array(-np.arctan2(y, x))
    middle, apart = (
        turned(np.insert(own, 2, 0, axis=2), turn)[..., :2] for own in (middle, path - middle)
    )
    middle -= (middle.max(axis=0) + middle.min(axis=0)) / 2
    half = (HIGH - LOW) / 2
    room = (half - np.abs(apart)).clip(min=0.2)
    scale = min(1, (room / np.maximum(np.abs(middle), 1e-9)).min())
    poses = turned(poses, turn)
    poses[..., :2] += ((scale * middle + apart).clip(-half, half) + LOW + half)[:, :, None]
    return poses.astype(np.float32), float(scale)


def captured_people(
    takes: Sequence[Take], count: int, times: np.ndarray, subjects: Subjects, random: Generator
) -> People:
    """Scene n is a random window of take n (in a cycle), on random subjects at a random place."""
    joints = np.full((count, len(times), SUBJECTS, len(JOINTS), 3), np.nan, np.float32)
    action = np.full((count, SUBJECTS), ABSENT, np.int8)
    for scene in range(count):
        take = takes[scene % len(takes)]
        if take.seconds[-1] < times[-1]:
            raise InputError(
                f"{take.name} lasts {take.seconds[-1]:.2f} s, but a scene needs {times[-1]:.2f} s."
            )
        start = random.uniform(0, take.seconds[-1] - times[-1])
        frames = np.searchsorted(take.seconds, start + times)
        chosen = random.permutation(SUBJECTS)[: take.path.shape[1]]
        poses = joints_of(take.directions[frames], np.array(subjects.heights)[chosen, None])
        path = take.path[frames] * np.mean(subjects.heights)
        poses[..., :2] += (path - path.mean(axis=(0, 1)))[:, :, None]
        turn = np.radians(random.uniform(-subjects.heading, subjects.heading))
        if len(chosen) > 1:  # side by side, as the simulated pairs are
            x, y = (path[:, 1] - path[:, 0]).mean(axis=0)
            turn += np.pi * random.integers(2) - np.arctan2(y, x)
        elif np.linalg.norm(path[-1] - path[0]) > TRAVEL * times[-1]:
            turn = random.uniform(-np.pi, np.pi)
        else:
            turn -= facing(poses.mean(axis=0))[0]
        poses = turned(poses, turn)
        centres = poses[:, :, 0, :2].reshape(-1, 2)
        low = LOW - centres.min(axis=0)
        high = HIGH - centres.max(axis=0)
        poses[..., :2] += low + (high - low) * random.random(2)
        joints[scene][:, chosen] = poses
        action[scene, chosen] = take.action
    return People(joints, action)
