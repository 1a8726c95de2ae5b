"""Strange scenes and their fields, for each split."""

from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor

from invpriors.files.formats.digits import read_digits
from invpriors.physics.scattering import Scattering
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.scenes.drawing import Layout, SceneDrawer
from invpriors.studies.scattering.scenes.outliers import (
    TAUGHT,
    TEST_FONTS,
    TRAINING_FONTS,
    draw_strangers,
)

SPLITS = ("train", "validation", "test")


def strangers(
    network: ScatteringNetwork, settings: Mapping[str, Any], split: str, count: int
) -> tuple[Tensor, Tensor]:
    """Contrasts and fields, (family, scene, ...). The test has other fonts, and every family."""
    layout, testing = Layout(**settings["layout"]), split == "test"
    drawer = SceneDrawer(network.grid, layout, *read_digits(settings["digits"], split))
    seed = [settings["seed"], 100 + SPLITS.index(split)]
    drawn = draw_strangers(drawer, count, seed, TEST_FONTS if testing else TRAINING_FONTS)
    operator = Scattering(network.grid, network.rig, 1e-3 if testing else 0.1)
    images = torch.from_numpy(drawn if testing else drawn[: len(TAUGHT)]).to(network.device)
    images = images.clamp_(max=0.999 * operator.most_permittivity - 1)
    return images, operator(images.flatten(0, 1)).unflatten(0, images.shape[:2])
