"""For the audit of scattering: what a concealment hides, and what each method transmits."""

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import adaptive_avg_pool2d, one_hot

from invpriors.evaluation.leakage import CONTROL, NOT_ASKED, Secrets
from invpriors.evaluation.metrics import energy, sharpness
from invpriors.progress import progress
from invpriors.studies.scattering.language.descriptions import KEEP
from invpriors.studies.scattering.language.requests import CONCEAL, Command, Edit
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.scenes.layers import ABSENT, KINDS, OBJECTS
from invpriors.studies.scattering.scenes.outlines import centroids
from invpriors.studies.scattering.scenes.sets import SceneSet
from invpriors.studies.scattering.scores.evaluation import Evaluation
from invpriors.studies.scattering.sensor import Sensor, Transmission

CHUNK = 1500
IMAGE_CELLS = 16
SUMMARY = 10  # the features of a picture that come before its thumbnail
OURS = "objects: everything"
UNCONCEALED = "sentence: no command"
CLIPPED = "sentence: clipped picture"
FAINT = 0.5  # a contrast of half the least that any object has; the clipped picture drops it


def _chunks(sets: list[SceneSet]) -> list[SceneSet]:
    return [data[start : start + CHUNK] for data in sets for start in range(0, len(data), CHUNK)]


def secrets_of(sets: list[SceneSet], slot: int) -> Secrets:
    """The class, band, quadrant, presence and thumbnail of the object `slot` in each scene."""
    labels, images = [], []
    for scenes in (chunk.scenes for chunk in _chunks(sets)):
        layer = torch.from_numpy(scenes.layers()[:, slot])
        present = scenes.present[:, slot]
        quadrant = (centroids(layer).numpy() > 0) @ [2, 1]
        known = np.where(present, [scenes.kind[:, slot], scenes.band[:, slot], quadrant], NOT_ASKED)
        labels.append(np.vstack([known, present]))
        images.append(adaptive_avg_pool2d(layer, IMAGE_CELLS).numpy())
    names = ("class", "contrast", "position", "presence")
    return Secrets(dict(zip(names, np.hstack(labels), strict=True)), np.concatenate(images))


def _picture_features(images: Tensor) -> Tensor:
    """Place, extent, strength and softness, and a thumbnail whose root brings out faint traces."""
    peak = images.amax(dim=(1, 2))
    solid = images > peak[:, None, None] / 2
    spans = [solid.any(dim=axis).byte() for axis in (1, 2)]
    edges = [span.argmax(dim=1) for each in spans for span in (each, each.flip(1))]
    mass = images.sum(dim=(1, 2))
    hardness = images.square().sum(dim=(1, 2)) / (mass * peak).clamp(min=1e-9)
    numbers = torch.stack([peak, mass, hardness, solid.sum(dim=(1, 2)), *edges], dim=1)
    thumbnail = adaptive_avg_pool2d(images, 8).flatten(1).clamp(min=0).sqrt()
    return torch.cat([centroids(images), numbers, thumbnail], dim=1)


def _joined(*features: Tensor) -> np.ndarray:
    return np.hstack([part.flatten(1).float().cpu() for part in features])


def intercepted(sensor: Sensor, seen: Transmission, slot: int) -> np.ndarray:
    """The codes that are sent once `slot` is concealed, and a summary of their picture.

    The result is (scene, feature). The summary follows from the codes, but is easier to learn from.
    With refinement's detail it also has the whole thumbnail, and how ragged the outline is.
    """
    sent = sensor.edited(seen, Edit.of(Command(slot, CONCEAL)))
    if sent.detail is None:
        summary = _picture_features(sensor.decode(sent.codes, sent.gain))[:, :SUMMARY]
        return _joined(*sent.codes, sent.gain, summary)
    detail = sent.detail.sum(dim=1)
    picture = sensor.decode(sent.codes, sent.gain, detail)
    edges = [sharpness(picture).nan_to_num(), energy(detail), energy(picture.diff(n=2, dim=1))]
    return _joined(*sent.codes, sent.gain, _picture_features(picture), torch.stack(edges, dim=1))


def transmitted_features(
    sentence: ScatteringNetwork, objects: ScatteringNetwork, sets: list[SceneSet], slot: int
) -> dict[str, np.ndarray]:
    """For each view, the features (scene, feature) that an eavesdropper gets."""
    sensor = Sensor(objects)
    kept = 1 - slot
    wanted = tuple((ABSENT, ABSENT) if s == slot else (KEEP, KEEP) for s in range(len(OBJECTS)))

    def views(data: SceneSet) -> dict[str, np.ndarray]:
        test = Evaluation(sentence, data)
        commanded = test.decode(test.commanded([wanted] * len(data)))
        alone = torch.from_numpy(data.scenes.layers()[:, kept])
        kind = one_hot(torch.from_numpy(data.scenes.kind[:, kept]).long(), len(KINDS[kept]))
        return {
            "sentence: Δα": _joined(test.codes.residual),
            "sentence: picture": _joined(_picture_features(commanded)),
            CLIPPED: _joined(_picture_features(commanded * (commanded > FAINT))),
            UNCONCEALED: _joined(*test.codes, _picture_features(test.images)),
            OURS: intercepted(sensor, sensor.encode(test.fields), slot),
            CONTROL: _joined(_picture_features(alone), kind),
        }

    parts = [views(chunk) for chunk in progress(_chunks(sets), "concealing")]
    return {name: np.vstack([part[name] for part in parts]) for name in parts[0]}


def residual_features(sentence: ScatteringNetwork, sets: list[SceneSet]) -> np.ndarray:
    """Δα (scene, feature) alone."""
    fields = (torch.from_numpy(chunk.fields) for chunk in _chunks(sets))
    return np.vstack([_joined(sentence.encode(each).residual) for each in fields])
