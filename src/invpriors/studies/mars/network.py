"""The semantic network for a radar's point clouds, which draws one skeleton."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import torch
import xarray as xr
from torch import Tensor, nn

from invpriors.priors.blocks import trunk
from invpriors.priors.semantic import Architecture, SemanticNetwork
from invpriors.priors.text_map import TextMap
from invpriors.priors.vocabulary import Vocabulary
from invpriors.studies.mars.recordings import JOINTS
from invpriors.studies.mars.sentences import CAPTIONS, EXERCISES

POINT_FEATURES, FRAME_FEATURES = 48, 64
CENTRE, SCALES = (0.1, 1.9, 0.3, 0, 2.7), (4, 6, 3, 2.5, 1.5)  # the intensity is its logarithm
MODES = 8  # of the frames' features over time


class _CloudEncoder(nn.Module):
    """A perceptron on each point, pooled over each frame, and frames mixed over time."""

    def __init__(self, frames: int) -> None:
        super().__init__()
        self.point = nn.Sequential(
            nn.Linear(5, 32), nn.ReLU(), nn.Linear(32, POINT_FEATURES), nn.ReLU()
        )
        self.frame = trunk(2 * POINT_FEATURES + 1, FRAME_FEATURES, 1)
        ages = torch.arange(frames).flip(0)
        spans = frames ** torch.linspace(0, 1, min(MODES, frames))[:, None]
        self.mixing = nn.Parameter(
            nn.functional.normalize(torch.exp(-2 * (ages / spans - 0.6) ** 2), 1)
        )
        self.size = len(self.mixing) * FRAME_FEATURES

    def forward(self, clouds: Tensor) -> Tensor:
        there = (clouds[..., 4:] > 0).float()
        points = torch.cat([clouds[..., :4], clouds[..., 4:].clamp(min=1).log()], dim=3)
        each = self.point((points - points.new_tensor(CENTRE)) * points.new_tensor(SCALES)) * there
        count = there.sum(dim=2)
        pooled = [each.max(dim=2).values, each.sum(dim=2) / count.clamp(min=1), count / 16]
        return (self.mixing @ self.frame(torch.cat(pooled, dim=2))).flatten(1)


class _SkeletonDecoder(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.head = nn.Linear(width, 1 + 3 * len(JOINTS))
        self.head.weight.data *= 0.1

    def forward(self, features: Tensor) -> Tensor:
        drawn = 0.3 * self.head(features)[:, :, None]
        return torch.cat([1 + drawn[..., :1], drawn[..., 1:]], dim=3)


class RadarNetwork(SemanticNetwork):
    """From the last `frames` clouds to the skeleton of the last. Training never saw `left_out`."""

    kind = "RadarNetwork"
    mean_pose: Tensor

    def __init__(
        self,
        variant: str,
        architecture: Architecture,
        texts: Sequence[str],
        frames: int,
        left_out: int | None,
        text_map: TextMap | None = None,
    ) -> None:
        super().__init__(
            architecture,
            _CloudEncoder(frames),
            _SkeletonDecoder(architecture.width),
            Vocabulary.for_network(texts, architecture.prior_size, text_map),
            [CAPTIONS],
            [architecture.decoder_depth],
            text_map,
        )
        self.variant = variant
        self.frames, self.left_out = frames, left_out
        self.thumbnail = (1, 1 + 3 * len(JOINTS))
        self.register_buffer("mean_pose", torch.zeros(len(JOINTS), 3))
        self.register_buffer(
            "subjects", torch.arange(len(CAPTIONS)) // len(EXERCISES), persistent=False
        )

    @property
    def kinds(self) -> Tensor:
        return torch.arange(len(CAPTIONS), device=self.device) % len(EXERCISES)

    def description(self) -> xr.Dataset:
        sizes = {"frames": self.frames, "left_out": self.left_out}
        return super().description().assign_attrs(sizes=json.dumps(sizes))

    @classmethod
    def from_description(cls, dataset: xr.Dataset, path: Path, **ends: Any) -> Self:
        return super().from_description(dataset, path, **json.loads(dataset.attrs["sizes"]))

    def target(self, joints: Tensor) -> Tensor:
        """A 1 and the joints (case, joint, xyz) about the mean pose; all zeros for nobody (NaN)."""
        values = (joints.to(self.device) - self.mean_pose).flatten(1)
        return torch.cat([1 + 0 * values[:, :1], values], dim=1).nan_to_num()[:, None]

    def joints(self, output: Tensor) -> Tensor:
        """The inverse of `target`."""
        joints = output[:, 0, 1:].unflatten(1, (-1, 3)) + self.mean_pose
        return joints.where(output[:, :, :1] > 0.5, torch.nan)
