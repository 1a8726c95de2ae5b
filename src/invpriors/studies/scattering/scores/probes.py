"""The experiments on one `sentence` network that decide the claims of Figs. 2 and 3.

Each gives variables along `scene`. Those named "control_…" are the same test with the prior, the
residual or the command shuffled or left out.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
import xarray as xr
from scipy.stats import rankdata
from torch import Tensor

from invpriors.evaluation.metrics import energy, sharpness, similarity
from invpriors.files.netcdf import variable
from invpriors.studies.scattering.language.descriptions import KEEP, as_facts
from invpriors.studies.scattering.scenes.edits import apply_commands
from invpriors.studies.scattering.scenes.layers import ABSENT, DIGIT, OBJECTS
from invpriors.studies.scattering.scores.evaluation import Evaluation, shuffled
from invpriors.studies.scattering.scores.judge import Judge

STYLES = ["slant", "width", "boldness"]


def _along_scenes(numbers: Mapping[str, tuple[Any, str]]) -> xr.Dataset:
    return xr.Dataset(
        {
            name: variable("scene", torch.as_tensor(values).double().cpu(), text)
            for name, (values, text) in numbers.items()
        }
    )


def style_ranks(images: Tensor) -> np.ndarray:
    """The rank (style, scene) of each of `images` (scene, y, x) in each of the `STYLES`."""
    ink = (images > images.amax(dim=(1, 2), keepdim=True) / 2).cpu().numpy()
    area = ink.sum(axis=(1, 2)).clip(min=1)

    def mean(values: np.ndarray) -> np.ndarray:
        return (ink * values).sum(axis=(1, 2)) / area

    y, x = (axis - mean(axis)[:, None, None] for axis in np.indices(images.shape[1:]))
    slant = mean(x * y) / mean(y * y).clip(min=1)
    return rankdata([slant, mean(np.square(x - slant[:, None, None] * y)), area], axis=1)


def code_roles(test: Evaluation, judge: Judge) -> xr.Dataset:
    """Fig. 2c, on scenes of a digit alone: each scene's Δα with the α₀ of another."""
    prior, residual = test.codes
    images = [test.images, test.decode(residual=0 * residual)]
    images.append(test.decode(residual=shuffled(residual)))
    crossed = test.decode(prior=prior.roll(1, 0))
    own = test.scenes.kind[:, DIGIT]
    other = np.roll(own, 1)

    def shows_other(drawn: Tensor) -> np.ndarray:
        return np.where(own != other, judge.name_objects(drawn)[0][:, DIGIT] == other, np.nan)

    control = test.decode(prior.roll(1, 0), shuffled(residual))
    styles = [style_ranks(each) for each in (test.truth, crossed, control)]
    numbers = {
        "misfit": variable("residual scene", [*map(test.misfit, images)], "relative misfit"),
        "sharpness": variable("residual scene", [sharpness(x).cpu() for x in images], "sharpness"),
        "style": variable("image trait scene", styles, "rank among the scenes"),
        "follows_prior": variable("scene", shows_other(crossed), "shows its prior's digit"),
        "control_follows_prior": variable("scene", shows_other(images[0]), "with its own prior"),
    }
    labels = {"residual": ["own", "zero", "shuffled"], "image": ["truth", "crossed", "shuffled"]}
    return xr.Dataset(numbers, labels | {"trait": STYLES})


