"""Temperature scaling, which calibrates the probabilities of the captions."""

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
    for slot, scores in enumerate(network.posterior(measured).scores):
        best = minimize_scalar(_cross_entropy, bounds=(0.2, 5), args=(scores, truth[:, slot]))
        network.temperature[slot] *= best.x


def _cross_entropy(temperature: float, scores: Tensor, truth: Tensor) -> float:
    return float(cross_entropy(scores / temperature, truth))
