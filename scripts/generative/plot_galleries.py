"""Deblurring, inpainting and super-resolution with every method and the same priors."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.generative.digit_panels import ERROR_LABEL, labelled, mosaic


def draw(*parts: xr.Dataset) -> Figure:
    figure = style.new_figure(8.4)
    grid = figure.subplots(2, len(parts), height_ratios=[2.1, 1])
    for (sheet, errors), part in zip(grid.T, parts, strict=True):
        found = part.isel(problem=0)
        images = labelled(found["image"], "method")
        mosaic(sheet, {"truth": found["truth"], "measured": found["seen"]} | images)
        sheet.set_title(found["problem"].item())
        panels.dots(errors, found["error"], "method", list(images))
        errors.set(xlabel=ERROR_LABEL, xlim=0)
        for axes in (sheet, errors):
            axes.tick_params(labelleft=part is parts[0])
    panels.letters(grid.ravel())
    return figure


if __name__ == "__main__":
    script.run(draw)
