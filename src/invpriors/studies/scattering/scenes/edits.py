"""Commands that conceal or change objects, and the scenes that they ask for."""

from dataclasses import replace

import numpy as np

from invpriors.studies.scattering.language.descriptions import KEEP, Facts, as_facts
from invpriors.studies.scattering.scenes.layers import ABSENT, BAND_CENTRES, BANDS, Scenes

# That a random command conceals; changes the band, without or with naming the kind; changes the
# kind; or changes both.
PROBABILITIES = (0.4, 0.1, 0.05, 0.15, 0.3)
BOTH = 0.2  # the share of commands that name both objects of a composite scene


def apply_commands(
    scenes: Scenes, kind: np.ndarray, band: np.ndarray
) -> tuple[list[Facts], Scenes]:
    """The facts that commands ask for, and the edited scenes.

    `kind` and `band` are (scene, object), and `KEEP` leaves that property alone.
    """
    band = np.where(kind == ABSENT, ABSENT, band)
    named = scenes.present | (kind == ABSENT)  # what is not there can only be concealed
    kind, band = (np.where(named, each, KEEP) for each in (kind, band))
    new = (
        np.where(each == KEEP, old, each)
        for each, old in ((kind, scenes.kind), (band, scenes.band))
    )
    return as_facts(kind, band), scenes.edited(*new)


def random_commands(scenes: Scenes, random: np.random.Generator) -> tuple[list[Facts], Scenes]:
    """`apply_commands` with one random command a scene, on one of its objects or on both."""
    shape = scenes.kind.shape
    ranks = random.random(shape) * scenes.present
    named = (ranks == ranks.max(axis=1, keepdims=True)) | (random.random((len(scenes), 1)) < BOTH)
    action = random.choice(len(PROBABILITIES), size=shape, p=PROBABILITIES)
    band = random.integers(len(BANDS), size=shape)
    kind = np.choose(action, [ABSENT, KEEP, scenes.kind, scenes.substitute, scenes.substitute])
    band = np.choose(action, [ABSENT, band, band, KEEP, band])
    return apply_commands(scenes, np.where(named, kind, KEEP), np.where(named, band, KEEP))


def typical_objects(scenes: Scenes, random: np.random.Generator) -> Scenes:
    """The scenes with each object's substitute in its place, at the centre of a random band."""
    contrast = random.choice(BAND_CENTRES, scenes.kind.shape) * scenes.present
    return replace(scenes.edited(scenes.substitute, scenes.band), contrast=contrast)


def falsified_facts(scenes: Scenes, random: np.random.Generator) -> list[Facts]:
    """Each scene's facts, with a random share of its kinds and contrasts made wrong."""
    draws = random.random((2, *scenes.kind.shape))
    wrong_kind, wrong_band = draws < random.random((len(scenes), 1))
    other_band = (scenes.band + random.integers(1, len(BANDS), scenes.kind.shape)) % len(BANDS)
    kind = np.where(wrong_kind, scenes.substitute, scenes.kind)
    return as_facts(kind, np.where(wrong_band & scenes.present, other_band, scenes.band))
