"""Panels of grey images, and the look of each solver of linear problems."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from invpriors.plotting import panels, style

ERROR_LABEL = "MSE of a pixel"
SHOWN = 8


def mosaic(axes: Axes, rows: Mapping[str, Any], titles: Any = (), **colours: Any) -> Any:
    """Each row is a stack of images (image, y, x) under its label."""
    tiles = np.pad(
        np.array(list(rows.values()), float),
        [(0, 0), (0, 0), (0, 1), (0, 1)],
        constant_values=np.nan,
    )
    count, across, high, wide = tiles.shape
    sheet = tiles.transpose(0, 2, 1, 3).reshape(count * high, across * wide)
    grey: dict[str, Any] = {"cmap": "gray", "vmin": 0, "vmax": 1}
    image = axes.imshow(sheet, origin="upper", **grey | colours)
    panels.bare(axes)
    axes.set_yticks((np.arange(count) + 0.5) * high - 1, list(rows))
    axes.set_xticks((np.arange(len(titles)) + 0.5) * wide - 1, [str(title) for title in titles])
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    return image


def method_curves(axes: Axes, x: Any, errors: xr.DataArray) -> None:
    """`errors` has the dimensions method, problem, seed and one of cases."""
    for number, own in enumerate(errors.transpose("method", ...)):
        panels.curve(axes, x, own, "problem", **panels.line_style(own["method"].item(), number))
    panels.logarithmic(axes.xaxis, axes.yaxis)
    axes.set_xticks(x, [f"{value:g}" for value in x])
    axes.tick_params(axis="x", which="minor", bottom=False)
    axes.legend(fontsize=6)


def recovered_gallery(result: xr.Dataset) -> Figure:
    figure, first = style.new_figure(2.4), result.isel(sample=slice(SHOWN))
    for axes, name, cmap in zip(
        figure.subplots(2), ("image", "deviation"), ("gray", "magma"), strict=True
    ):
        figure.colorbar(
            mosaic(axes, {name: first[name]}, cmap=cmap, vmin=None, vmax=None), pad=0.01
        )
    return figure
