"""This study's scenes and captions, as a `ScenePrior` trains on them."""

import numpy as np
import torch
from torch import Generator, Tensor

from invpriors.studies.scattering.language.meanings import STATES, description_features
from invpriors.studies.scattering.scenes.layers import BANDS, Scenes
from invpriors.studies.scattering.scenes.states import state_number
from invpriors.training.scene_prior import COMPLETE, SILENT, Examples, Source

CLASSES = (STATES.max(axis=0) + 1).tolist()  # the states of each object


def _facts(states: np.ndarray) -> np.ndarray:
    """Each object's presence, kind and band, (..., object, fact)."""
    kind, band = np.divmod(states - 1, len(BANDS))
    return np.stack([states > 0, kind, np.where(states > 0, band, -1)], axis=-1)


def scene_examples(scenes: Scenes) -> Source:
    """A caption leaves out some of each object's presence, kind and band."""
    states = state_number(scenes.kind, scenes.band).astype(np.int64)

    def source(chosen: Tensor, generator: Generator | None) -> Examples:
        own = states[chosen.numpy()]
        agrees = _facts(own)[:, None] == _facts(STATES)
        if generator:
            draws = torch.rand(len(own), 1, 2, 3, generator=generator).numpy()
            mode = torch.rand(len(own), 1, 1, 1, generator=generator).numpy()
            agrees |= (mode < SILENT) | ((mode < 1 - COMPLETE) & (draws < 0.5))
        told = description_features(agrees.all(axis=(2, 3)))
        return Examples(*map(torch.from_numpy, (scenes[chosen.numpy()].images(), told, own)))

    return source
