"""Panels that several figures share."""

import textwrap
from collections.abc import Sequence
from typing import Any

import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import FigureBase, SubFigure
from matplotlib.image import AxesImage
from matplotlib.ticker import MaxNLocator, NullFormatter

from invpriors.evaluation.intervals import estimate
from invpriors.files.netcdf import values_of
from invpriors.plotting import style

PERMITTIVITY_LABEL = "relative permittivity"
ERROR_LABEL = "normalised MSE"


def rows(figure: FigureBase, heights: Sequence[float]) -> list[SubFigure]:
    """Divide `figure` into rows of these relative `heights`."""
    return list(figure.subfigures(len(heights), squeeze=False, height_ratios=heights).flat)


def columns(figure: FigureBase, widths: Sequence[float]) -> list[SubFigure]:
    """Divide `figure` into columns of these relative `widths`."""
    return list(figure.subfigures(1, len(widths), squeeze=False, width_ratios=widths).flat)


def letter(panel: FigureBase, name: str, title: str = "") -> None:
    """Put the letter `name` and a title at the top left of a subfigure."""
    panel.suptitle(f"{name}   {title}", x=0.01, ha="left", fontweight="bold", fontsize=8)


def letters(axes: Sequence[Axes], first: str = "a") -> None:
    """Give `axes` consecutive panel letters, starting at `first`."""
    for number, each in enumerate(axes):
        each.set_title(chr(ord(first) + number), loc="left", fontweight="bold", fontsize=8)


def wrapped(text: object, width: int) -> str:
    """`text` in lines of at most `width` characters, with no word broken."""
    return textwrap.fill(str(text), width, break_on_hyphens=False, break_long_words=False)


def bare(axes: Axes) -> None:
    """Remove the ticks and the frame."""
    axes.set(xticks=[], yticks=[])
    axes.spines[:].set_visible(False)


def logarithmic(*scales: Axis) -> None:
    """Make each axis logarithmic, with plain labels since the style parses no mathematics."""
    for axis in scales:
        axis.axes.set(**{f"{'x' if axis is axis.axes.xaxis else 'y'}scale": "log"})
        axis.set_major_formatter("{x:g}")
        axis.set_minor_formatter(NullFormatter())


def show_scene(
    axes: Axes, permittivity: xr.DataArray, limits: tuple[float, float] = (1, 5)
) -> AxesImage:
    """Draw an image (y, x) on coordinates in metres, with no ticks."""
    x, y = (permittivity[axis].to_numpy() for axis in "xy")
    half = np.abs(np.concatenate([np.diff(x), np.diff(y)])).mean() / 2
    extent = (x[0] - half, x[-1] + half, y[0] - half, y[-1] + half)
    bare(axes)
    low, high = limits
    return axes.imshow(permittivity, style.PERMITTIVITY_COLOURS, vmin=low, vmax=high, extent=extent)


def noise_axis(axes: Axes, levels: xr.DataArray) -> None:
    """Label the x axis with the SNRs in `levels`, for curves drawn at 0, 1, 2 …."""
    names = ["none" if np.isinf(level) else f"{level:g}" for level in levels.to_numpy()]
    axes.set_xticks(range(len(names)), names)
    axes.set_xlabel("noise (SNR in dB)")


def with_ticks(axes: Axes) -> None:
    """Add ticks and labels in metres to an image of `show_scene`."""
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(4))
    axes.set(xlabel="x (m)", ylabel="y (m)")


def show_deviation(axes: Axes, deviation: xr.DataArray) -> AxesImage:
    """Draw a map (y, x) of standard deviations."""
    image = show_scene(axes, deviation, (0, 1.5))
    image.set_cmap(style.ERROR_COLOURS)
    return image


def show_field(axes: Axes, field: xr.DataArray) -> AxesImage:
    """Draw the magnitude of a field (transmitter, receiver, complex)."""
    bare(axes)
    return axes.imshow(np.abs(values_of(field)), style.FIELD_COLOURS, vmin=0)


def show_code(axes: Axes, code: xr.DataArray) -> AxesImage:
    """Draw a vector, folded into rows of 12."""
    folded = np.pad(code.to_numpy(), (0, -code.size % 12), constant_values=np.nan).reshape(-1, 12)
    bare(axes)
    return axes.imshow(folded, style.CODE_COLOURS, vmin=-3, vmax=3)


def means_along(values: xr.DataArray, dim: str) -> tuple[np.ndarray, np.ndarray]:
    """The mean over seeds and scenes at each place of `dim`, and its 95% interval (2, place)."""
    arrays = values.transpose(dim, "seed", ...).to_numpy()
    mean, low, high = np.array([estimate("mean", array) for array in arrays]).T
    return mean, np.array([low, high])


def paired_ratios(
    values: xr.DataArray, base: xr.DataArray, dim: str
) -> tuple[np.ndarray, np.ndarray]:
    """As `means_along`, for the ratio of the means of `values` and `base` on the same scenes."""
    arrays = (each.transpose(dim, "seed", ...).to_numpy() for each in xr.broadcast(values, base))
    mean, low, high = np.array([estimate("ratio", *pair) for pair in zip(*arrays, strict=True)]).T
    return mean, np.array([low, high])


def line_style(name: str, number: int) -> dict[str, Any]:
    """The colour and label of the `number`th curve. Names that start with "ours" are black."""
    if name.startswith("ours"):
        return {"color": "black", "label": name, "ls": "-" if name == "ours" else "--"}
    return {"color": style.COLOURS[number % len(style.COLOURS)], "label": name}


def curve(axes: Axes, x: Any, values: xr.DataArray, dim: str, **line: Any) -> None:
    """Plot the means along `dim` against `x`, with a band for their 95% intervals."""
    mean, interval = means_along(values, dim)
    (drawn,) = axes.plot(x, mean, marker="o", **line)
    axes.fill_between(x, *interval, color=drawn.get_color(), alpha=0.2, linewidth=0)


def dots(axes: Axes, values: xr.DataArray, dim: str, labels: Sequence[str]) -> None:
    """Plot means with their intervals, one row for each place of `dim`, from the top down."""
    interval_rows(axes, *means_along(values, dim), labels)


def interval_rows(
    axes: Axes, mean: np.ndarray, interval: np.ndarray, labels: Sequence[str]
) -> None:
    """Plot each `mean` with its `interval` (2, row) beside its label, from the top down."""
    places = -np.arange(len(mean))
    axes.errorbar(mean, places, xerr=np.abs(interval - mean), fmt="o", color=style.BLUE, capsize=2)
    axes.set_yticks(places, labels)
    axes.set_ylim(places[-1] - 0.5, 0.5)
