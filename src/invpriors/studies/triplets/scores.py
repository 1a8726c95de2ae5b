"""What a network of triplets draws with its own prior, the right description and a wrong one."""

from collections.abc import Sequence

import torch
from torch import Tensor

from invpriors.studies.triplets.network import TripletNetwork

PRIORS = ["no description", "right description", "wrong description"]


@torch.no_grad()
def three_ways(
    network: TripletNetwork, measured: Tensor, descriptions: Sequence[str], seed: int
) -> tuple[Tensor, list[str], list[str]]:
    """Images (prior, scene, y, x), the encoder's own captions, and the wrong descriptions."""
    codes, texts = network.encode(measured), network.vocabulary.texts
    right = network.vocabulary.index(descriptions).cpu()
    steps = torch.randint(1, len(texts), right.shape, generator=torch.Generator().manual_seed(seed))
    wrong = (right + steps) % len(texts)
    priors = [codes.prior, *(network.vocabulary.priors[rows][:, None] for rows in (right, wrong))]
    images = [network.unscaled(network.decode(codes._replace(prior=prior))) for prior in priors]
    named = network.caption_scores(codes.prior)[0].argmax(dim=1)
    return torch.stack(images).cpu(), *([texts[row] for row in rows] for rows in (named, wrong))  # type: ignore[return-value]
