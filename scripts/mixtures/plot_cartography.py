"""Slides 8 and 33: a radio map from few of its cells, its emitters, and all errors."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style

SWEEPS = {"share": "share of the cells", "shadowing_db": "shadowing (dB)"}


def draw(found: xr.Dataset) -> Figure:
    figure = style.new_figure(6.4)
    top, middle, bottom = panels.rows(figure, [1.7, 2.7, 2])
    panels.letter(top, "a", "The first test scene")
    powers = 10 * np.log10(found["power"].clip(1e-12))
    cells = top.subplots(1, len(powers))
    titles = ["truth", "samples", *found["method"].to_numpy()]
    for cell, power, title in zip(cells, powers, titles, strict=False):
        image = cell.imshow(power, "viridis", vmin=powers[0].min(), vmax=powers[0].max())
        cell.set_title(title)
        panels.bare(cell)
    top.colorbar(image, ax=cells, label="power (dB)", shrink=0.8, pad=0.01)
    title = "Its emitters: true and found loss fields, and spectra (true in grey)"
    panels.letter(middle, "b", title)
    gains = 10 * np.log10(found["field"])
    limits = {"vmin": gains[0].min(), "vmax": gains[0].max()}
    grid = middle.subplots(3, found.sizes["emitter"], squeeze=False)
    for (side, emitter), cell in np.ndenumerate(grid[:2]):
        image = cell.imshow(gains[side, emitter], "viridis", **limits)
        panels.bare(cell)
        spectrum = found["spectrum"][side, emitter]
        grid[2, emitter].plot(spectrum, color=("0.7", "black")[side], lw=(2, 0.6)[side])
        grid[2, emitter].set_xlabel("band")
    middle.colorbar(image, ax=grid[:2], label="gain (dB)", pad=0.01)
    row = bottom.subplots(1, 2, sharey=True)
    for axes, (name, label) in zip(row, SWEEPS.items(), strict=True):
        for number, errors in enumerate(found[f"{name}_error"].transpose("method", ...)[:-1]):
            line = panels.line_style(errors["method"].item(), number - 1)
            panels.curve(axes, found[name], errors, name, **line)
        axes.set(xlabel=label, ylim=0)
    row[0].set_ylabel("‖error‖² / ‖map‖²")
    row[1].legend(loc="center left", bbox_to_anchor=(1, 0.5))
    panels.letters(row, "c")
    return figure


if __name__ == "__main__":
    script.run(draw)
