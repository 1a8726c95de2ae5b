"""What refinement gains over the network alone, and the deviations that it states."""

from pathlib import Path

import numpy as np

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    scores, figure = netcdf.read(numbers), style.new_figure(7.2)
    top, bottom = panels.rows(figure, [1.7, 5.5])
    error, misfit = row = top.subplots(1, 2)
    stages, places = scores["stage"].to_numpy(), range(scores.sizes["stage"])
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
    for cells, images in zip(grid[:-1], [first["truth"], *first["image"]], strict=True):
        for cell, scene in zip(cells, images, strict=True):
            image = panels.show_scene(cell, scene)
    for cell, deviation in zip(grid[-1], first["deviation"], strict=True):
        doubt = panels.show_deviation(cell, deviation)
    for cell, name in zip(grid[:, 0], ["truth", *stages, "our deviation"], strict=True):
        cell.set_ylabel(panels.wrapped(name, 10))
    bottom.colorbar(image, ax=grid[:-1], label=panels.PERMITTIVITY_LABEL, shrink=0.6)
    bottom.colorbar(doubt, ax=grid[-1], label="deviation", aspect=6)
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
