"""For the audit of scattering: what a concealment hides, and what each method transmits."""

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import adaptive_avg_pool2d, one_hot

from invpriors.evaluation.leakage import CONTROL, NOT_ASKED, Secrets
from invpriors.progress import progress
from invpriors.studies.scattering.language.descriptions import KEEP
from invpriors.studies.scattering.language.requests import CONCEAL, Command, Edit
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.scenes.layers import ABSENT, KINDS, OBJECTS
from invpriors.studies.scattering.scenes.outlines import centroids
from invpriors.studies.scattering.scenes.sets import SceneSet
from invpriors.studies.scattering.scores.evaluation import Trial
from invpriors.studies.scattering.scores.picture_features import SUMMARY, picture_features
from invpriors.studies.scattering.sensor import Sensor, Transmission, draw

CHUNK, IMAGE_CELLS = 1500, 16
OURS = "objects: everything"


def _chunks(sets: list[SceneSet]) -> list[SceneSet]:
    return [data[start : start + CHUNK] for data in sets for start in range(0, len(data), CHUNK)]


def secrets_of(sets: list[SceneSet], slot: int) -> Secrets:
    """An object's position is the quadrant of its centre."""
    labels, images = [], []
    for scenes in (chunk.scenes for chunk in _chunks(sets)):
        layer, present = torch.from_numpy(scenes.layers()[:, slot]), scenes.present[:, slot]
        quadrant = (centroids(layer).numpy() > 0) @ [2, 1]
        known = np.where(present, [scenes.kind[:, slot], scenes.band[:, slot], quadrant], NOT_ASKED)
        labels.append(np.vstack([known, present]))
        images.append(adaptive_avg_pool2d(layer, IMAGE_CELLS).numpy())
    names = ("class", "contrast", "position", "presence")
    return Secrets(dict(zip(names, np.hstack(labels), strict=True)), np.concatenate(images))


def concealing(slot: int) -> Edit:
    return Edit(frozenset([Command(slot, CONCEAL)]))


def overheard(network: ScatteringNetwork, sent: Transmission) -> np.ndarray:
    """Caption and picture follow from the codes; the picture's summary is easier to read."""
    summary = picture_features(draw(network, sent.codes, sent.gain))[:, :SUMMARY]
    return np.hstack([x.flatten(1).cpu() for x in (*sent.codes, sent.gain, summary)])


def transmitted_features(
    sentence: ScatteringNetwork, objects: ScatteringNetwork, sets: list[SceneSet], slot: int
) -> dict[str, np.ndarray]:
    """For each view, the features (scene, feature) that an eavesdropper gets."""
    sensor, edit = Sensor(objects), concealing(slot)
    wanted = tuple((ABSENT, ABSENT) if s == slot else (KEEP, KEEP) for s in range(len(OBJECTS)))

    def views(data: SceneSet) -> dict[str, list[Tensor]]:
        trial, kept = Trial(sentence, data), 1 - slot
        sent = overheard(objects, sensor.encode(trial.fields, edit=edit))
        kind = one_hot(torch.from_numpy(data.scenes.kind[:, kept]).long(), len(KINDS[kept]))
        return {
            "sentence: Δα": [trial.codes.residual],
            "sentence: picture": [
                picture_features(trial.decode(trial.commanded([wanted] * len(data))))
            ],
            OURS: [torch.from_numpy(sent)],
            CONTROL: [picture_features(torch.from_numpy(data.scenes.layers()[:, kept])), kind],
        }

    parts = [views(chunk) for chunk in progress(_chunks(sets), "concealing")]
    return {
        name: np.vstack(
            [np.hstack([x.flatten(1).float().cpu() for x in part[name]]) for part in parts]
        )
        for name in parts[0]
    }
