"""Give the `sentence` variant wordings that training never showed, with nothing in between.

Writes shift(seed, purpose, paraphrase, scene), how far a close paraphrase moves the image of a
composite scene, and effect(seed, purpose, scene), how far the known command does; both over the
unedited image's norm. For the free wordings that name a kind, kind_seen(seed, text, group, wording)
is the share of scenes in which the judge then sees it, and NaN for a wording of another group.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.evaluation.metrics import energy
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.files.settings import read_yaml
from invpriors.language.sentences import SentenceReader
from invpriors.studies.scattering.language.meanings import (
    STATES,
    allowed_by,
    caption_numbers,
    meaning,
)
from invpriors.studies.scattering.language.paraphrases import PURPOSES, known_sentences, paraphrase
from invpriors.studies.scattering.language.requests import SceneKnowledge
from invpriors.studies.scattering.language.wordings import labelled_wordings
from invpriors.studies.scattering.scenes.layers import BANDS, OBJECTS
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.evaluation import Evaluation, evaluate, over_seeds
from invpriors.studies.scattering.scores.judge import Judge

SCENES = 20  # for each free wording
TEXTS = ["as worded", "its exact meaning", "no text"]


def close_paraphrases(
    test: Evaluation, read: SentenceReader, replacements: list[dict[str, str]]
) -> xr.Dataset:
    sentences = list(zip(*map(known_sentences, test.facts), strict=True))
    known = [test.decode(read(texts)[:, None]) for texts in sentences]

    def distance(left: torch.Tensor, right: torch.Tensor) -> torch.Tensor:
        return (energy(left - right) / energy(known[0])).sqrt().cpu()

    def reworded(texts: tuple[str, ...], changes: dict[str, str]) -> torch.Tensor:
        return test.decode(read([paraphrase(text, changes) for text in texts])[:, None])

    shifts = [
        [distance(reworded(texts, changes), images) for changes in replacements]
        for texts, images in zip(sentences, known, strict=True)
    ]
    effects = [distance(images, known[0]) for images in known]
    numbers = {
        "shift": variable("purpose paraphrase scene", shifts, "change that the paraphrase makes"),
        "effect": variable("purpose scene", effects, "of the command"),
    }
    return xr.Dataset(numbers, {"purpose": list(PURPOSES)})


def free_wordings(
    test: Evaluation, read: SentenceReader, judge: Judge, tables: list[Path]
) -> xr.Dataset:
    """Each wording is told of the first scenes that hold the same objects, but of another kind."""
    kinds = (STATES - 1) // len(BANDS)  # (caption, object), and −1 for an absent one
    own = kinds[caption_numbers(test.scenes)]
    cases = [
        (f"{path.stem}: {name}", text, slot, allowed_by(meant))
        for path in tables
        for text, meant in labelled_wordings(path)
        for slot, name in enumerate(OBJECTS)
        if isinstance(meant, SceneKnowledge)
        and len(named := set(kinds[allowed_by(meant), slot])) == 1
        and min(named) >= 0
    ]
    groups = sorted({group for group, *_ in cases})
    seen = np.full((len(TEXTS), len(groups), len(cases)), np.nan)
    priors = read([text for _, text, *_ in cases])
    for number, (group, _, slot, allowed) in enumerate(cases):
        kind = kinds[allowed][0, slot]
        same_objects = ((own[:, None] >= 0) == (kinds[allowed] >= 0)).all(axis=2).any(axis=1)
        scenes = np.flatnonzero(same_objects & (own[:, slot] != kind))[:SCENES]
        residual = test.codes.residual[scenes]
        exact = torch.from_numpy(meaning(allowed)).to(priors)
        for row, prior in enumerate((priors[number], exact, 0 * exact)):
            images = test.decode(prior.expand(len(scenes), 1, -1), residual)
            shown = judge.name_objects(images)[0][:, slot]
            seen[row, groups.index(group), number] = (shown == kind).mean()
    numbers = {"kind_seen": variable("text group wording", seen, "the judge sees the named kind")}
    return xr.Dataset(numbers, {"text": TEXTS, "group": groups})


def main(
    models: list[Path],
    scenes: list[Path],
    paraphrases: Path,
    wordings: list[Path],
    judge: Path,
    settings: job.Settings,
    output: Path,
) -> None:
    data = read_scene_set(scenes, limit=2 * settings["probe_scenes"])
    tests = evaluate(models, data, settings["device"])
    classifier = read_model(judge, Judge, tests[0].network.device)
    read = SentenceReader.of(tests[0].network)  # all seeds share the text map

    def measure(test: Evaluation) -> xr.Dataset:
        composite = test.subset(np.flatnonzero(data.scenes.composite))
        close = close_paraphrases(composite, read, read_yaml(paraphrases))
        return close.merge(free_wordings(test, read, classifier, wordings))

    netcdf.write(over_seeds(measure, tests), output, settings)


if __name__ == "__main__":
    job.run(main)
