"""The decoder of a network of triplets as a prior, for `load_prior`."""

from difflib import get_close_matches
from pathlib import Path

import torch
from torch import Tensor

from invpriors.errors import InputError
from invpriors.files.models import read_model
from invpriors.files.triplets import normalized
from invpriors.priors.semantic_generator import SemanticGenerator
from invpriors.studies.triplets.network import TripletNetwork


def _read(path: Path, results: Path) -> SemanticGenerator:
    network = read_model(path, TripletNetwork, torch.device("cpu"))
    texts = network.vocabulary.texts

    def matching(text: str) -> list[Tensor]:
        if normalized(text) not in texts:
            nearest = "', '".join(get_close_matches(normalized(text), texts, 3, 0))
            raise InputError(
                f"This prior knows only its training descriptions, such as '{nearest}'."
            )
        return [torch.tensor([each == normalized(text) for each in texts])]

    return SemanticGenerator(network, matching, network.unscaled)


NAMED = {"triplets": ("triplets/models/sentence/repeat0/step3.nc", "triplets")}
READERS = {TripletNetwork.kind: _read}
