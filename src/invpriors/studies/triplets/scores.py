"""What a network of triplets draws with its own prior, the right description and a wrong one."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from invpriors.evaluation.metrics import normalised_error
from invpriors.files.triplets import Triplets
from invpriors.language.sentences import mapped
from invpriors.studies.triplets.network import TripletNetwork

PRIORS = ["no description", "right description", "wrong description"]


def _described(network: TripletNetwork, descriptions: Sequence[str]) -> Tensor:
    """α₀ (scene, feature). The text encoder reads the descriptions that training never showed."""
    priors = dict(zip(network.vocabulary.texts, network.vocabulary.priors, strict=True))
    if new := sorted(set(descriptions) - priors.keys()):
        from invpriors.language.text_encoder import TextEncoder  # it takes seconds to import

        assert network.text_map is not None
        encoder = TextEncoder(network.text_map.text_encoder, network.device)
        vectors = mapped(network.text_map, lambda parts: encoder(parts).to(network.device), new)
        priors.update(zip(new, vectors, strict=True))
    return torch.stack([priors[text] for text in descriptions])


@torch.no_grad()
def decode_with_priors(
    network: TripletNetwork, measured: Tensor, descriptions: Sequence[str]
) -> tuple[Tensor, list[str], list[str]]:
    """Images (prior, scene, y, x), the encoder's own captions, and the wrong descriptions."""
    codes, _, (scores,) = network.posterior(measured)
    texts = network.vocabulary.texts
    random = np.random.default_rng(0)
    rows = random.integers(len(texts), size=len(descriptions))
    rows = np.where(np.take(texts, rows) == descriptions, rows - 1, rows)
    right = _described(network, descriptions)
    priors = [codes.prior, right[:, None], network.vocabulary.priors[rows, None]]
    images = [network.unscaled(network.decode(codes._replace(prior=prior))) for prior in priors]
    captions = [texts[row] for row in scores.argmax(dim=1)]
    return torch.stack(images).cpu(), captions, [texts[row] for row in rows]


def nearest_descriptions(images: Tensor, known: Triplets) -> np.ndarray:
    """The judge of `images` (scene, y, x): the description of the most similar `known` image."""
    distances = torch.cdist(images.flatten(1), torch.from_numpy(known.images).flatten(1))
    return known.descriptions[distances.argmin(dim=1).numpy()]


def image_errors(network: TripletNetwork, images: Tensor, truth: Tensor) -> Tensor:
    """The normalised MSE (prior, scene) of `images`, relative to the mean training image's."""
    mean = network.unscaled(network.back.mean).cpu()
    return torch.stack([normalised_error(each, truth, mean) for each in images])
