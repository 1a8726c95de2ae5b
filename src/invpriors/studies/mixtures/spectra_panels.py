"""Abundance maps and spectra."""

from typing import Any

import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.image import AxesImage

from invpriors.plotting import panels, style

MAP_PIXELS = 600  # along a side of a picture, at most
NRMSE_LABEL = "abundance NRMSE"


def show_map(axes: Axes, abundance: Any) -> AxesImage:
    panels.bare(axes)
    step = -(-max(abundance.shape) // MAP_PIXELS)
    return axes.imshow(abundance[::step, ::step], "viridis", vmin=0, vmax=1, origin="upper")


def show_spectra(axes: Axes, wavelengths: Any, spectra: Any, **line: Any) -> None:
    """`spectra` is (..., band). The lines break where bands are missing."""
    order = np.argsort(np.asarray(wavelengths))
    x, y = np.asarray(wavelengths, float)[order], np.asarray(spectra, float).T[order]
    gaps = 1 + np.flatnonzero(np.diff(x) > 4 * np.median(np.diff(x)))
    axes.plot(np.insert(x, gaps, np.nan), np.insert(y, gaps, np.nan, axis=0), **line)


def unmixing_gallery(result: xr.Dataset) -> Figure:
    names = result["material"].to_numpy().tolist()
    across = min(len(names), 4)
    down = -(-len(names) // across)
    figure = style.new_figure(2 + 1.7 * down)
    top, bottom = panels.rows(figure, [1.7 * down, 2])
    cells, lines = top.subplots(down, across, squeeze=False).ravel(), bottom.subplots()
    known = "wavelength" in result.coords
    for cell in cells:
        panels.bare(cell)
    for number, (cell, name) in enumerate(zip(cells, names, strict=False)):
        image = show_map(cell, result["abundance"][..., number])
        cell.set_title(name[:30])
        line = {
            "color": style.COLOURS[number % len(style.COLOURS)],
            "ls": "-" if number < len(style.COLOURS) else "--",
        }
        show_spectra(
            lines, result["wavelength" if known else "band"], result["endmember"][number], **line
        )
    top.colorbar(image, ax=cells, label="abundance")
    lines.set(xlabel="wavelength (nm)" if known else "band", ylabel="endmember")
    lines.legend(
        lines.lines, [name[:30] for name in names], loc="center left", bbox_to_anchor=(1, 0.5)
    )
    return figure
