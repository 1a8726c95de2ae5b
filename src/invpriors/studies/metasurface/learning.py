"""The metasurface studies, as the three training steps see them."""

from pathlib import Path

import numpy as np
import torch

from invpriors.job import Settings
from invpriors.priors.semantic import Architecture
from invpriors.studies.metasurface.close_up_files import read_sights
from invpriors.studies.metasurface.close_ups import Sights
from invpriors.studies.metasurface.examples import PoseExamples
from invpriors.studies.metasurface.language.sentences import VARIANTS, Wording
from invpriors.studies.metasurface.network import PoseNetwork

NETWORK = PoseNetwork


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
