"""What a network of triplets draws with its own prior, the right description and a wrong one."""

from collections.abc import Sequence

import torch
from torch import Tensor

from invpriors.evaluation.metrics import normalised_error
from invpriors.studies.triplets.network import TripletNetwork

PRIORS = ["no description", "right description", "wrong description"]


@torch.no_grad()
def decode_with_priors(
    network: TripletNetwork, measured: Tensor, descriptions: Sequence[str]
) -> tuple[Tensor, list[str], list[str]]:
    """Images (prior, scene, y, x), the encoder's own captions, and the wrong descriptions."""
    codes = network.encode(measured)
    texts = network.vocabulary.texts
    right = network.vocabulary.index(descriptions).cpu()
    steps = torch.randint(1, len(texts), right.shape, generator=torch.Generator().manual_seed(0))
    wrong = (right + steps) % len(texts)
    priors = [codes.prior, *(network.vocabulary.priors[rows][:, None] for rows in (right, wrong))]
    images = [network.unscaled(network.decode(codes._replace(prior=prior))) for prior in priors]
    captions = [texts[row] for row in network.caption_scores(codes.prior)[0].argmax(dim=1)]
    return torch.stack(images).cpu(), captions, [texts[row] for row in wrong]


def image_errors(network: TripletNetwork, images: Tensor, truth: Tensor) -> Tensor:
    """The normalised MSE (prior, scene) of `images`, relative to the mean training image's."""
    mean = network.unscaled(network.back.mean).cpu()
    return torch.stack([normalised_error(each, truth, mean) for each in images])