def _edit_object(test: Evaluation, judge: Judge, slot: int) -> xr.Dataset:
    scenes = test.scenes
    named = np.arange(len(OBJECTS)) == slot
    hidden, kept = torch.from_numpy(scenes.masks()[:, [slot, 1 - slot]]).to(test.truth).unbind(1)

    def commanded(kind: np.ndarray | int, band: np.ndarray | int, on: np.ndarray = named) -> Tensor:
        asked = (np.broadcast_to(np.where(on, x, KEEP), scenes.kind.shape) for x in (kind, band))
        return test.decode(test.commanded(apply_commands(scenes, *asked)[0]))

    def shows_substitute(images: Tensor) -> np.ndarray:
        return (judge.name_objects(images)[0] == scenes.substitute)[:, slot]

    plain = test.decode(test.described(test.facts))
    concealed = commanded(ABSENT, ABSENT)
    rise = energy(commanded(scenes.kind, scenes.other_band) * hidden) - energy(plain * hidden)
    raised = (scenes.other_band > scenes.band)[:, slot]
    numbers = {
        "energy": (energy(test.truth * hidden), "of the concealed object"),
        "energy_left": (energy(concealed * hidden), "on the concealed object's cells"),
        "control_energy_left": (energy(plain * hidden), "there, with no command"),
        "other_energy": (energy(plain * kept), "on the other object's cells, with no command"),
        "energy_kept": (energy(concealed * kept), "there, after the concealment"),
        "control_energy_kept": (
            energy(commanded(ABSENT, ABSENT, ~named) * kept),
            "there, when the command names that object",
        ),
        "kind_as_asked": (
            shows_substitute(commanded(scenes.substitute, scenes.other_band)),
            "the judge sees the new kind",
        ),
        "control_kind_as_asked": (shows_substitute(plain), "it does so with no command"),
        "band_as_asked": ((rise > 0).cpu().numpy() == raised, "the contrast moves as asked"),
        "control_band_as_asked": (
            (rise > 0).cpu().numpy() == shuffled(raised),
            "it moves as another scene's command asks",
        ),
    }
    return _along_scenes(numbers)


def command_effects(test: Evaluation, judge: Judge) -> xr.Dataset:
    """Fig. 2d, on composite scenes: a command on each `object`, after the true description."""
    parts = [_edit_object(test, judge, slot) for slot in range(len(OBJECTS))]
    return xr.concat(parts, "object").assign_coords(object=list(OBJECTS))


def prior_hold(test: Evaluation, judge: Judge) -> xr.Dataset:
    """Fig. 3: the error under true, vague and wrong descriptions, and what a wrong digit draws."""
    scenes = test.scenes
    kind = scenes.kind.copy()
    kind[:, DIGIT] = scenes.substitute[:, DIGIT]
    false = test.described(as_facts(kind, scenes.band))
    told = test.decode(false)

    def with_digit(values: np.ndarray) -> np.ndarray:
        return np.where(scenes.present[:, DIGIT], values, np.nan)

    def as_told(images: Tensor) -> np.ndarray:
        return with_digit((judge.name_objects(images)[0] == kind)[:, DIGIT])

    def error(prior: Tensor) -> np.ndarray:
        return test.error(test.decode(prior))

    described = test.described(test.facts)
    true = error(described)
    typical = test.decode(false, 0 * test.codes.residual)
    numbers = {
        "error": (test.error(test.images), "normalised MSE with the encoder's own description"),
        "control_error": (error(shuffled(test.codes.prior)), "with its description of another"),
        "true_error": (true, "with the true description"),
        "control_true_error": (error(shuffled(described)), "with that of another scene"),
        "vague_error": (error(test.described(test.facts, 1)), "with the vaguest description"),
        "digit_right": (test.digit_right(), "the encoder names the digit right"),
        "digit_error": (with_digit(true), "with the true description, in a scene with a digit"),
        "wrong_error": (with_digit(test.error(told)), "with another digit in that description"),
        "digit_as_told": (as_told(told), "the judge then sees that other digit"),
        "control_digit_as_told": (as_told(test.images), "it does so though none was told"),
        "typical_as_told": (as_told(typical), "the same with no residual"),
    }
    return _along_scenes(numbers)


def image_quality(test: Evaluation) -> xr.Dataset:
    """The images' error and likeness, and whether a network with words names the digit."""
    others = shuffled(test.images)
    numbers = {
        "error": (test.error(test.images), "normalised MSE"),
        "control_error": (test.error(others), "with another scene's measurements"),
        "similarity": (similarity(test.images, test.truth), "correlation of image and scene"),
        "control_similarity": (similarity(others, test.truth), "with another's measurements"),
    }
    right = control = np.full(len(others), np.nan)
    if test.network.captions:
        right = test.digit_right()
        control = test.digit_right(shuffled(test.named[0]))
    numbers["digit_right"] = (right, "the digit is named right")
    numbers["control_digit_right"] = (control, "from another scene's measurements")
    return _along_scenes(numbers)
