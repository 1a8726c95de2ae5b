"""Abundance maps and spectra."""

from typing import Any

import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.image import AxesImage

from invpriors.plotting import panels, style

MAP_PIXELS = 600  # along a side of a picture, at most
NRMSE_LABEL = "abundance NRMSE"


def _show_map(axes: Axes, abundance: Any) -> AxesImage:
    panels.bare(axes)
    step = -(-max(abundance.shape) // MAP_PIXELS)
    return axes.imshow(abundance[::step, ::step], "viridis", vmin=0, vmax=1, origin="upper")


def show_maps(grid: np.ndarray, maps: xr.DataArray, label: str = "abundance", **bar: Any) -> None:
    """Draw `maps` (row, column, y, x) in a `grid` of axes, with their names and a colour bar."""
    rows, columns = (maps[dim].to_numpy() for dim in maps.dims[:2])
    for (row, column), cell in np.ndenumerate(grid):
        image = _show_map(cell, maps[row, column])
        cell.set(title=columns[column] * (not row), ylabel=rows[row] * (not column))
    cell.figure.colorbar(image, ax=grid, label=label, shrink=0.7, **bar)


def show_spectra(axes: Axes, wavelengths: Any, spectra: Any, **line: Any) -> None:
    """Draw `spectra` (..., band) as lines that break where bands are missing."""
    order = np.argsort(np.asarray(wavelengths))
    x, y = (np.asarray(each, float).T[order] for each in (wavelengths, spectra))
    gaps = 1 + np.flatnonzero(np.diff(x) > 4 * np.median(np.diff(x)))
    axes.plot(np.insert(x, gaps, np.nan), np.insert(y, gaps, np.nan, axis=0), **line)


def unmixing_gallery(result: xr.Dataset) -> Figure:
    """The picture of `invpriors unmix`: each material's map, the residual, and the endmembers."""
    names = [name[:30] for name in result["material"].to_numpy().tolist()]
    across = min(len(names) + 1, 4)
    down = -(-(len(names) + 1) // across)
    figure = style.new_figure(2 + 1.7 * down)
    top, bottom = panels.rows(figure, [1.7 * down, 2])
    cells = top.subplots(down, across, squeeze=False).ravel()
    lines = bottom.subplots()
    known = "wavelength" in result.coords
    bands = result["wavelength" if known else "band"]
    for cell in cells:
        panels.bare(cell)
    for number, name in enumerate(names):
        image = _show_map(cells[number], result["abundance"][..., number])
        cells[number].set_title(name)
        repeated, colour = divmod(number, len(style.COLOURS))
        line = {"color": style.COLOURS[colour], "ls": "--" if repeated else "-"}
        show_spectra(lines, bands, result["endmember"][number], **line)
    step = -(-max(result["residual"].shape) // MAP_PIXELS)
    residual, unexplained = (result[name][::step, ::step] for name in ("residual", "unexplained"))
    cells[len(names)].imshow(residual, "gray_r", vmin=0, origin="upper")
    marks = ListedColormap([style.VERMILION])
    cells[len(names)].imshow(unexplained.where(unexplained), marks, origin="upper")
    cells[len(names)].set_title("residual; unexplained in red")
    top.colorbar(image, ax=cells, label="abundance")
    lines.set(xlabel="wavelength (nm)" if known else "band", ylabel="endmember")
    lines.legend(lines.lines, names, loc="center left", bbox_to_anchor=(1, 0.5))
    return figure
