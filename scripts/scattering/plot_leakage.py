"""What an eavesdropper recovers of a concealed digit or shape, from each kind of transmission."""

from pathlib import Path

import numpy as np
import xarray as xr
from matplotlib.figure import SubFigure

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style

COLOURS = [style.BLUE, style.SKY, style.GREEN, style.GREY]


def draw_audit(panel: SubFigure, audit: xr.Dataset) -> None:
    left, right = panels.columns(panel, [1, 1.15])
    axes, places = left.subplots(), np.arange(audit.sizes["attribute"])
    views = audit["view"].to_numpy()
    for number, (view, colour) in enumerate(zip(views, COLOURS, strict=True)):
        mean, interval = panels.means_along(audit["right"].sel(view=view), "attribute")
        shifted = places + 0.2 * (number - 1.5)
        axes.bar(shifted, mean, 0.2, yerr=np.abs(interval - mean), color=colour, label=view)
    axes.hlines(audit["chance"], places - 0.45, places + 0.45, "black", ":", lw=1, label="chance")
    axes.set_xticks(places, audit["attribute"].to_numpy())
    axes.set(ylabel="eavesdropper's accuracy", ylim=(0, 1))
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3, fontsize=6, columnspacing=1)

    grid = right.subplots(audit.sizes["example"], 1 + len(views))
    for row, truth, drawn in zip(
        grid, audit["truth"], audit["image"].transpose("example", ...), strict=True
    ):
        for cell, scene in zip(row, [truth, *drawn], strict=True):
            image = cell.imshow(scene, style.PERMITTIVITY_COLOURS, vmin=1, vmax=5)
            panels.bare(cell)
    for cell, name in zip(grid[0], ["concealed", *views], strict=True):
        cell.set_title(panels.wrapped(name, 11), fontsize=6)
    for cell, error in zip(
        grid[-1, 1:], audit["image_error"].mean(["seed", "composite"]), strict=True
    ):
        cell.set_xlabel(f"{float(error):.2f}")
    grid[-1, 0].set_xlabel("normalised\nMSE:")
    right.colorbar(image, ax=grid, label=panels.PERMITTIVITY_LABEL, shrink=0.8)


def main(numbers: list[Path], settings: job.Settings, outputs: list[Path]) -> None:
    figure = style.new_figure(5.8)
    for panel, name, path in zip(panels.rows(figure, [1, 1]), "ab", numbers, strict=True):
        audit = netcdf.read(path)
        panels.letter(panel, name, f"Recovering a concealed {audit.attrs['concealed']}")
        draw_audit(panel, audit)
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
