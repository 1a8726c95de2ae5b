"""The semantic network for close-ups of people, which draws skeletons about their anchors."""

import json
from collections.abc import Sequence
from dataclasses import asdict, replace
from math import pi
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
import xarray as xr
from torch import Tensor, nn

from invpriors.priors.blocks import trunk
from invpriors.priors.semantic import Architecture, SemanticNetwork
from invpriors.priors.text_map import TextMap
from invpriors.priors.vocabulary import Vocabulary
from invpriors.studies.metasurface.focusing import CLOSE_Z, COLUMNS, GATES
from invpriors.studies.metasurface.language.sentences import CaptionSet, subject_and_action
from invpriors.studies.metasurface.scenes.actions import SUBJECTS
from invpriors.studies.metasurface.scenes.room import PLACE_CENTRES
from invpriors.studies.metasurface.scenes.skeleton import JOINTS

VIEW = (len(GATES), len(CLOSE_Z), COLUMNS)
CHANNELS = 24
FRAME_FEATURES = 96
COORDINATES = 3 * len(JOINTS)
MID_ROOM = (0, 2)
FACINGS = (0, pi / 2, -pi / 2)  # towards the metasurface, to its right and to its left


def _time_basis(frames: int) -> Tensor:
    """The slowest cosines (mode, frame), which are orthonormal."""
    modes = torch.arange(frames // 2 + 1)[:, None]
    return nn.functional.normalize(torch.cos(pi * modes * (torch.arange(frames) + 0.5) / frames))


class _CloseUpEncoder(nn.Module):
    """The encoder's first layers, which each frame of each person shares.

    If it is `placed`, it also looks each anchor up in the room's semantic map.
    """

    basis: Tensor
    centres: Tensor

    def __init__(self, frames: int, group: int, placed: bool) -> None:
        super().__init__()
        centres = torch.tensor(PLACE_CENTRES if placed else np.zeros((0, 2))).float()
        self.register_buffer("centres", centres, persistent=False)
        self.register_buffer("basis", _time_basis(frames) / frames**0.5, persistent=False)
        self.patches = nn.Conv2d(len(GATES), CHANNELS, 6, stride=3, padding=1)
        features = self.patches(torch.zeros(VIEW)).numel()
        self.frame = trunk(features + 2, FRAME_FEATURES, 1)
        self.size = group * (len(self.basis) * FRAME_FEATURES + 3 + placed * (len(centres) + 2))

    def forward(self, measured: Tensor) -> Tensor:
        people = measured.flatten(0, 1)
        frames = self.basis.shape[1]
        there = ~people[:, -1].isnan()
        place = 2 * (people[there, -2:] - people.new_tensor(MID_ROOM))
        views = (people[there, :-2] - 0.4).view(-1, *VIEW)
        patches = self.patches(views.contiguous(memory_format=torch.channels_last))
        patches = nn.functional.silu(patches).permute(0, 2, 3, 1).flatten(1)
        each = self.frame(torch.cat([patches, place.repeat_interleave(frames, dim=0)], dim=1))
        modes = (self.basis @ each.unflatten(0, (-1, frames))).flatten(1)
        parts = [modes, place, torch.ones_like(place[:, :1])]
        if len(self.centres):
            offsets = people[there, None, -2:] - self.centres
            nearest = nn.functional.one_hot(offsets.norm(dim=2).argmin(dim=1), len(self.centres))
            parts += [3 * nearest, 8 * (nearest[..., None] * offsets).sum(dim=1)]
        features = people.new_zeros(len(people), self.size // measured.shape[1])
        features[there] = torch.cat(parts, dim=1)
        return features.view(len(measured), self.size)


class _SkeletonDecoder(nn.Module):
    """The decoder's last layer. `PoseNetwork.target` describes its output."""

    basis: Tensor
    place_size = 0

    def __init__(self, width: int, frames: int, group: int, placed: bool) -> None:
        super().__init__()
        self.register_buffer("basis", _time_basis(frames).T, persistent=False)
        self.group = group
        self.head = nn.Linear(width, group * (1 + COORDINATES * (frames // 2 + 1)))
        self.head.weight.data *= 0.1
        self.position = nn.Linear(width, 2) if placed else None  # moves all joints alike

    def forward(self, features: Tensor) -> Tensor:
        drawn = 0.3 * self.head(features).unflatten(2, (self.group, -1))
        joints = self.basis @ drawn[..., 1:].unflatten(-1, (-1, COORDINATES))
        if self.position:
            shift = (
                nn.functional.pad(0.3 * self.position(features), (0, 1)) / len(self.basis) ** 0.5
            )
            joints = joints + shift.tile(len(JOINTS))[:, :, None, None]
        return torch.cat([1 + drawn[..., :1], joints.flatten(-2)], dim=-1)


class PoseNetwork(SemanticNetwork):
    """Close-ups to skeletons, with the same weights for each person; `data` takes both at once.

    With a `text_map` it is `placed`: α₀ says where a person is, and the decoder draws him there
    and not about his anchor.
    """

    kind = "PoseNetwork"
    mean_pose: Tensor
    typical: Tensor  # under `objects`, a Δα for each caption and each of `FACINGS`; see `calibrate`

    def __init__(
        self,
        variant: str,
        architecture: Architecture,
        texts: Sequence[str],
        frames: int,
        names: Sequence[str],
        text_map: TextMap | None = None,
    ) -> None:
        placed = text_map is not None
        group = 1 if placed or variant == "objects" else SUBJECTS
        caption_set = CaptionSet(names, group, placed)
        super().__init__(
            replace(architecture, residual_size=architecture.residual_size * group),
            _CloseUpEncoder(frames, group, placed),
            _SkeletonDecoder(architecture.width, frames, group, placed),
            Vocabulary.for_network(texts, architecture.prior_size, text_map),
            [caption_set.captions] if texts else [],
            [architecture.decoder_depth],
            text_map,
        )
        self.variant = variant
        self.caption_set = caption_set
        self.frames = frames
        self.placed = placed
        self.person_architecture = architecture
        self.thumbnail = (group, 1 + frames * COORDINATES)
        first = subject_and_action(caption_set.states[:, 0])[0]
        self.register_buffer("subjects", torch.from_numpy(first), persistent=False)
        self.register_buffer("mean_pose", torch.zeros(len(JOINTS), 3))
        rows = len(caption_set.captions) * (variant == "objects")
        self.register_buffer("typical", torch.zeros(rows, len(FACINGS), architecture.residual_size))

    @property
    def kinds(self) -> Tensor:
        return torch.arange(len(self.subjects), device=self.device)

    def description(self) -> xr.Dataset:
        attributes = {
            "architecture": json.dumps(asdict(self.person_architecture)),
            "frames": self.frames,
            "names": json.dumps(self.caption_set.names),
        }
        return super().description().assign_attrs(attributes)

    @classmethod
    def from_description(cls, dataset: xr.Dataset, path: Path, **ends: Any) -> Self:
        names = json.loads(dataset.attrs["names"])
        frames = int(dataset.attrs["frames"])
        return super().from_description(dataset, path, frames=frames, names=names)

    def target(self, local: Tensor) -> Tensor:
        """The decoder's target (case, person, value) for joints (case, person, frame, joint, xyz).

        It is a 1 and then the joints about the anchor, or if `placed` about `MID_ROOM`, scaled so
        that the squared error is one frame's. Nobody (NaN) is all zeros.
        """
        joints = (local - self.mean_pose.to(local.device)).flatten(2) / self.frames**0.5
        return torch.cat([1 + 0 * joints[..., :1], joints], dim=2).nan_to_num()

    def local_joints(self, output: Tensor) -> Tensor:
        """The inverse of `target`."""
        joints = output[..., 1:].unflatten(2, (self.frames, -1, 3)) * self.frames**0.5
        return (joints + self.mean_pose).where(output[..., 0, None, None, None] > 0.5, torch.nan)
