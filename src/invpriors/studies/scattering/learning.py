"""The scattering study, as the three training steps see it."""

from pathlib import Path

import numpy as np
import torch

from invpriors.errors import InputError
from invpriors.job import Settings
from invpriors.language.sentences import Embed
from invpriors.priors.semantic import Architecture
from invpriors.priors.text_map import TextMap
from invpriors.studies.scattering.examples import ScatteringExamples
from invpriors.studies.scattering.language.meanings import FEATURES
from invpriors.studies.scattering.language.wording import WORDINGS
from invpriors.studies.scattering.language.wordings import training_wordings
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.scenes.sets import SceneSet, read_scene_set

NETWORK = ScatteringNetwork


def texts(variant: str, settings: Settings) -> list[str]:
    """The vocabulary of a variant."""
    return WORDINGS[variant].texts()


def wordings(sources: list[Path], embed: Embed, settings: Settings) -> list[tuple[str, np.ndarray]]:
    """Priors and edits, and their meanings. `sources` are the phrasebook and a table."""
    phrasebook, table = sources
    return training_wordings(phrasebook, table, settings["text_map"]["wordings"], settings["seed"])


def begin(
    variant: str, shards: list[Path], text_map: TextMap | None, settings: Settings
) -> tuple[ScatteringNetwork, ScatteringExamples]:
    """An untrained network that fits the training scenes in `shards`, and batches of those."""
    data = _training_scenes(shards, settings)
    fields = torch.from_numpy(data.fields)
    known = texts(variant, settings)
    known_size = FEATURES if settings["mixture"].get("told") else 0
    architecture = Architecture(**settings["network"], known_size=known_size)
    network = ScatteringNetwork(variant, architecture, data.grid, data.rig, known, text_map)
    network.front.fit(fields)
    network.mean_image[:] = torch.from_numpy(data.scenes.mean_image())
    return network, ScatteringExamples(network, data.scenes, fields, **settings["mixture"])


def read_examples(
    network: ScatteringNetwork, shards: list[Path], mixture: Settings
) -> ScatteringExamples:
    """Batches of the scenes in `shards`, with the shares of texts in `mixture`."""
    data = read_scene_set(shards)
    return ScatteringExamples(network, data.scenes, torch.from_numpy(data.fields), **mixture)


def _training_scenes(shards: list[Path], settings: Settings) -> SceneSet:
    """All scenes, or for a model of the generalization sweep the first that are not withheld."""
    if "size" not in settings:
        return read_scene_set(shards)
    size = settings["size"]
    data = read_scene_set(shards, limit=2 * size + 100)  # at most a third is withheld
    allowed = np.flatnonzero(~data.scenes.combines(settings["withheld"]))
    if len(allowed) < size:
        raise InputError(
            f"scattering.generalization.sizes asks for {size} scenes, but only {len(allowed)} "
            "training scenes are not withheld. Raise scattering.scenes.train."
        )
    return data[allowed[:size]]
