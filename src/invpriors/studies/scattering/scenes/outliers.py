"""Outliers: scenes unlike those that the semantic network was trained on."""

from dataclasses import replace
from string import ascii_uppercase

import numpy as np
import torch
from matplotlib import get_data_path
from PIL import Image, ImageDraw, ImageFont, ImageOps
from torch import Tensor

from invpriors.device import choose_device
from invpriors.files.formats.digits import read_digits
from invpriors.job import Settings
from invpriors.physics.random_fields import smooth_fields
from invpriors.physics.scattering import Scattering
from invpriors.studies.scattering.scenes.drawing import OUTLINES, Layout, SceneDrawer
from invpriors.studies.scattering.scenes.layers import SHAPES
from invpriors.studies.scattering.scenes.sets import SceneSet

FAMILIES = ("ring", "letter", "three objects", "permittivity 8", "blobs")
FONTS = ("cmss10", "cmtt10")
LETTERS = [letter for letter in ascii_uppercase if letter not in "IOSZ"]  # those are 1, 0, 5 and 2


def simulate_outliers(like: SceneSet, settings: Settings, count: int) -> tuple[Tensor, Tensor]:
    """Contrasts and fields (family, scene, ...) of outliers, on the grid and rig of `like`."""
    digits = read_digits(settings["digits"], "test")
    drawer = SceneDrawer(like.grid, Layout(**settings["layout"]), *digits)
    operator = Scattering(like.grid, like.rig, 1e-3)
    images = torch.from_numpy(_draw(drawer, count, [settings["seed"], 102]))
    images = images.clamp_(max=operator.most_permittivity - 1).to(choose_device(settings["device"]))
    return images, operator(images.flatten(0, 1)).unflatten(0, images.shape[:2])


def _draw(drawer: SceneDrawer, count: int, seed: list[int]) -> np.ndarray:
    """Contrasts (family, scene, y, x), each unlike the `drawer`'s in one way."""
    random = np.random.default_rng([*seed, 0])
    inliers = drawer.draw(0, 2 * count, [*seed, 1])
    half = drawer.grid.step * drawer.grid.columns / 2
    axis = drawer.grid.x / half

    def outline(name: str, radius: float) -> np.ndarray:
        x, y = random.uniform(-1, 1, 2) * (1 - radius)
        inside = OUTLINES[name]((axis - x) / radius, (axis[:, None] - y) / radius)
        return inside * random.uniform(1, 4)

    def with_a_third(image: np.ndarray) -> np.ndarray:
        for _ in range(1000):
            shape = outline(random.choice(SHAPES), random.uniform(*drawer.layout.radius) / half)
            if not (shape * image).any():
                break
        return np.maximum(image, shape)

    letters = np.array([_letter(letter, font) for font in FONTS for letter in LETTERS])
    lettered = replace(drawer, images=letters, classes=np.arange(len(letters)) % 10)
    written = lettered.draw(0, 2 * count, [*seed, 2])
    blobs = smooth_fields(count, len(axis), len(axis) / 12, random) > 1
    families = [
        [outline("ring", random.uniform(0.3, 0.8)) for _ in range(count)],
        written[written.present[:, 0]][:count].images(),
        [with_a_third(image) for image in inliers[inliers.composite][:count].images()],
        7 * (inliers[count:].images() > 0),
        (blobs * random.uniform(1, 4, count)).T,
    ]
    return np.array(families, np.float32)


def _letter(letter: str, font: str) -> np.ndarray:
    """As MNIST has a digit: within 20 pixels in the middle of 28, white on black."""
    face = ImageFont.truetype(f"{get_data_path()}/fonts/ttf/{font}.ttf", 100)
    canvas = Image.new("L", (200, 200))
    ImageDraw.Draw(canvas).text((100, 100), letter, 255, face, anchor="mm", stroke_width=2)
    ink = ImageOps.pad(canvas.crop(canvas.getbbox()), (20, 20))
    return np.pad(np.asarray(ink), 4)
