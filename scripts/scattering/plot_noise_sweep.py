"""Reconstruction under unseen noise, and how much a better prior helps against it."""

from pathlib import Path

import numpy as np
import xarray as xr
from matplotlib.axes import Axes

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style


def draw_map(axes: Axes, errors: xr.DataArray) -> None:
    table = errors.mean(["seed", "scene"]).transpose("prior", "snr").to_numpy()
    image = axes.imshow(table, style.ERROR_COLOURS, aspect="auto")
    for (row, column), value in np.ndenumerate(table):
        colour = "white" if 2 * value > table.min() + table.max() else "black"
        axes.text(column, row, f"{value:.2f}", ha="center", va="center", color=colour, fontsize=5)
    axes.set_yticks(range(len(table)), errors["prior"].to_numpy())
    axes.set_ylabel("prior")
    axes.figure.colorbar(image, ax=axes, label=panels.ERROR_LABEL)


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    sweep, figure = netcdf.read(numbers), style.new_figure(4.7)
    names = ["none" if np.isinf(level) else f"{level:g}" for level in sweep["snr"].to_numpy()]
    places = range(len(names))
    top, bottom = panels.rows(figure, [2.4, 2.3])
    error, naming, table = row = top.subplots(1, 3, width_ratios=[1, 1, 1.4])
    for variant in sweep["variant"].to_numpy():
        colour = style.VARIANT_COLOURS[variant]
        panels.curve(
            error, places, sweep["error"].sel(variant=variant), "snr", color=colour, label=variant
        )
    error.axhline(1, ls=":", color=style.GREY, label="mean scene")
    error.set(ylabel=panels.ERROR_LABEL, ylim=0)
    error.legend(loc="center left", bbox_to_anchor=(0, 0.6))
    panels.curve(naming, places, sweep["digit_right"], "snr", color=style.BLUE, label="sentence")
    naming.axhline(0.1, ls=":", color=style.GREY, label="chance")
    naming.set(ylabel="digit named right", ylim=(0, 1))
    naming.legend()
    draw_map(table, sweep["prior_error"])
    for axes in row:
        panels.noise_axis(axes, sweep["snr"])
    panels.letters(row)

    panels.letter(bottom, "d", "The first test scene")
    grid = bottom.subplots(sweep.sizes["variant"], 1 + len(names))
    for cells, images in zip(grid, sweep["image"].isel(seed=0), strict=True):
        for cell, scene in zip(cells, [sweep["truth"], *images], strict=True):
            image = panels.show_scene(cell, scene)
        cells[0].set_ylabel(images["variant"].item())
    for cell, name in zip(
        grid[0], ["truth", "no noise", *(f"{n} dB" for n in names[1:])], strict=True
    ):
        cell.set_title(name)
    bottom.colorbar(image, ax=grid, label=panels.PERMITTIVITY_LABEL, shrink=0.8, pad=0.01)
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
