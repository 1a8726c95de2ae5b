"""What a network of triplets draws with its own prior, the right description and a wrong one."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from invpriors.evaluation.metrics import normalised_error
from invpriors.files.triplets import Triplets
from invpriors.studies.triplets.network import TripletNetwork

PRIORS = ["no description", "right description", "wrong description"]


@torch.no_grad()
def decode_with_priors(
    network: TripletNetwork, measured: Tensor, descriptions: Sequence[str]
) -> tuple[Tensor, list[str], list[str]]:
    """Images (prior, scene, y, x), the encoder's own captions, and the wrong descriptions."""
    codes, _, (scores,) = network.posterior(measured)
    texts = network.vocabulary.texts
    right = network.vocabulary.index(descriptions).cpu()
    steps = torch.randint(1, len(texts), right.shape, generator=torch.Generator().manual_seed(0))
    wrong = (right + steps) % len(texts)
    priors = [codes.prior, *(network.vocabulary.priors[rows][:, None] for rows in (right, wrong))]
    images = [network.unscaled(network.decode(codes._replace(prior=prior))) for prior in priors]
    captions = [texts[row] for row in scores.argmax(dim=1)]
    return torch.stack(images).cpu(), captions, [texts[row] for row in wrong]


def nearest_descriptions(images: Tensor, known: Triplets) -> np.ndarray:
    """The judge of `images` (scene, y, x): the description of the most similar `known` image."""
    distances = torch.cdist(images.flatten(1), torch.from_numpy(known.images).flatten(1))
    return known.descriptions[distances.argmin(dim=1).numpy()]


def image_errors(network: TripletNetwork, images: Tensor, truth: Tensor) -> Tensor:
    """The normalised MSE (prior, scene) of `images`, relative to the mean training image's."""
    mean = network.unscaled(network.back.mean).cpu()
    return torch.stack([normalised_error(each, truth, mean) for each in images])
