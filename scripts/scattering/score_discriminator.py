"""Let the discriminator of steps 2 and 3 score its network's pairs on the test scenes.

`models` holds a network and its discriminator for each seed of step 2, then of step 3. Writes
score, control_score and right, each (step, seed, scene).
"""

from pathlib import Path

import torch
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.priors.discriminator import Discriminator
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.evaluation import evaluate, shuffled
from invpriors.training.semantic import label_pairs


@torch.no_grad()
def main(models: list[Path], scenes: list[Path], settings: job.Settings, output: Path) -> None:
    tests = evaluate(models[::2], read_scene_set(scenes), settings["device"])
    scores, labels = [], []
    for test, path in zip(tests, models[1::2], strict=True):
        discriminator = read_model(path, Discriminator, test.network.device)
        network = test.network
        texts = [text for facts in test.facts for text in network.wording.describe(facts)]
        caption = network.vocabulary.index(texts).view(len(test.facts), -1)
        pairs = label_pairs(network, test.fields, caption, test.truth, (), settings["max_error"])
        scores.append(discriminator(pairs.prior, pairs.image).sigmoid().cpu())
        labels.append(pairs.right.double().cpu())
    score, right = (torch.stack(rows).unflatten(0, (2, -1)) for rows in (scores, labels))
    control = shuffled(score.movedim(2, 0)).movedim(0, 2)
    numbers = {
        "score": variable("step seed scene", score, "the discriminator's belief in the pair"),
        "control_score": variable("step seed scene", control, "in another scene's pair"),
        "right": variable("step seed scene", right, "caption and image are both right"),
    }
    netcdf.write(xr.Dataset(numbers, {"step": [2, 3]}), output, settings)


if __name__ == "__main__":
    job.run(main)
