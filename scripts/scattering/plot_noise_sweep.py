"""Reconstruction under unseen noise, and how much a better prior helps against it."""

import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.scattering.panels import row_labels, show_scenes, titles


def draw_map(axes: Axes, errors: xr.DataArray) -> None:
    table = errors.mean(["seed", "scene"]).transpose("prior", "snr").to_numpy()
    image = axes.imshow(table, style.ERROR_COLOURS, aspect="auto")
    for (row, column), value in np.ndenumerate(table):
        colour = "white" if 2 * value > table.min() + table.max() else "black"
        axes.text(column, row, f"{value:.2f}", ha="center", va="center", color=colour, fontsize=5)
    axes.set_yticks(range(len(table)), errors["prior"].to_numpy())
    axes.set_ylabel("prior")
    axes.figure.colorbar(image, ax=axes, label=panels.ERROR_LABEL)


def draw(sweep: xr.Dataset) -> Figure:
    figure = style.new_figure(4.7)
    places = range(sweep.sizes["snr"])
    top, bottom = panels.rows(figure, [2.4, 2.3])
    error, naming, table = row = top.subplots(1, 3, width_ratios=[1, 1, 1.4])
    for variant in sweep["variant"].to_numpy():
        line = {"color": style.VARIANT_COLOURS[variant], "label": variant}
        panels.curve(error, places, sweep["error"].sel(variant=variant), "snr", **line)
    error.axhline(1, ls=":", color=style.GREY, label="mean scene")
    error.set(ylabel=panels.ERROR_LABEL, ylim=0)
    error.legend(loc="center left", bbox_to_anchor=(0, 0.6))
    right = sweep["digit_right"].sel(variant="sentence")
    panels.curve(naming, places, right, "snr", color=style.BLUE, label="sentence")
    naming.axhline(0.1, ls=":", color=style.GREY, label="chance")
    naming.set(ylabel="digit named right", ylim=(0, 1))
    naming.legend()
    draw_map(table, sweep["prior_error"])
    for axes in row:
        panels.noise_axis(axes, sweep["snr"])
    panels.letters(row)

    panels.letter(bottom, "d", "The first test scene")
    grid = bottom.subplots(sweep.sizes["variant"], 1 + len(places))
    rows = [[sweep["truth"], *images] for images in sweep["image"].isel(seed=0)]
    show_scenes(bottom, grid, rows, shrink=0.8, pad=0.01)
    row_labels(grid, sweep["variant"].to_numpy())
    titles(grid[0], ["truth", "no noise", *(f"{snr:g} dB" for snr in sweep["snr"].to_numpy()[1:])])
    return figure


if __name__ == "__main__":
    script.run(draw)
