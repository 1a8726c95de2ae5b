"""Train and test a small single-frame model for a camera with other patterns.

Writes joint_error and action_right (seed, scene).
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.studies.metasurface.close_ups import (
    Sights,
    find_people,
    train_locator,
    training_sights,
)
from invpriors.studies.metasurface.examples import PoseExamples
from invpriors.studies.metasurface.learning import new_network
from invpriors.studies.metasurface.scenes.stage import Stage
from invpriors.studies.metasurface.scores.poses import MEANINGS, pose_scores
from invpriors.studies.metasurface.sensor import PoseSensor
from invpriors.training.loop import Schedule, train
from invpriors.training.semantic import LossWeights, first_step_loss


def main(embeddings: Path, settings: job.Settings, output: Path) -> None:
    stage, small, seed = (
        Stage(settings, choose_device(settings["device"])),
        settings["small"],
        settings["seed"],
    )
    recordings = stage.recordings("train", small["scenes"])
    sights = Sights.concatenate(training_sights(stage.focuser, *each) for each in recordings)
    options = settings["locator"] | {
        "training": settings["locator"]["training"] | {"steps": small["steps"]}
    }
    locator, _ = train_locator(sights, options, seed, stage.device)

    network = new_network("objects", sights, settings | {"names": stage.cast.names})
    vectors = netcdf.read(embeddings)["embedding"].sel(text=network.vocabulary.texts)
    network.vocabulary.fit(torch.from_numpy(vectors.to_numpy()))
    examples = PoseExamples(network.to(stage.device), sights)
    loss = first_step_loss(
        network, examples, LossWeights(**settings["loss"]), examples.seen_captions()
    )
    train(network, loss, Schedule(**settings["training"] | {"steps": small["steps"]}), seed)

    sensor = PoseSensor(network)
    scores = [
        pose_scores(
            sensor.decode(sensor.encode(find_people(stage.focuser, locator, echoes))), truth
        )
        for truth, echoes in stage.recordings("test", settings["scenes"])
    ]
    numbers = {
        name: netcdf.variable(
            "seed scene", [np.concatenate([s[name] for s in scores])], *MEANINGS[name]
        )
        for name in ("joint_error", "action_right")
    }
    camera = {name: settings["camera"][name] for name in ("patterns", "pattern_kind")}
    netcdf.write(xr.Dataset(numbers, attrs=camera), output, settings)


if __name__ == "__main__":
    job.run(main)
