"""Draw scenes of one split and simulate their fields.

Writes cells(scene, y, x), kind, contrast and substitute (scene, object), and field(scene,
transmitter, receiver, complex). The test split also gets permittivity(scene, y, x).
"""

from pathlib import Path

import numpy as np
import torch

from invpriors import job
from invpriors.device import choose_device
from invpriors.files.formats.digits import read_digits
from invpriors.physics.geometry import Grid, Rig
from invpriors.physics.scattering import Scattering
from invpriors.progress import progress
from invpriors.studies.scattering.scenes.drawing import OUTLINES, Layout, SceneDrawer
from invpriors.studies.scattering.scenes.layers import SHAPES, Scenes
from invpriors.studies.scattering.scenes.sets import SceneSet, write_scene_set

DIGITS_OF_SPLIT = {
    "train": "train",
    "discriminator": "validation",
    "validation": "validation",
    "test": "test",
    "novel": "test",
    "audit": "train",
}
CHUNK = 5000


def main(split: str, settings: job.Settings, output: Path) -> None:
    images, classes = read_digits(settings["digits"], DIGITS_OF_SPLIT[split])
    shapes = [name for name in OUTLINES if (name in SHAPES) != (split == "novel")]
    grid = Grid.square(**settings["grid"])
    keys = ("frequency", "transmitters", "receivers", "rig_radius")
    rig = Rig.circular(*(settings[key] for key in keys))
    drawer = SceneDrawer(grid, Layout(**settings["layout"]), images, classes, shapes)
    operator = Scattering(grid, rig, settings["tolerance"])
    device = choose_device(settings["device"])

    seed = [settings["seed"], list(DIGITS_OF_SPLIT).index(split)]
    scenes, fields = [], []
    for start in progress(range(settings["start"], settings["stop"], CHUNK), "simulating"):
        scenes.append(drawer.draw(start, min(start + CHUNK, settings["stop"]), seed))
        fields.append(operator(torch.from_numpy(scenes[-1].images()).to(device)).cpu().numpy())
    data = SceneSet(Scenes.concatenate(scenes), np.concatenate(fields), grid, rig)
    write_scene_set(data, output, settings, with_permittivity=split == "test")


if __name__ == "__main__":
    job.run(main)
