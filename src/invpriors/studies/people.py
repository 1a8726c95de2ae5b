"""The metasurface studies, as the three training steps see them."""

from pathlib import Path

import numpy as np
import torch

from invpriors.files.pose_models import network_dataset, read_network
from invpriors.files.sights import read_sights
from invpriors.job import Settings
from invpriors.priors.pose_network import PoseNetwork
from invpriors.priors.semantic import Architecture
from invpriors.scenes.people.sentences import VARIANTS, Wording
from invpriors.solvers.pose_examples import PoseExamples
from invpriors.solvers.sights import Sights

__all__ = ["all_texts", "begin", "network_dataset", "read_examples", "read_network"]


def all_texts(settings: Settings) -> list[str]:
    return [text for variant in VARIANTS for text in Wording(variant, settings["names"]).texts]


def new_network(variant: str, sights: Sights, settings: Settings) -> PoseNetwork:
    names, frames = settings["names"], sights.local.shape[2]
    architecture, texts = Architecture(**settings["network"]), Wording(variant, names).texts
    network = PoseNetwork(variant, architecture, texts, frames, names)
    network.mean_pose[:] = torch.from_numpy(np.nanmean(sights.local[:5000], axis=(0, 1, 2)))
    return network


def begin(variant: str, shards: list[Path], settings: Settings) -> tuple[PoseNetwork, PoseExamples]:
    sights = read_sights(shards)
    network = new_network(variant, sights, settings)
    return network, PoseExamples(network, sights, **settings["mixture"])


def read_examples(network: PoseNetwork, shards: list[Path], mixture: Settings) -> PoseExamples:
    return PoseExamples(network, read_sights(shards), **mixture)
