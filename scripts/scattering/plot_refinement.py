"""What refinement gains over the network alone, and the deviations that it states."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.scattering.panels import row_labels, show_scenes


def draw(scores: xr.Dataset) -> Figure:
    figure = style.new_figure(7.2)
    top, bottom = panels.rows(figure, [1.7, 5.5])
    error, misfit = row = top.subplots(1, 2)
    stages = scores["stage"].to_numpy()
    places = range(len(stages))
    for snr, colour in zip(scores["snr"].to_numpy(), (style.BLUE, style.VERMILION), strict=True):
        line = {"color": colour, "label": "no noise" if np.isinf(snr) else f"{snr:g} dB"}
        panels.curve(error, places, scores["error"].sel(snr=snr), "stage", **line)
        panels.curve(misfit, places, scores["misfit"].sel(snr=snr), "stage", **line)
    panels.logarithmic(misfit.yaxis)
    error.set(ylabel=panels.ERROR_LABEL, ylim=0)
    misfit.set(ylabel="mean misfit")
    error.legend()
    for axes in row:
        axes.set_xticks(places, stages)
    panels.letters(row)

    panels.letter(bottom, "c", "The first test scenes, without noise")
    first = scores.isel(seed=0, snr=0)
    grid = bottom.subplots(len(stages) + 2, first.sizes["example"])
    show_scenes(bottom, grid[:-1], [first["truth"], *first["image"]], shrink=0.6)
    for cell, deviation in zip(grid[-1], first["deviation"], strict=True):
        image = panels.show_deviation(cell, deviation)
    bottom.colorbar(image, ax=grid[-1], label="deviation", aspect=6)
    row_labels(grid, ["truth", *stages, "our deviation"], 10)
    return figure


if __name__ == "__main__":
    script.run(draw)
