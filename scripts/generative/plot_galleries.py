"""Deblurring, inpainting and super-resolution with every method and the same priors."""

from pathlib import Path

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style
from invpriors.studies.generative import digit_panels


def main(numbers: list[Path], settings: job.Settings, outputs: list[Path]) -> None:
    figure = style.new_figure(8.4)
    grid = figure.subplots(2, len(numbers), height_ratios=[2.1, 1])
    for (sheet, errors), path in zip(grid.T, numbers, strict=True):
        found = netcdf.read(path).isel(problem=0)
        names, first = found["method"].to_numpy().tolist(), path == numbers[0]
        rows = {"truth": found["truth"], "measured": found["seen"]} | dict(
            zip(names, found["image"], strict=True)
        )
        digit_panels.mosaic(sheet, rows)
        sheet.set_title(found["problem"].item())
        panels.dots(errors, found["error"], "method", names)
        errors.set(xlabel=digit_panels.ERROR_LABEL, xlim=0)
        for axes in (sheet, errors):
            axes.tick_params(labelleft=first)
    panels.letters(grid.ravel())
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
