"""Grids of scenes, for the study's figures and for the picture beside a command's output."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.figure import Figure, SubFigure

from invpriors.plotting import panels, style

GALLERY_COLUMNS, GALLERY_SCENES = 4, 8


def show_scenes(
    panel: SubFigure,
    grid: np.ndarray,
    rows: Iterable[Iterable[xr.DataArray]],
    limits: tuple[float, float] = (1, 5),
    label: str = panels.PERMITTIVITY_LABEL,
    **colorbar: Any,
) -> None:
    """Show `rows` of permittivities (y, x) on the axes `grid`, with one colour bar beside them."""
    scenes = (scene for row in rows for scene in row)
    for axes, scene in zip(grid.flat, scenes, strict=True):
        image = panels.show_scene(axes, scene, limits)
    panel.colorbar(image, ax=grid, label=label, **colorbar)


def titles(row: Iterable[Axes], texts: Iterable[object], width: int = 80, **font: Any) -> None:
    """Title each of the axes in `row`, in lines of at most `width` characters."""
    for axes, text in zip(row, texts, strict=True):
        axes.set_title(panels.wrapped(text, width), **font)


def row_labels(grid: np.ndarray, texts: Iterable[object], width: int = 80, **font: Any) -> None:
    """Label each row of the axes `grid` on its left, in lines of at most `width` characters."""
    for axes, text in zip(grid[:, 0], texts, strict=True):
        axes.set_ylabel(panels.wrapped(text, width), **font)


def named_objects(description: xr.DataArray) -> str:
    """What a description says after its colon, without the full stop."""
    return description.item().split(": ")[1][:-1]


def gallery(result: xr.Dataset) -> Figure:
    """The first scenes of `permittivity`, under their `caption` and above any `deviation`."""
    count = min(result.sizes["scene"], GALLERY_SCENES)
    rows = -(-count // GALLERY_COLUMNS)
    columns = min(count, GALLERY_COLUMNS)
    parts = 1 + ("deviation" in result)
    figure = style.new_figure(2.1 * rows * parts, 1.6 * columns + 0.8)
    grid = figure.subplots(parts * rows, columns, squeeze=False)
    cells = [grid[part::parts].ravel() for part in range(parts)]
    for axes in np.array(cells)[:, count:].flat:
        axes.set_visible(False)
    if "deviation" in result:
        for axes, deviation in zip(cells[1], result["deviation"], strict=False):
            image = panels.show_deviation(axes, deviation)
        figure.colorbar(image, ax=grid, label="standard deviation", shrink=0.4)
    for scene, axes in enumerate(cells[0][:count]):
        image = panels.show_scene(axes, result["permittivity"][scene])
        axes.set_title(panels.wrapped(result["caption"][scene].item(), 32), fontsize=6)
        fit = f", misfit {float(result['misfit'][scene]):.2g}" if "misfit" in result else ""
        axes.set_xlabel(f"scene {scene}{fit}")
    figure.colorbar(image, ax=grid, label=panels.PERMITTIVITY_LABEL, shrink=0.7 / parts)
    return figure
