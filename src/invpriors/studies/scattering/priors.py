"""This study's priors of the contrast, for `load_prior`."""

from pathlib import Path

import torch
from torch import Tensor

from invpriors.files.models import read_model, trained
from invpriors.language.tagger import Tagger
from invpriors.priors.scene_prior import ScenePrior
from invpriors.priors.semantic_generator import SemanticGenerator
from invpriors.studies.scattering.language.interpreter import Interpreter
from invpriors.studies.scattering.language.meanings import allowed_by, description_features
from invpriors.studies.scattering.language.requests import SceneKnowledge
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.scene_examples import CLASSES

CPU = torch.device("cpu")


def _knowledge(text: str, results: Path) -> SceneKnowledge:
    tagger = read_model(trained(results, "language/interpreter.nc"), Tagger, CPU)
    return Interpreter(tagger).prior(text)


def _read_network(path: Path, results: Path) -> SemanticGenerator:
    network = read_model(path, ScatteringNetwork, CPU)
    return SemanticGenerator(
        network, lambda text: network.possible_captions(_knowledge(text, results).possible)
    )


def _read_scene_prior(path: Path, results: Path) -> ScenePrior:
    """This study's own reads any wording. A user's keeps the words of its captions."""
    prior = read_model(path, ScenePrior, CPU)

    def read(text: str) -> Tensor:
        return torch.from_numpy(description_features(allowed_by(_knowledge(text, results))))

    if prior.classes == CLASSES:
        prior.read = read
    return prior


MODELS = "scattering/models/main"
NAMED = {
    "scenes": (f"{MODELS}/objects/repeat0/prior.nc", "models"),
    **{
        f"scattering-{variant}": (f"{MODELS}/{variant}/repeat0/sensor.nc", "models")
        for variant in ("objects", "sentence")
    },
}
READERS = {ScatteringNetwork.kind: _read_network, ScenePrior.kind: _read_scene_prior}
