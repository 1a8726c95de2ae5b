"""Random scenes of none, one or both subjects."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from invpriors.studies.metasurface.scenes.actions import (
    ABSENT,
    ACTION_NAMES,
    BOUND_TO,
    SUBJECTS,
    TOGETHER,
)
from invpriors.studies.metasurface.scenes.motions import bone_directions
from invpriors.studies.metasurface.scenes.room import FLOOR, FURNITURE, PLACES
from invpriors.studies.metasurface.scenes.skeleton import JOINTS, joints_of, turned

HEADCOUNTS = (0.04, 0.36, 0.6)  # the probabilities of none, one and both
TOGETHER_SHARE = 0.18  # of the scenes with both, which makes all actions about equally common
APART = 0.7  # m that two people keep between them, unless they act together
CHAIR_CLEARANCE = 0.4
SPEEDS = {"walk": (0.4, 1.6), "carry": (0.0, 0.35)}  # m/s
DISTANCES = {"handshake": (0.75, 0.95), "hug": (0.3, 0.42)}  # m between the two pelvises
# Degrees from facing the metasurface, counter-clockwise; others turn by up to `Subjects.heading`.
HEADINGS = {"walk": (-180, 180), "sit": (-25, 25), "drawer": (70, 110)}
PLACE_SPREAD = {"sit": 0.05, "drawer": 0.15}  # m from the centre of the action's place
SWAY = 0.015  # m
LOW, HIGH = np.transpose(FLOOR)


@dataclass(frozen=True)
class People:
    """Skeletons (scene, frame, subject, joint, xyz), and actions (scene, subject).

    A subject who is not there has NaN for `joints`, and `ABSENT` for `action`.
    """

    joints: np.ndarray
    action: np.ndarray

    def __len__(self) -> int:
        return len(self.action)

    def __getitem__(self, scenes: slice | np.ndarray) -> "People":
        return People(self.joints[scenes], self.action[scenes])

    @property
    def present(self) -> np.ndarray:
        """Whether each subject is there, (scene, subject)."""
        return ~np.isnan(self.joints[:, 0, :, 0, 0])

    @property
    def positions(self) -> np.ndarray:
        """Each pelvis on the floor, averaged over the frames: (scene, subject, xy)."""
        return self.joints[:, :, :, 0, :2].mean(axis=1)

    @staticmethod
    def concatenate(parts: Iterable["People"]) -> "People":
        """The scenes of all `parts`, in their order."""
        joints, actions = zip(*((part.joints, part.action) for part in parts), strict=True)
        return People(np.concatenate(joints), np.concatenate(actions))


@dataclass(frozen=True)
class Subjects:
    """The two subjects. They differ in their bodies alone, and share all motions and places."""

    names: Sequence[str]
    heights: Sequence[float]
    girths: Sequence[float]
    heading: float

    def draw(self, count: int, times: np.ndarray, random: np.random.Generator) -> People:
        """`count` random scenes, with a frame at each of `times` (frame,), in seconds."""
        action, position, heading, speed = self._arrange(count, np.ptp(times), random)
        joints = np.full((count, len(times), SUBJECTS, len(JOINTS), 3), np.nan, np.float32)
        for number, name in enumerate(ACTION_NAMES):
            for subject, height in enumerate(self.heights):
                (scenes,) = np.nonzero(action[:, subject] == number)
                pose = joints_of(bone_directions(name, times, len(scenes), random), height)
                pose[..., 1] -= (speed[scenes, subject, None] * (times - times.mean()))[..., None]
                rate, phase = random.random((2, len(scenes), 1, 2))
                sway = SWAY * np.sin(2 * np.pi * (0.5 * rate * times[:, None] + phase))
                pose = turned(pose, heading[scenes, subject, None, None])
                pose[..., :2] += (position[scenes, subject, None] + sway)[:, :, None]
                joints[scenes, :, subject] = pose
        return People(joints, action)

    def _arrange(
        self, count: int, seconds: float, random: np.random.Generator
    ) -> tuple[np.ndarray, ...]:
        """Actions, positions, headings and speeds, drawn again until all is on the free floor."""
        heads = random.choice(len(HEADCOUNTS), count, p=HEADCOUNTS)
        present = random.random((count, SUBJECTS)).argsort(axis=1) < heads[:, None]
        alone = [n for n, name in enumerate(ACTION_NAMES) if name not in TOGETHER]
        paired = random.choice([ACTION_NAMES.index(name) for name in TOGETHER], (count, 1))
        together = (heads == SUBJECTS) & (random.random(count) < TOGETHER_SHARE)
        action = np.zeros((count, SUBJECTS), np.int8)
        position = np.zeros((count, SUBJECTS, 2))
        heading, speed = np.zeros((2, count, SUBJECTS))
        waiting = np.arange(count)
        while len(waiting):
            single = random.choice(alone, (len(waiting), SUBJECTS))
            action[waiting] = np.where(together[waiting, None], paired[waiting], single)
            at, heading[waiting], speed[waiting] = self._place(action[waiting], random)
            position[waiting] = at
            forwards = turned(np.array([0, 1, 0]), heading[waiting])[..., :2]
            reach = speed[waiting, :, None] * seconds / 2 * np.abs(forwards)
            wrong = np.linalg.norm(at - FURNITURE["chair"].centre, axis=2) < CHAIR_CLEARANCE
            wrong &= action[waiting] != ACTION_NAMES.index("sit")
            wrong |= ((at - reach < LOW) | (at + reach > HIGH)).any(axis=2)
            close = np.linalg.norm(at[:, 0] - at[:, 1], axis=1) < APART
            close &= present[waiting].all(axis=1) & ~together[waiting]
            waiting = waiting[(wrong & present[waiting]).any(axis=1) | close]
        return np.where(present, action, ABSENT), position, heading, speed

    def _place(self, action: np.ndarray, random: np.random.Generator) -> tuple[np.ndarray, ...]:
        position = random.uniform(LOW, HIGH, (*action.shape, 2))
        degrees = random.uniform(-self.heading, self.heading, action.shape)
        speed = np.zeros(action.shape)
        for number, name in enumerate(ACTION_NAMES):
            own = action == number
            speed[own] = random.uniform(*SPEEDS.get(name, (0, 0)), own.sum())
            if name in BOUND_TO:
                offset = random.uniform(-PLACE_SPREAD[name], PLACE_SPREAD[name], (own.sum(), 2))
                position[own] = PLACES[BOUND_TO[name]][1] + offset
            if name in HEADINGS:
                degrees[own] = random.uniform(*HEADINGS[name], own.sum())
            if name in TOGETHER:  # face to face, side by side as the metasurface sees them
                pairs = own[:, 0]
                first = degrees[pairs, 0] + random.choice([-90, 90], pairs.sum())
                degrees[pairs] = first[:, None] + [0, 180]
                reach = random.uniform(*DISTANCES[name], (pairs.sum(), 1, 1))
                behind = turned(np.array([0, 0.5, 0]), np.radians(degrees[pairs]))[..., :2]
                position[pairs] = position[pairs, :1] + reach * behind
        return position, np.radians(degrees), speed
