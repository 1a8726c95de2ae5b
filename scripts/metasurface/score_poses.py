"""Reconstruct and edit the test scenes with every variant.

Writes the scores (variant, seed, scene) and the examples of studies/metasurface/scores/. Each
score has a control: with another scene's close-ups at the same places, or with the edit left out.
"""

from pathlib import Path

import numpy as np

from invpriors import job
from invpriors.files import netcdf
from invpriors.studies.metasurface.close_ups import unpack_scenes
from invpriors.studies.metasurface.scenes.actions import ACTION_NAMES
from invpriors.studies.metasurface.scenes.recording import RoomSimulator
from invpriors.studies.metasurface.scores import edits, poses
from invpriors.studies.metasurface.scores.gallery import gallery, predictions
from invpriors.studies.metasurface.sensor import PoseSensor

NEED_WORDS = ("action_right", "identity_right", "caption_right", *edits.MEANINGS)


def main(sightings: Path, models: list[Path], settings: job.Settings, output: Path) -> None:
    room = RoomSimulator(settings)
    close_ups, truth = unpack_scenes(netcdf.read(sightings), room.device)
    classifier = edits.ActionClassifier(room.people("train", edits.CLASSIFIER_SCENES))
    others = truth[np.arange(len(truth)) - 1]
    true_pictures = poses.pictures(truth, room.subjects.girths)

    def score(sensor: PoseSensor, control: bool) -> dict[str, np.ndarray]:
        found = sensor.reconstruct(poses.with_others_echoes(close_ups) if control else close_ups)
        scores = poses.pose_scores(found, truth)
        scores |= poses.picture_scores(poses.pictures(found, room.subjects.girths), true_pictures)
        if control:  # the anchors alone give the places
            scores["place_right"] = poses.pose_scores(found, others)["place_right"]
        if not sensor.network.captions:
            return scores | dict.fromkeys(NEED_WORDS, np.full(len(truth), np.nan))
        return scores | edits.edit_scores(sensor, close_ups, truth, classifier, not control)

    shown: dict[str, PoseSensor] = {}  # the first seed of each variant that can edit
    rows = []
    for path in models:
        sensor = PoseSensor.read(path, room.device)
        if sensor.network.captions:
            shown.setdefault(sensor.network.variant, sensor)
        control = {f"control_{name}": values for name, values in score(sensor, True).items()}
        rows.append(score(sensor, False) | control)
    table = np.array(rows).reshape(len(settings["variants"]), -1).tolist()
    numbers = gallery(shown, close_ups, truth, room.subjects)
    numbers.update(predictions(shown["objects"].reconstruct(close_ups), truth, room.subjects.names))
    meanings = poses.MEANINGS | {name: (text, "1") for name, text in edits.MEANINGS.items()}
    for name, meaning in meanings.items():
        for own in (name, f"control_{name}"):
            numbers[own] = poses.stack_scores("variant seed scene", table, own, *meaning)
    numbers.coords["variant"] = settings["variants"]
    numbers.coords.update({"subject": room.subjects.names, "action": ACTION_NAMES})
    netcdf.write(numbers, output, settings)


if __name__ == "__main__":
    job.run(main)
