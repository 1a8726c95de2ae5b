"""The metasurface studies as the three training steps see them, and the calibration after those."""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors.job import Settings
from invpriors.language.sentences import Embed
from invpriors.priors.semantic import Architecture
from invpriors.priors.text_map import TextMap
from invpriors.studies.metasurface.close_ups import read_scenes
from invpriors.studies.metasurface.examples import PoseExamples
from invpriors.studies.metasurface.language.meanings import training_wordings
from invpriors.studies.metasurface.language.sentences import CaptionSet
from invpriors.studies.metasurface.network import FACINGS, PoseNetwork
from invpriors.studies.metasurface.scenes.actions import ACTIONS
from invpriors.studies.metasurface.scenes.skeleton import facing
from invpriors.training.temperatures import fit_temperatures

NETWORK = PoseNetwork
CALIBRATION_CASES = 4000
CANDIDATES = 8  # that face the right way, of which the best reconstructed becomes the typical one


def texts(variant: str, settings: Settings) -> list[str]:
    """The vocabulary of a variant."""
    placed = variant == "sentence"
    return [] if variant == "data" else CaptionSet(settings["names"], placed=placed).texts


def wordings(sources: list[Path], embed: Embed, settings: Settings) -> list[tuple[str, np.ndarray]]:
    """Sentences about people, and their meanings. `sources` holds the phrasebook."""
    count = settings["text_map"]["wordings"]
    return training_wordings(sources[0], settings["names"], count, settings["seed"])


def new_network(
    variant: str, scenes: xr.Dataset, text_map: TextMap | None, settings: Settings
) -> PoseNetwork:
    """An untrained network, with the number of frames and the mean pose of `scenes`."""
    architecture = Architecture(**settings["network"])
    names = settings["names"]
    known = texts(variant, settings)
    network = PoseNetwork(variant, architecture, known, scenes.sizes["frame"], names, text_map)
    local = scenes["local"][:5000].to_numpy()
    network.mean_pose[:] = torch.from_numpy(np.nanmean(local, axis=(0, 1, 2)))
    return network


def begin(
    variant: str, shards: list[Path], text_map: TextMap | None, settings: Settings
) -> tuple[PoseNetwork, PoseExamples]:
    """An untrained network, and its training examples from `shards`."""
    scenes = read_scenes(shards)
    network = new_network(variant, scenes, text_map, settings)
    return network, PoseExamples(network, scenes, **settings["mixture"])


def read_examples(network: PoseNetwork, shards: list[Path], mixture: Settings) -> PoseExamples:
    """The examples in `shards`, described and commanded in the shares of `mixture`."""
    return PoseExamples(network, read_scenes(shards), **mixture)


@torch.no_grad()
def calibrate(network: PoseNetwork, examples: PoseExamples) -> None:
    """Fit the captions' temperature, and choose the Δα with which an ordered action is drawn."""
    if not network.captions:
        return
    cases = examples.cases[:CALIBRATION_CASES]
    measured = examples.measured(examples.view[cases], examples.anchor[cases])
    rows = examples.rows(examples.state[cases], examples.anchor[cases])
    fit_temperatures(network, measured, [(network.caption_set.captions[row],) for row in rows])
    if network.variant != "objects":
        return
    codes = network.encode(measured)
    truth = network.target(torch.from_numpy(examples.local[cases])).to(network.device)
    errors = (network.decode(codes) - truth).square().sum(dim=(1, 2)).cpu().numpy()
    headings = facing(examples.local[cases, 0].mean(axis=1))
    for state in range(len(network.typical)):
        (alike,) = np.nonzero(rows % len(ACTIONS) == state % len(ACTIONS))
        for number, heading in enumerate(FACINGS if len(alike) else ()):
            candidates = alike[np.argsort(-np.cos(headings[alike] - heading))[:CANDIDATES]]
            best = candidates[errors[candidates].argmin()]
            network.typical[state, number] = codes.residual[best, 0]
