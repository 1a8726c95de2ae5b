"""What an eavesdropper can learn of a concealed object, from features of what was transmitted."""

from typing import NamedTuple

import numpy as np
import torch
import xarray as xr
from sklearn.ensemble import HistGradientBoostingClassifier
from torch import Generator, Tensor, nn
from torch.nn.functional import cross_entropy

from invpriors.files.netcdf import variable
from invpriors.priors.blocks import trunk
from invpriors.training.loop import Schedule, train

NOT_ASKED = -1  # the label of a case that lacks the attribute
CONTROL = "control"  # the view of an eavesdropper who knows all but the concealed object
WIDTH = 96  # of the MLP, which has one block


class Secrets(NamedTuple):
    """Classes (case,) of the concealed object by attribute, and its image (case, ...)."""

    labels: dict[str, np.ndarray]
    image: np.ndarray


class Guesses(NamedTuple):
    """For the test cases: 1 where an attribute is guessed right (NaN if not asked); and images."""

    right: dict[str, np.ndarray]
    image: np.ndarray


def eavesdrop(
    features: np.ndarray, secrets: Secrets, known: int, schedule: Schedule, trees: int, seed: int
) -> Guesses:
    """Learn from the first `known` cases of `features` (case, feature), and guess the others.

    For each attribute the better of an MLP and boosted trees counts. The MLP also draws the image.
    """
    varies = np.ptp(features, axis=0) > 0
    features = features[:, varies if varies.any() else slice(1)]
    guessed, image = _network_guesses(features, secrets, known, schedule, seed)
    right = {}
    for name, labels in secrets.labels.items():
        asked = np.flatnonzero(labels[:known] != NOT_ASKED)
        boosted = HistGradientBoostingClassifier(
            learning_rate=0.2,
            max_iter=trees,
            max_leaf_nodes=12,
            min_samples_leaf=40,
            max_bins=31,
            early_stopping=False,
            random_state=seed,
        ).fit(features[asked], labels[asked])
        candidates = (guessed[name], boosted.predict(features[known:]))
        right[name] = max((_scored(each, labels[known:]) for each in candidates), key=np.nansum)
    return Guesses(right, image)


def audit_numbers(right: np.ndarray, views: list[str], secrets: Secrets, known: int) -> xr.Dataset:
    """Accuracies `right` (seed, view, attribute, scene), with their advantage over the control."""
    chance = [_chance_level(labels, known) for labels in secrets.labels.values()]
    advantage = right - right[:, [views.index(CONTROL)]]
    numbers = {
        "right": variable("seed view attribute scene", right, "the eavesdropper is right"),
        "advantage": variable("seed view attribute scene", advantage, "that, less the control's"),
        "chance": variable("attribute", chance, "accuracy of always giving the commonest answer"),
    }
    return xr.Dataset(numbers, {"view": views, "attribute": list(secrets.labels)})


def _chance_level(labels: np.ndarray, known: int) -> float:
    """The accuracy of always giving the commonest of the first `known` labels."""
    commonest = np.bincount(labels[:known][labels[:known] != NOT_ASKED]).argmax()
    return float(np.nanmean(_scored(np.array(commonest), labels[known:])))


def _scored(guesses: np.ndarray, labels: np.ndarray) -> np.ndarray:
    return np.where(labels == NOT_ASKED, np.nan, guesses == labels)


def _network_guesses(
    features: np.ndarray, secrets: Secrets, known: int, schedule: Schedule, seed: int
) -> tuple[dict[str, np.ndarray], np.ndarray]:
    inputs = torch.from_numpy(features).float()
    inputs = (inputs - inputs[:known].mean(dim=0)) / inputs[:known].std(dim=0).clamp(min=1e-6)
    labels = [torch.from_numpy(each).long() for each in secrets.labels.values()]
    images = torch.from_numpy(secrets.image).flatten(1)
    mean = images[:known].mean(dim=0)
    scale = images[:known].std()
    sizes = [int(each.max()) + 1 for each in labels] + [images.shape[1]]
    torch.manual_seed(seed)
    model = nn.Sequential(trunk(inputs.shape[1], WIDTH, 1), nn.Linear(WIDTH, sum(sizes)))

    def loss(count: int, generator: Generator) -> Tensor:
        chosen = torch.randint(known, (count,), generator=generator)
        *scores, image = model(inputs[chosen]).split(sizes, dim=1)
        total = 3 * (image - (images[chosen] - mean) / scale).square().mean()
        for score, label in zip(scores, labels, strict=True):
            summed = cross_entropy(score, label[chosen], ignore_index=NOT_ASKED, reduction="sum")
            total += summed / count
        return total

    train(model, loss, schedule, seed)
    with torch.no_grad():
        *scores, image = model(inputs[known:]).split(sizes, dim=1)
    guessed = {name: scores[n].argmax(dim=1).numpy() for n, name in enumerate(secrets.labels)}
    return guessed, (mean + scale * image).numpy().reshape(-1, *secrets.image.shape[1:])
