"""Captions that state only what is probable enough."""

import numpy as np

from invpriors.studies.scattering.language.requests import Spec
from invpriors.studies.scattering.scenes.layers import BANDS, KINDS, OBJECTS

DECIDED = 0.8  # the probability from which something is stated


def _options(slot: int) -> tuple[list[str], np.ndarray]:
    """What a caption can say of one object, most telling first, and the states that fit each."""
    kinds, bands = (range(len(names)) for names in (KINDS[slot], BANDS))
    specs = [Spec.of(kind, band) for kind in kinds for band in bands]
    specs += [*map(Spec.of, kinds), *(Spec.of(band=band) for band in bands), Spec()]
    present = Spec().matches(slot)
    texts = [*(f"a {spec.phrase(slot)}" for spec in specs), "", f"perhaps a {OBJECTS[slot]}"]
    return texts, np.array([*(spec.matches(slot) for spec in specs), ~present, present | True])


def caption_scenes(beliefs: list[np.ndarray]) -> tuple[list[str], np.ndarray, list[np.ndarray]]:
    """Captions from each object's probabilities (scene, state), and the probability of each.

    The third result marks, for each object, the states (scene, state) that make its caption right.
    """
    confidence = np.ones(len(beliefs[0]), np.float32)
    phrases, fitting = [], []
    for slot, belief in enumerate(beliefs):
        texts, fits = _options(slot)
        probabilities = belief @ fits.T
        chosen = (probabilities >= DECIDED).argmax(axis=1)
        phrases.append([texts[option] for option in chosen])
        confidence *= probabilities[np.arange(len(chosen)), chosen].clip(max=1)
        fitting.append(fits[chosen])
    captions = [" and ".join(filter(None, row)) or "nothing" for row in zip(*phrases, strict=True)]
    return captions, confidence, fitting
