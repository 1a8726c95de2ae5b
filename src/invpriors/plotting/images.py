"""Grey, colour and complex images side by side."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from invpriors.plotting import panels, style

SHOWN = 4  # samples
MOST_SIDE = 1024  # pixels that are drawn


def gallery(columns: Mapping[str, np.ndarray]) -> Figure:
    """A row for each of the first samples of `columns`, which are (sample, ..., y, x).

    A complex image shows as its magnitude. "deviation" and "phase" have colours of their own, and
    the other columns share the range of the second.
    """
    rows = [*zip(*(each[:SHOWN] for each in columns.values()), strict=True)]
    figure = style.new_figure(0.3 + 6 / len(columns) * len(rows))
    for cells, images in zip(
        figure.subplots(len(rows), len(columns), squeeze=False), rows, strict=True
    ):
        sizes = [np.abs(image) if np.iscomplexobj(image) else image for image in images]
        usual = ("gray", float(sizes[1].min()), float(sizes[1].max()))
        for number, (axes, name, image) in enumerate(zip(cells, columns, sizes, strict=True)):
            own = {
                "deviation": ("magma", 0, float(image.max())),
                "phase": ("twilight", -np.pi, np.pi),
            }
            _draw(axes, image, *own.get(name, usual), bar=number == 1 or name in own)
            axes.set_title(name if images is rows[0] else "")
    return figure


def _draw(axes: Axes, image: np.ndarray, colours: str, low: float, high: float, bar: bool) -> None:
    stride = -(-max(image.shape) // MOST_SIDE)
    image = image[..., ::stride, ::stride]
    panels.bare(axes)
    if image.shape[:-2] == (3,) and colours == "gray":
        scaled = (np.moveaxis(image, 0, -1) - low) / (high - low or 1)
        axes.imshow(scaled.clip(0, 1), origin="upper")
        return
    plane = image.reshape(-1, *image.shape[-2:]).mean(axis=0)
    drawn = axes.imshow(plane, colours, vmin=low, vmax=high, origin="upper")
    if bar:
        axes.figure.colorbar(drawn, ax=axes, shrink=0.8)
