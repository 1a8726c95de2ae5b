"""The decoders of this study's networks as priors of the contrast, for `load_prior`."""

from pathlib import Path

import torch
from torch import Tensor

from invpriors.files.models import read_model, trained
from invpriors.language.tagger import Tagger
from invpriors.priors.semantic_generator import SemanticGenerator
from invpriors.studies.scattering.language.interpreter import Interpreter
from invpriors.studies.scattering.network import ScatteringNetwork

CPU = torch.device("cpu")


def _read(path: Path, results: Path) -> SemanticGenerator:
    network = read_model(path, ScatteringNetwork, CPU)

    def matching(text: str) -> list[Tensor]:
        tagger = read_model(trained(results, "language/interpreter.nc"), Tagger, CPU)
        return network.possible_captions(Interpreter(tagger).prior(text).possible)

    return SemanticGenerator(network, matching)


NAMED = {
    f"scattering-{variant}": (f"scattering/models/main/{variant}/repeat0/sensor.nc", "models")
    for variant in ("objects", "sentence")
}
READERS = {ScatteringNetwork.kind: _read}
