"""The states that words tell apart in one object: absent, or of some kind and band."""

from itertools import product
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from invpriors.studies.scattering.scenes.layers import ABSENT, BANDS, KINDS

if TYPE_CHECKING:
    from torch import Tensor

Array = TypeVar("Array", np.ndarray, "Tensor")


def states(slot: int) -> list[tuple[int, int]]:
    """Every (kind, band) of one object, with its absence first."""
    return [(ABSENT, ABSENT), *product(range(len(KINDS[slot])), range(len(BANDS)))]


def state_number(kind: np.ndarray, band: np.ndarray) -> np.ndarray:
    """The index into `states` of each `kind` and `band`."""
    return np.where(kind == ABSENT, 0, 1 + len(BANDS) * kind + band)


def by_kind_and_band(values: Array) -> Array:
    """`values` (..., state) as (..., kind, band), without the state of absence."""
    return values[..., 1:].reshape(*values.shape[:-1], -1, len(BANDS))


def likeliest(belief: np.ndarray) -> np.ndarray:
    """The likeliest kind and its likeliest band, (2, scene), from probabilities (scene, state)."""
    present = by_kind_and_band(belief)
    kind = present.sum(axis=2).argmax(axis=1)
    band = present[np.arange(len(kind)), kind].argmax(axis=1)
    return np.where(belief[:, 0] > 0.5, ABSENT, [kind, band])
