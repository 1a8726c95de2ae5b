"""What an eavesdropper recovers of a concealed digit or shape, from each kind of transmission."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure, SubFigure

from invpriors.plotting import panels, script, style
from invpriors.studies.scattering.panels import titles

COLOURS = [style.BLUE, style.SKY, style.PURPLE, style.ORANGE, style.GREEN, style.GREY]


def draw_audit(panel: SubFigure, audit: xr.Dataset) -> None:
    left, right = panels.columns(panel, [1, 1.5])
    axes = left.subplots()
    places = np.arange(audit.sizes["attribute"])
    views = audit["view"].to_numpy()
    for number, (view, colour) in enumerate(zip(views, COLOURS, strict=True)):
        mean, interval = panels.means_along(audit["right"].sel(view=view), "attribute")
        shifted = places + 0.14 * (number - 2.5)
        axes.bar(shifted, mean, 0.14, yerr=np.abs(interval - mean), color=colour, label=view)
    axes.hlines(audit["chance"], places - 0.45, places + 0.45, "black", ":", lw=1, label="chance")
    axes.set_xticks(places, audit["attribute"].to_numpy())
    axes.set(ylabel="eavesdropper's accuracy", ylim=(0, 1))
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2, fontsize=6, columnspacing=1)

    grid = right.subplots(audit.sizes["example"], 1 + len(views))
    scenes = np.array([audit["truth"], *audit["image"]])
    for (row, column), cell in np.ndenumerate(grid):
        image = cell.imshow(scenes[column, row], style.PERMITTIVITY_COLOURS, vmin=1, vmax=5)
        panels.bare(cell)
    titles(grid[0], ["concealed", *views], 10, fontsize=5.5)
    errors = audit["image_error"].mean(["seed", "composite"])
    for cell, error in zip(grid[-1, 1:], errors, strict=True):
        cell.set_xlabel(f"{float(error):.2f}")
    grid[-1, 0].set_xlabel("normalised\nMSE:")
    right.colorbar(image, ax=grid, label=panels.PERMITTIVITY_LABEL, shrink=0.8)


def draw(*audits: xr.Dataset) -> Figure:
    figure = style.new_figure(5.8)
    for panel, name, audit in zip(panels.rows(figure, [1, 1]), "ab", audits, strict=True):
        panels.letter(panel, name, f"Recovering a concealed {audit.attrs['concealed']}")
        draw_audit(panel, audit)
    return figure


if __name__ == "__main__":
    script.run(draw)
