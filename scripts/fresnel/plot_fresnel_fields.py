"""The Institut Fresnel's measured fields beside those simulated for the nominal targets."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.files.netcdf import values_of
from invpriors.plotting import panels, script, style

GIGAHERTZ = 4  # which all files have
FIELDS = [("measured", ".", style.VERMILION), ("simulated", "-", style.BLUE)]
MISFITS = [("nominal_misfit", "nominal target", style.BLUE), ("misfit", "our image", "black")]


def draw(*targets: xr.Dataset) -> Figure:
    figure = style.new_figure(1.7 * len(targets))
    grid = figure.subplots(len(targets), 3, squeeze=False)
    for (size, phase, misfit), scores in zip(grid, targets, strict=True):
        shown = scores.sel(frequency=GIGAHERTZ * 1e9)
        for name, marks, colour in FIELDS:
            field = values_of(shown[name])
            size.plot(shown["receiver"], abs(field), marks, color=colour, label=name, ms=2)
            phase.plot(shown["receiver"], np.angle(field, deg=True), marks, color=colour, ms=2)
        size.set(xlabel="receiver angle (°)", ylabel=f"|field| at {GIGAHERTZ} GHz")
        phase.set(xlabel="receiver angle (°)", ylabel="phase (°)", title=scores.attrs["file"])
        for name, label, colour in MISFITS:
            misfit.plot(scores["frequency"] / 1e9, scores[name], "o-", color=colour, label=label)
        misfit.set(xlabel="frequency (GHz)", ylabel="misfit", ylim=0)
    grid[0, 0].legend()
    grid[0, 2].legend()
    panels.letters(list(grid[:, 0]))
    return figure


if __name__ == "__main__":
    script.run(draw)
