"""The Institut Fresnel's measured fields beside those simulated for the nominal targets."""

from pathlib import Path

import numpy as np

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style

GIGAHERTZ = 3


def main(numbers: list[Path], settings: job.Settings, outputs: list[Path]) -> None:
    figure = style.new_figure(1.7 * len(numbers))
    grid = figure.subplots(len(numbers), 3, squeeze=False)
    for (size, phase, misfit), scores in zip(grid, map(netcdf.read, numbers), strict=True):
        shown = scores.sel(frequency=GIGAHERTZ * 1e9)
        for name, marks, colour in (
            ("measured", ".", style.VERMILION),
            ("simulated", "-", style.BLUE),
        ):
            field = netcdf.values_of(shown[name])
            size.plot(shown["receiver"], abs(field), marks, color=colour, label=name, ms=2)
            phase.plot(shown["receiver"], np.angle(field, deg=True), marks, color=colour, ms=2)
        size.set(xlabel="receiver angle (°)", ylabel=f"|field| at {GIGAHERTZ} GHz")
        phase.set(xlabel="receiver angle (°)", ylabel="phase (°)", title=scores.attrs["file"])
        for name, label in (("nominal_misfit", "nominal target"), ("misfit", "our image")):
            colour = "black" if name == "misfit" else style.BLUE
            misfit.plot(scores["frequency"] / 1e9, scores[name], "o-", color=colour, label=label)
        misfit.set(xlabel="frequency (GHz)", ylabel="misfit", ylim=0)
    grid[0, 0].legend()
    grid[0, 2].legend()
    panels.letters(list(grid[:, 0]))
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
