"""Random images with the edges, shading and textures of real ones, but of nothing in particular.

Each is a pile of shapes that hide one another: Matheron's model of dead leaves.
"""

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw
from scipy.fft import irfft2, rfft2
from scipy.ndimage import gaussian_filter, map_coordinates

SIDE = 96
TEXTURES = 3  # in one image


def dead_leaves(count: int, seed: int) -> np.ndarray:
    """Grey images (image, y, x) with a range of about 1. A third have a black background."""
    randoms = (np.random.default_rng([seed, number]) for number in range(count))
    return np.stack([_image(random) for random in randoms], dtype=np.float32)


def _image(random: Generator) -> np.ndarray:
    side = 2 * SIDE
    leaves = _pile(random, side)
    contrast = 10 ** random.uniform(-1.3, 0, 256)
    image = (0.5 + contrast * random.uniform(-0.7, 0.7, 256)).clip(0.02, 1)[leaves]
    if random.random() < 0.88:  # the others are piecewise constant
        shading = [_field(random, side, 2.8, 1) for _ in range(2)]
        textures = [_texture(random, side) for _ in range(TEXTURES)]
        for fields, strongest in ((shading, 0.12), (textures, 0.2 * 10 ** random.uniform(-1.2, 0))):
            strength = strongest * random.normal(size=256) * random.random(256) ** 1.5
            image += strength[leaves] * np.choose(leaves % len(fields), fields)
        image = np.abs(image)
    if random.random() < 1 / 3:
        image[(leaves == 0) | (_field(random, side, 3, 1) > random.uniform(-0.2, 1))] = 0
    if random.random() < 0.1:  # edges as sharp as a pixel
        return image[::2, ::2]
    blurred = gaussian_filter(image, 2.4 * random.random() ** 1.5)
    if random.random() < 0.4:  # a part is out of focus
        share = (0.5 + _field(random, side, 3, 1)).clip(0, 1)
        blurred += share * (gaussian_filter(image, random.uniform(1, 5)) - blurred)
    return blurred.reshape(SIDE, 2, SIDE, 2).mean(axis=(1, 3))


def _pile(random: Generator, side: int) -> np.ndarray:
    """The number (y, x) of the topmost leaf, up to 255."""
    canvas = Image.new("L", (side, side))
    draw = ImageDraw.Draw(canvas)
    count = int(10 ** random.uniform(0.8, 2.4))
    radii = np.sort(side / 2 * 10 ** -random.triangular(0, 1.2, 1.7, count))[::-1]
    for number, radius in enumerate(radii, 1):
        corners = random.choice([3, 4, 4, 48, 48, 48])
        turns = np.exp(2j * np.pi * (np.arange(corners) + 0.5) / corners)
        width = random.uniform(0.3, 1) * radius
        if random.random() < 0.2:  # a line
            radius, width = 3 * radius, random.uniform(0.7, 4)
        angle = (
            random.uniform(0, np.pi) if random.random() < 0.8 else random.integers(2) * np.pi / 2
        )
        outline = (radius * turns.real + 1j * width * turns.imag) * np.exp(1j * angle)
        outline += complex(*random.uniform(0, side, 2))
        draw.polygon([(point.real, point.imag) for point in outline], number)
    leaves = np.array(canvas)
    if random.random() < 0.3:  # winding bands, like those of tissue
        bands = _field(random, side, 0, 1, random.uniform(0.012, 0.04))
        steps = np.sort(random.uniform(-0.8, 1.5, random.integers(1, 4)))
        leaves = np.where(bands > steps[0], 256 - np.digitize(bands, steps), leaves)
    if random.random() < 0.5:
        bends = [_field(random, side, random.uniform(1.8, 3), 1) for _ in range(2)]
        places = np.indices(leaves.shape) + random.uniform(1, 9) * np.array(bends)
        leaves = map_coordinates(leaves, places, order=0, mode="reflect")
    return leaves.astype(int)


def _texture(random: Generator, side: int) -> np.ndarray:
    """Fractal noise, fibres, blobs or a grating."""
    stretch = 10 ** random.uniform(0, 1.2) if random.random() < 0.5 else 1
    field = _field(random, side, random.uniform(0.3, 1.8), stretch, 10 ** random.uniform(-1.2, 0))
    kind = random.random()
    if kind < 0.12:
        wave = 10 ** random.uniform(-0.9, 0) * np.exp(1j * random.uniform(0, np.pi))
        y, x = np.ogrid[:side, :side]
        return np.sin(wave.real * x + wave.imag * y + 2 * _field(random, side, 3, 1))
    if kind < 0.3:
        return np.tanh(3 * (field - random.uniform(0, 2)))
    return field


def _field(
    random: Generator, side: int, fall: float, stretch: float, cutoff: float = 1
) -> np.ndarray:
    """A Gaussian field of variance 1, whose amplitudes go as frequency ** -`fall` to `cutoff`."""
    waves = np.fft.fftfreq(side)[:, None] + 1j * np.fft.rfftfreq(side)
    waves = waves * np.exp(1j * random.uniform(0, np.pi))
    frequency = np.hypot(waves.real * stretch, waves.imag)
    amplitude = (frequency + 1 / side) ** -fall * np.exp(-((frequency / cutoff) ** 2))
    field = irfft2(rfft2(random.normal(size=(side, side))) * amplitude)
    return (field - field.mean()) / field.std()
