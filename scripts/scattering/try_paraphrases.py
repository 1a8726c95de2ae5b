"""Give the `sentence` variant close paraphrases of sentences that it knows, on composite scenes.

A paraphrase gets the α₀ of the known sentence nearest in the text encoder's own space: whitening
it directly would magnify all that is new in it, which is our choice and not the paper's.
Writes shift(seed, purpose, paraphrase, scene), how far a paraphrase moves the image, and
effect(seed, purpose, scene), how far the known command does; both over the unedited image's norm.
"""

from pathlib import Path

import torch
import xarray as xr

from invpriors import job
from invpriors.evaluation.metrics import energy
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.files.settings import read_yaml
from invpriors.studies.scattering.language.paraphrases import PURPOSES, known_sentences, paraphrase
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.evaluation import Evaluation, evaluate, over_seeds


def compare(
    test: Evaluation, table: xr.DataArray, replacements: list[dict[str, str]]
) -> xr.Dataset:
    vocabulary = test.network.vocabulary
    familiar = table.sel(text=vocabulary.texts).to_numpy()
    sentences = list(zip(*map(known_sentences, test.facts), strict=True))
    known = [test.decode(vocabulary(texts)[:, None]) for texts in sentences]

    def distance(left: torch.Tensor, right: torch.Tensor) -> torch.Tensor:
        return (energy(left - right) / energy(known[0])).sqrt().cpu()

    def reworded(texts: tuple[str, ...], changes: dict[str, str]) -> torch.Tensor:
        vectors = table.sel(text=[paraphrase(text, changes) for text in texts]).to_numpy()
        return test.decode(vocabulary.priors[(vectors @ familiar.T).argmax(axis=1)][:, None])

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


def main(
    models: list[Path],
    scenes: list[Path],
    paraphrases: Path,
    embeddings: list[Path],
    settings: job.Settings,
    output: Path,
) -> None:
    data = read_scene_set(scenes, limit=2 * settings["probe_scenes"])
    tests = evaluate(models, data[data.scenes.composite], settings["device"])
    table = xr.concat([netcdf.read(path)["embedding"] for path in embeddings], "text")
    numbers = over_seeds(compare, tests, table.drop_duplicates("text"), read_yaml(paraphrases))
    netcdf.write(numbers, output, settings)


if __name__ == "__main__":
    job.run(main)
