"""Reservoirs of sand channels in shale, and the words for them."""

import numpy as np

COUNTS = ("one", "two", "three")
WIDTHS = {"narrow": (0.06, 0.09), "wide": (0.12, 0.16)}  # as shares of the reservoir
HEADINGS = {
    "east to west": 0,
    "north-east to south-west": 45,
    "north to south": 90,
    "north-west to south-east": 135,
}


def draw_channels(cells: int, random: np.random.Generator) -> tuple[np.ndarray, str]:
    """The share of sand in each cell (y, x), with north at the last row, and a description."""
    count = random.integers(len(COUNTS)) + 1
    width, heading = (str(random.choice(list(words))) for words in (WIDTHS, HEADINGS))
    axis = (np.arange(cells) + 0.5) / cells - 0.5
    turn = np.radians(HEADINGS[heading] + random.uniform(-10, 10))
    places = (axis + 1j * axis[:, None]) * np.exp(-1j * turn)
    sand = np.zeros((cells, cells))
    for lane in range(count):  # each meanders about its own lane, so that they stay countable
        centre = 0.9 * ((lane + random.uniform(0.3, 0.7)) / count - 0.5)
        amplitude, wavelength, phase = random.uniform([0.02, 0.5, 0], [0.08, 1.2, 1])
        course = centre + amplitude * np.sin(2 * np.pi * (places.real / wavelength + phase))
        inside = random.uniform(*WIDTHS[width]) / 2 - abs(places.imag - course)
        sand = np.maximum(sand, (0.5 + inside * cells).clip(0, 1))
    return sand, f"{COUNTS[count - 1]} {width} channel{'s' * int(count > 1)} running {heading}"
