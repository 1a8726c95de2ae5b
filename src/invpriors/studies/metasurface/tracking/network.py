"""The tracker: from a person's close-ups to his joints, their deviations, his action and build."""

from typing import NamedTuple

import numpy as np
import torch
import xarray as xr
from torch import Generator, Tensor, nn
from torch.nn.functional import cross_entropy, grid_sample, silu

from invpriors.files.models import Model
from invpriors.studies.metasurface.close_ups import LEVELS
from invpriors.studies.metasurface.examples import MIRRORED_ACTIONS, ONE_WAY
from invpriors.studies.metasurface.focusing import CLOSE_Z, COLUMNS, GATES, STEP_X
from invpriors.studies.metasurface.network import MID_ROOM
from invpriors.studies.metasurface.scenes.actions import ABSENT, ACTIONS, UNLABELLED
from invpriors.studies.metasurface.scenes.skeleton import JOINTS, MIRRORED_JOINTS
from invpriors.training.loop import Loss

UNKNOWN = len(ACTIONS)  # the class of any other action
SAMPLED = 8  # features that are read at each joint
HALF_VIEW = (COLUMNS * STEP_X / 2, float(CLOSE_Z[-1] + CLOSE_Z[0]) / 2)  # m
STRENGTH, STRENGTH_SCALE = 1.73, 0.1  # a usual girth × height, and the spread of its logarithm
STILL = 0.25  # m: one who moves less than this could as well move backwards in time


class Estimate(NamedTuple):
    """Of each person. Joints are about his anchor, and deviations are those of a coordinate."""

    coarse: Tensor  # (person, frame, joint, xyz)
    joints: Tensor  # (person, frame, joint, xyz)
    deviation: Tensor  # (person, frame, joint)
    actions: Tensor  # (person, action): logits
    strength: Tensor  # (person): the logarithm of girth × height
    strength_deviation: Tensor  # (person)


