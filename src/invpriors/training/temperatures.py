"""Caption scores that are true probabilities."""

import torch
from scipy.optimize import minimize_scalar
from torch import Tensor
from torch.nn.functional import cross_entropy

from invpriors.priors.semantic import SemanticNetwork


@torch.no_grad()
def fit_temperatures(
    network: SemanticNetwork, measured: Tensor, captions: list[tuple[str, ...]]
) -> None:
    """Scale each slot's caption scores so that the true `captions` are as likely as can be."""
    rows = network.vocabulary.index([text for slots in captions for text in slots])
    truth = network.caption_numbers(rows.view(len(captions), -1))
    for slot, scores in enumerate(network.caption_scores(network.encode(measured).prior)):

        def surprise(temperature: float, scores: Tensor = scores, slot: int = slot) -> float:
            return float(cross_entropy(scores / temperature, truth[:, slot]))

        network.temperature[slot] *= minimize_scalar(surprise, bounds=(0.2, 5)).x
