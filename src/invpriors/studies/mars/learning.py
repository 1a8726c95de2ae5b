"""MARS as the three training steps see it."""

from pathlib import Path

import numpy as np
import torch
from torch import Generator, Tensor

from invpriors.files import netcdf
from invpriors.job import Settings
from invpriors.language.sentences import Embed
from invpriors.priors.semantic import Architecture
from invpriors.priors.text_map import TextMap
from invpriors.studies.mars import sentences
from invpriors.studies.mars.network import RadarNetwork
from invpriors.studies.mars.sentences import CAPTIONS, CONCEALMENTS, EXERCISES, NAMES
from invpriors.training.semantic import Batch, counts

NETWORK = RadarNetwork
PRECISION = 100  # the weight of a squared metre
DROPPED, JITTER, SHIFT = 0.2, 0.015, 0.04  # of training's points: a share, and deviations in m


class Frames:
    """The frames of a split, less those of the subject `left_out`. A take is one `caption`."""

    def __init__(self, path: Path, left_out: int | None = None) -> None:
        stored = netcdf.read(path)
        stored = stored.isel(frame=stored["subject"] != left_out)
        self.cloud, self.joints, self.subject, self.exercise = (
            torch.from_numpy(stored[name].to_numpy())
            for name in ("cloud", "joints", "subject", "exercise")
        )
        self.caption = self.subject * len(EXERCISES) + self.exercise
        self.first = torch.searchsorted(self.caption, self.caption)
        self.sizes = self.caption.bincount(minlength=len(CAPTIONS))
        # How far into its movement each frame is: its rank, in its take, by distance from rest.
        poses = (self.joints - self.joints[:, :1]).flatten(1)
        self.phase = torch.zeros(len(poses))
        self.by_phase = torch.arange(len(poses))
        for caption in self.caption.unique():
            (own,) = (self.caption == caption).nonzero().T
            rest = poses[self.subject == self.subject[own[0]]].median(dim=0).values
            self.by_phase[own] = own[(poses[own] - rest).norm(dim=1).argsort()]
            self.phase[self.by_phase[own]] = torch.arange(len(own)) / len(own)

    def __len__(self) -> int:
        return len(self.caption)

    def windows(self, chosen: Tensor, frames: int) -> Tensor:
        """The clouds (case, frame, point, feature) up to each `chosen` one, within its take."""
        past = chosen[:, None] - torch.arange(frames).flip(0)
        return self.cloud[past.maximum(self.first[chosen, None])]

    def counterparts(self, chosen: Tensor, captions: Tensor) -> Tensor:
        """The frames of the takes `captions` that are at the phase of the `chosen`."""
        offsets = (self.phase[chosen] * self.sizes[captions]).long()
        return self.by_phase[torch.searchsorted(self.caption, captions) + offsets]


class RadarExamples:
    """Random batches. A share is `commanded`: told of another exercise, or of a concealment."""

    def __init__(self, network: RadarNetwork, path: Path, mixture: Settings) -> None:
        self.network = network
        self.frames = Frames(path, network.left_out)
        self.shares = [mixture.get(name, 0) for name in ("commanded", "described")]

    def seen_captions(self) -> list[str]:
        """Those of the training takes."""
        return [CAPTIONS[number] for number in self.frames.caption.unique()]

    def __call__(self, count: int, generator: Generator) -> Batch:
        network, frames = self.network, self.frames

        def normal(*shape: int) -> Tensor:
            return torch.randn(*shape, generator=generator)

        chosen = torch.randint(len(frames), (count,), generator=generator)
        clouds = frames.windows(chosen, network.frames)
        shift = SHIFT * normal(count, 1, 3) * torch.tensor([1, 1, 0])
        clouds[..., :3] += shift[:, None] + JITTER * normal(count, 1, clouds.shape[2], 3)
        clouds[..., 4] *= torch.rand(clouds.shape[:3], generator=generator) > DROPPED
        joints, caption = frames.joints[chosen] + shift, frames.caption[chosen]
        commanded, described = counts(count, *self.shares)
        changed, hidden = slice(commanded // 2), slice(commanded // 2, commanded)

        same = frames.subject[chosen[changed], None] == network.subjects.cpu()
        told = caption.clone()
        told[changed] = torch.multinomial(
            1.0 * (same & (frames.sizes > 0)), 1, generator=generator
        )[:, 0]
        new = frames.joints[frames.counterparts(chosen[changed], told[changed])]
        joints[changed] = new + (joints[changed] - new)[:, :1] * torch.tensor([1, 1, 0])
        given = network.vocabulary.priors[told]
        named = torch.randint(len(NAMES), (commanded - commanded // 2,), generator=generator)
        given[hidden] += network.vocabulary.priors[len(CAPTIONS) + named]
        joints[hidden][named == frames.subject[chosen[hidden]]] = torch.nan
        given[commanded + described :] = 0
        own = torch.arange(count, device=network.device) >= commanded + described
        target = network.target(joints)[:, None]
        rows = caption[:, None].to(network.device)
        return Batch(clouds, rows, given[:, None], own, target, (), target.new_tensor(PRECISION))


def texts(variant: str, settings: Settings) -> list[str]:
    """The vocabulary."""
    return CAPTIONS + CONCEALMENTS


def wordings(sources: list[Path], embed: Embed, settings: Settings) -> list[tuple[str, np.ndarray]]:
    """Sentences about the people, and their meanings."""
    return sentences.wordings()


def begin(
    variant: str, shards: list[Path], text_map: TextMap | None, settings: Settings
) -> tuple[RadarNetwork, RadarExamples]:
    """An untrained network, and its training examples."""
    sizes = Architecture(**settings["network"]), texts(variant, settings), settings["frames"]
    network = RadarNetwork(variant, *sizes, settings["left_out"], text_map)
    examples = read_examples(network, shards, settings["mixture"])
    network.mean_pose[:] = examples.frames.joints.mean(dim=0)
    return network, examples


def read_examples(network: RadarNetwork, shards: list[Path], mixture: Settings) -> RadarExamples:
    """The examples of the one split in `shards`."""
    return RadarExamples(network, shards[0], mixture)