class _TimeBlock(nn.Module):
    """A gated block, in which each frame also sees its two neighbours and the mean of all."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.shared = nn.Linear(width, width // 2)
        self.overall = nn.Linear(2 * width, 2 * width, bias=False)
        self.expand = nn.Linear(2 * width, 2 * width)
        self.merge = nn.Linear(width, width)

    def forward(self, features: Tensor) -> Tensor:
        own = self.norm(features)
        shared = self.shared(own)
        padded = torch.cat([shared[:, :1], shared, shared[:, -1:]], dim=1)
        near = self.expand(torch.cat([own, padded[:, :-2], padded[:, 2:]], dim=2))
        trend = torch.linspace(-1, 1, own.shape[1], device=own.device)[:, None]
        overall = self.overall(torch.cat([own, trend * own], dim=2).mean(dim=1, keepdim=True))
        gate, value = (near + overall).chunk(2, dim=2)
        return features + self.merge(silu(gate) * value)


class Tracker(Model):
    """A first skeleton from the whole close-up, corrected by what the echoes show at each joint."""

    kind = "Tracker"
    mean_pose: Tensor

    def __init__(self, channels: int, width: int, depth: int) -> None:
        super().__init__()
        self.arguments = {"channels": channels, "width": width, "depth": depth}
        self.fine = nn.Conv2d(len(GATES), channels, 6, stride=2, padding=2)
        self.coarse = nn.Conv2d(channels, channels, 3, stride=2, padding=1)
        self.sampled = nn.Conv2d(channels, SAMPLED, 1)
        cells = self.coarse(self.fine(torch.zeros(len(GATES), len(CLOSE_Z), COLUMNS))).numel()
        self.frame = nn.Linear(cells, width)
        self.place = nn.Linear(2 + len(GATES), width)
        self.first = nn.Sequential(*(_TimeBlock(width) for _ in range(depth)))
        self.guess = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 3 * len(JOINTS)))
        self.looked = nn.Linear((SAMPLED + len(GATES)) * len(JOINTS), width)
        self.second = nn.Sequential(_TimeBlock(width), nn.LayerNorm(width))
        self.correction = nn.Linear(width, 4 * len(JOINTS))
        self.person = nn.Sequential(
            nn.Linear(width, width), nn.SiLU(), nn.Linear(width, UNKNOWN + 3)
        )
        self.register_buffer("mean_pose", torch.zeros(len(JOINTS), 3))

    def forward(self, views: Tensor, anchors: Tensor) -> Estimate:
        """`views` are (person, frame, gate, z, x), and `anchors` (person, xy)."""
        shape = views.shape[:2]
        flat = (2 * views - 0.8).flatten(0, 1).contiguous(memory_format=torch.channels_last)
        fine = silu(self.fine(flat))
        whole = self.frame(silu(self.coarse(fine)).permute(0, 2, 3, 1).flatten(1))
        place = 2 * (anchors - anchors.new_tensor(MID_ROOM))[:, None].expand(*shape, 2)
        power = 3 * (views.square().mean(dim=(3, 4)) + 0.01).log() + 4
        features = self.first(whole.unflatten(0, shape) + self.place(torch.cat([place, power], 2)))
        coarse = self.mean_pose + 0.3 * self.guess(features).unflatten(2, (-1, 3))
        at = coarse.detach()[..., ::2] / views.new_tensor(HALF_VIEW) - views.new_tensor([0, 1])
        maps = (self.sampled(fine), flat)
        seen = [grid_sample(own, at.flatten(0, 1)[:, None], align_corners=False) for own in maps]
        features = self.second(
            features + self.looked(torch.cat(seen, dim=1).flatten(1)).view_as(features)
        )
        correction = self.correction(features).unflatten(2, (-1, 4))
        person = self.person(features.mean(dim=1))
        return Estimate(
            coarse,
            coarse + 0.1 * correction[..., :3],
            0.06 * correction[..., 3].exp(),
            person[:, 2:],
            np.log(STRENGTH) + STRENGTH_SCALE * person[:, 0],
            STRENGTH_SCALE / 2 * person[:, 1].exp(),
        )

    def both_ways(self, views: Tensor, anchors: Tensor) -> Estimate:
        """The mean of the estimates for a scene and for its mirror image, whose errors differ."""
        flip = anchors.new_tensor([-1, 1, 1])
        other = self(views.flip(-1), anchors * flip[:2])
        mirrored = other._replace(
            joints=other.joints[:, :, MIRRORED_JOINTS] * flip,
            deviation=other.deviation[:, :, MIRRORED_JOINTS],
            actions=other.actions[:, [*MIRRORED_ACTIONS, UNKNOWN]],
        )
        return Estimate(*((a + b) / 2 for a, b in zip(self(views, anchors), mirrored, strict=True)))


def _gaussian_loss(squares: Tensor, deviation: Tensor) -> Tensor:
    """It teaches the deviation alone."""
    return (squares.detach() / (2 * deviation**2) + deviation.log()).mean()


def tracker_loss(tracker: Tracker, scenes: xr.Dataset) -> Loss:
    """The loss on random people of `varied_scenes`, mirrored and run backwards at random."""
    names = ("view", "anchor", "local", "doing", "strength")
    stored = [torch.from_numpy(scenes[name].to_numpy()).flatten(0, 1) for name in names]
    (cases,) = (stored[3] != ABSENT).nonzero().T
    tracker.mean_pose[:] = stored[2][cases[:5000]].mean(dim=(0, 1))
    mirrored = torch.tensor([*MIRRORED_ACTIONS, UNKNOWN])
    one_way = torch.tensor([*ONE_WAY, False])

    def loss(count: int, generator: Generator) -> Tensor:
        chosen = cases[torch.randint(len(cases), (count,), generator=generator)]
        view, anchor, local, action, strength = (each[chosen] for each in stored)
        action = action.long().masked_fill(action == UNLABELLED, UNKNOWN)
        back = (local[:, -1, 0] - local[:, 0, 0]).norm(dim=1) < STILL
        back &= ~one_way[action] & (torch.rand(count, generator=generator) < 0.5)
        view[back], local[back] = view[back].flip(1), local[back].flip(1)
        view[::2], local[::2] = view[::2].flip(-1), local[::2, :, MIRRORED_JOINTS]
        local[::2, ..., 0] *= -1
        anchor[::2, 0] *= -1
        action[::2] = mirrored[action[::2]]
        view, anchor, local, action, strength = (
            each.to(tracker.mean_pose.device) for each in (view, anchor, local, action, strength)
        )
        found = tracker(view / LEVELS, anchor)
        apart = (found.joints - local).norm(dim=3)
        build = (found.strength - strength.log()).square()
        total = 10 * apart.mean() + 3 * (found.coarse - local).norm(dim=3).mean()
        total += 0.1 * cross_entropy(found.actions, action) + 3 * (build + 1e-5).sqrt().mean()
        total += 0.1 * _gaussian_loss(apart.square() / 3, found.deviation)
        return total + 0.03 * _gaussian_loss(build, found.strength_deviation)

    return loss
