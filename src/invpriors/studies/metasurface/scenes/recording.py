"""What the camera records of people in the room: from settings to scenes and their echoes."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import pi

import numpy as np
import torch
from numpy.typing import ArrayLike
from torch import Generator, Tensor

from invpriors.device import choose_device
from invpriors.job import Settings
from invpriors.physics.metasurface import Camera, EchoSimulator, Metasurface
from invpriors.physics.noise import add_noise
from invpriors.progress import progress
from invpriors.studies.metasurface.focusing import Focuser
from invpriors.studies.metasurface.scenes.body import PARTS, skin
from invpriors.studies.metasurface.scenes.captures import Take, captured_people
from invpriors.studies.metasurface.scenes.people import People, Subjects
from invpriors.studies.metasurface.scenes.room import clutter_points

CLUTTER_POINTS = 40  # in each piece of furniture
CLUTTER_STRENGTH = 0.008  # m² of skin, for each point
SPLITS = ("train", "discriminator", "validation", "test", "audit")
BLOCK = 100  # scenes with a random stream of their own, so that shards do not change them
CPU_FRAMES = 256  # simulated at a time on a CPU
CHUNK_FRAMES = 2400  # yielded at a time


def split_bodies(points: Tensor, area: Tensor, frame: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """Cut each body into a lower and an upper part, which are more compact and so faster.

    Returns the points (part, point, xyz), strengths (part, point) and frames (part,).
    """
    by_height = points[..., 2:].argsort(dim=1).expand_as(points)
    parts = points.gather(1, by_height).view(-1, points.shape[1] // 2, 3)
    strengths = area.repeat_interleave(2)[:, None].expand(parts.shape[:2])
    return parts, strengths, frame.repeat_interleave(2)


class Recorder:
    """Simulates echoes of bodies, each with `points` points on a skin that reflects evenly."""

    def __init__(self, operator: EchoSimulator, points: int) -> None:
        self.operator = operator
        self.points = points
        clutter = torch.from_numpy(clutter_points(CLUTTER_POINTS)).float().to(operator.device)
        strengths = torch.full((1, len(clutter)), CLUTTER_STRENGTH, device=operator.device)
        self.background = Metasurface.on_grid(operator.camera, clutter)(strengths)

    def bodies(self, joints: np.ndarray, girths: ArrayLike, generator: Generator) -> Tensor:
        """The echoes (scene, frame, pattern, receiver, frequency) of the people alone.

        `joints` is (scene, frame, subject, joint, xyz), and NaN for nobody. `girths` is (subject,)
        or (scene, subject).
        """
        scenes, frames, subjects = joints.shape[:3]
        poses = torch.from_numpy(joints).to(self.operator.device).flatten(0, 1)
        spins = 2 * pi * torch.rand(scenes, subjects, len(PARTS), generator=generator).to(poses)
        each_girth = poses.new_tensor(girths).expand(scenes, subjects)
        size = len(poses) if poses.is_cuda else CPU_FRAMES
        echoes = []
        for start in range(0, len(poses), size):
            some = poses[start : start + size]
            frame, subject = (~some[..., 0, 0].isnan()).nonzero().T
            girth = each_girth[(start + frame) // frames, subject]
            spin = spins[(start + frame) // frames, subject]
            points, area = skin(some[frame, subject], girth, spin, self.points)
            echoes.append(self.operator(*split_bodies(points, area, frame), len(some)))
        return torch.cat(echoes).unflatten(0, (scenes, frames))

    def received(self, bodies: Tensor, snr_db: float, generator: Generator) -> Tensor:
        """`bodies` with noise `snr_db` below each frame's power, which includes the furniture's."""
        noisy = add_noise(bodies.flatten(0, 1) + self.background, snr_db, generator)
        return noisy.sub_(self.background).view_as(bodies)


class RoomSimulator:
    """Random scenes and their echoes, of which a share `captured` shows `takes` of real motion.

    `settings` holds device, seed, camera, people, frames, frame_seconds, skin_points and snr_db.
    """

    def __init__(self, settings: Settings, takes: Sequence[Take] = (), captured: float = 0) -> None:
        self.settings = settings
        self.takes = takes
        self.captured = round(captured * BLOCK) if takes else 0  # scenes of each block
        self.device = choose_device(settings["device"])
        self.subjects = Subjects(**settings["people"])
        self.times = np.arange(settings["frames"]) * settings["frame_seconds"]
        self.operator = EchoSimulator(Camera(**settings["camera"]), self.device)
        self.recorder = Recorder(self.operator, settings["skin_points"])

    @cached_property
    def focuser(self) -> Focuser:
        """The matched filter of the camera."""
        return Focuser(self.operator)

    def people(self, split: str, stop: int, start: int = 0) -> People:
        """Scenes `start` to `stop` of a split."""
        return People.concatenate(people for people, _ in self._blocks(split, stop, start))

    def recordings(self, split: str, stop: int, start: int = 0) -> Iterator[tuple[People, Tensor]]:
        """The same scenes with their noisy echoes, a few blocks at a time."""
        size = BLOCK * max(CHUNK_FRAMES // (BLOCK * len(self.times)), 1)
        for first in progress(range(start, stop, size), "recording"):
            scenes, echoes = [], []
            for people, generator in self._blocks(split, min(first + size, stop), first):
                bodies = self.recorder.bodies(people.joints, self.subjects.girths, generator)
                echoes.append(self.recorder.received(bodies, self.settings["snr_db"], generator))
                scenes.append(people)
            yield People.concatenate(scenes), torch.cat(echoes)

    def _blocks(self, split: str, stop: int, start: int) -> Iterator[tuple[People, Generator]]:
        """Each block of scenes, with the generator of its recording."""
        for first in range(start, stop, BLOCK):
            seed = [self.settings["seed"], SPLITS.index(split), len(self.times), first]
            random = np.random.default_rng(seed)
            simulated = self.subjects.draw(BLOCK - self.captured, self.times, random)
            real = captured_people(self.takes, self.captured, self.times, self.subjects, random)
            generator = Generator().manual_seed(int(random.integers(2**62)))
            yield People.concatenate([simulated, real])[: stop - first], generator
