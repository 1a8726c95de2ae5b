"""What the camera records of people in the room."""

from collections.abc import Sequence
from math import pi

import numpy as np
import torch
from torch import Generator, Tensor

from invpriors.physics.metasurface import EchoSimulator
from invpriors.physics.noise import add_noise
from invpriors.studies.metasurface.scenes.body import PARTS, skin
from invpriors.studies.metasurface.scenes.room import clutter_points

CLUTTER_POINTS, CLUTTER_STRENGTH = 40, 0.008  # in each piece of furniture; m² of skin a point
CHUNK = 256  # frames


def halves(points: Tensor, area: Tensor, frame: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """Each body as its lower and its upper half, which are more compact and so faster."""
    by_height = points[..., 2:].argsort(dim=1).expand_as(points)
    parts = points.gather(1, by_height).view(-1, points.shape[1] // 2, 3)
    return (
        parts,
        area.repeat_interleave(2)[:, None].expand(parts.shape[:2]),
        frame.repeat_interleave(2),
    )


class Recorder:
    """Each body scatters from `points` points of its skin, which reflects alike everywhere."""

    def __init__(self, operator: EchoSimulator, points: int) -> None:
        self.operator, self.points = operator, points
        clutter = torch.from_numpy(clutter_points(CLUTTER_POINTS)).float().to(operator.device)
        strengths = torch.full((1, len(clutter)), CLUTTER_STRENGTH, device=operator.device)
        self.background = operator.on_grid(clutter)(strengths)

    def bodies(self, joints: np.ndarray, girths: Sequence[float], generator: Generator) -> Tensor:
        """The echoes (scene, frame, pattern, receiver, frequency) of the people alone.

        `joints` is (scene, frame, subject, joint, xyz), and NaN for nobody.
        """
        device, (scenes, frames, subjects) = self.operator.device, joints.shape[:3]
        spins = 2 * pi * torch.rand(scenes, subjects, len(PARTS), generator=generator).to(device)
        poses, echoes = torch.from_numpy(joints).to(device).flatten(0, 1), []
        size = len(poses) if poses.is_cuda else CHUNK
        for start in range(0, len(poses), size):
            some = poses[start : start + size]
            frame, subject = (~some[..., 0, 0].isnan()).nonzero().T
            girth, spin = (
                poses.new_tensor(girths)[subject],
                spins[(start + frame) // frames, subject],
            )
            points, area = skin(some[frame, subject], girth, spin, self.points)
            echoes.append(self.operator(*halves(points, area, frame), len(some)))
        return torch.cat(echoes).unflatten(0, (scenes, frames))

    def received(self, bodies: Tensor, snr_db: float, generator: Generator) -> Tensor:
        """With noise `snr_db` below each frame's power, clutter included, less the empty room."""
        noisy = add_noise(bodies.flatten(0, 1) + self.background, snr_db, generator)
        return noisy.sub_(self.background).view_as(bodies)
