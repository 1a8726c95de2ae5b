"""Scenes that are no digit and no shape."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase

import numpy as np
from matplotlib import get_data_path
from PIL import Image, ImageDraw, ImageFont, ImageOps

from invpriors.physics.random_fields import smooth_fields
from invpriors.studies.scattering.scenes.drawing import OUTLINES, SceneDrawer
from invpriors.studies.scattering.scenes.layers import SHAPES

TAUGHT = ("ring", "letter", "three objects", "permittivity 8")  # what the detector trains on
FAMILIES = (*TAUGHT, "blobs")
TRAINING_FONTS = ("DejaVuSans", "DejaVuSansMono", "DejaVuSerif", "STIXGeneral", "cmr10")
TEST_FONTS = ("cmss10", "cmtt10")
LETTERS = [letter for letter in ascii_uppercase if letter not in "IOSZ"]  # those are 1, 0, 5 and 2


def draw_strangers(
    drawer: SceneDrawer, count: int, seed: list[int], fonts: Sequence[str]
) -> np.ndarray:
    """Contrasts (family, scene, y, x), each unlike the `drawer`'s in one way."""
    random = np.random.default_rng([*seed, 0])
    usual = drawer.draw(0, 2 * count, [*seed, 1])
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

    letters = np.array([_letter(letter, font) for font in fonts for letter in LETTERS])
    lettered = replace(drawer, images=letters, classes=np.arange(len(letters)) % 10)
    written = lettered.draw(0, 2 * count, [*seed, 2])
    blobs = smooth_fields(count, len(axis), len(axis) / 12, random) > 1
    families = [
        [outline("ring", random.uniform(0.3, 0.8)) for _ in range(count)],
        written[written.present[:, 0]][:count].images(),
        [with_a_third(image) for image in usual[usual.composite][:count].images()],
        7 * (usual[count:].images() > 0),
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
