"""Train and test a small single-frame model for a camera with other patterns.

Writes joint_error and action_right (seed, scene).
"""

from pathlib import Path

import torch
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.studies.metasurface.close_ups import training_scenes
from invpriors.studies.metasurface.examples import PoseExamples
from invpriors.studies.metasurface.learning import new_network
from invpriors.studies.metasurface.locator import Locator, locator_loss
from invpriors.studies.metasurface.scenes.recording import RoomSimulator
from invpriors.studies.metasurface.scores.poses import pose_scores, stack_scores
from invpriors.studies.metasurface.sensor import PoseSensor
from invpriors.training.loop import Schedule, train
from invpriors.training.semantic import LossWeights, first_step_loss

SCORES = ("joint_error", "action_right")


def main(embeddings: Path, settings: job.Settings, output: Path) -> None:
    room = RoomSimulator(settings)
    scenes = training_scenes(room.focuser, room.recordings("train", settings["small"]["scenes"]))
    shorter = {"steps": settings["small"]["steps"]}
    torch.manual_seed(settings["seed"])
    locator = Locator(settings["locator"]["channels"]).to(room.device)
    schedule = Schedule(**settings["locator"]["training"] | shorter)
    train(locator, locator_loss(locator, scenes), schedule, settings["seed"])

    network = new_network("objects", scenes, None, settings | {"names": room.subjects.names})
    network.vocabulary.fit(netcdf.read(embeddings), mapped=False)
    examples = PoseExamples(network.to(room.device), scenes)
    weights = LossWeights(**settings["loss"])
    loss = first_step_loss(network, examples, weights, examples.seen_captions())
    train(network, loss, Schedule(**settings["training"] | shorter), settings["seed"])

    close_ups, truth = locator.search_test_scenes(room, settings["scenes"])
    scores = pose_scores(PoseSensor(network).reconstruct(close_ups), truth)
    numbers = {name: stack_scores("seed scene", [scores], name) for name in SCORES}
    camera = {name: settings["camera"][name] for name in ("patterns", "pattern_kind")}
    netcdf.write(xr.Dataset(numbers, attrs=camera), output, settings)


if __name__ == "__main__":
    job.run(main)
