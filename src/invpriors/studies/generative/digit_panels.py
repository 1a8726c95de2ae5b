"""Panels of grey images, and the look of each solver of linear problems."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import xarray as xr
from matplotlib.axes import Axes

from invpriors.plotting import panels

ERROR_LABEL = "MSE of a pixel"
SHOWN = 8


def mosaic(axes: Axes, rows: Mapping[str, Any], titles: Any = (), **colours: Any) -> Any:
    """Draw each of `rows`, a stack of images (image, y, x), beside its label."""
    tiles = np.array(list(rows.values()), float)
    tiles = np.pad(tiles, [(0, 0), (0, 0), (0, 1), (0, 1)], constant_values=np.nan)
    count, across, high, wide = tiles.shape
    sheet = tiles.transpose(0, 2, 1, 3).reshape(count * high, across * wide)
    grey: dict[str, Any] = {"cmap": "gray", "vmin": 0, "vmax": 1}
    image = axes.imshow(sheet, origin="upper", **grey | colours)
    panels.bare(axes)
    axes.set_yticks((np.arange(count) + 0.5) * high - 1, list(rows))
    axes.set_xticks((np.arange(len(titles)) + 0.5) * wide - 1, [str(title) for title in titles])
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    return image


def labelled(images: xr.DataArray, dim: str) -> dict[str, xr.DataArray]:
    """`images` split along `dim`, under that dimension's labels: the rows of a `mosaic`."""
    return {own[dim].item(): own for own in images.transpose(dim, ...)}


def problem_numbers(found: xr.Dataset) -> list[float]:
    """The number in the name of each problem, such as 50 for gaussian-50."""
    return [float(name.partition("-")[2]) for name in found["problem"].to_numpy()]


def method_curves(axes: Axes, x: Any, errors: xr.DataArray) -> None:
    """Plot `errors` (method, problem, seed, scene) against each problem's `x`, on log axes."""
    for number, own in enumerate(errors.transpose("method", ...)):
        panels.curve(axes, x, own, "problem", **panels.line_style(own["method"].item(), number))
    panels.logarithmic(axes.xaxis, axes.yaxis)
    axes.set_xticks(x, [f"{value:g}" for value in x])
    axes.tick_params(axis="x", which="minor", bottom=False)
    axes.legend(fontsize=6)
