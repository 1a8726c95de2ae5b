"""Slide 18: the first draws of each generative model, and how well they pass for digits."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.generative.digit_panels import labelled, mosaic


def draw(found: xr.Dataset) -> Figure:
    figure = style.new_figure(2)
    sheet, test = figure.subplots(1, 2, width_ratios=[3.5, 1])
    mosaic(sheet, labelled(found["image"], "model"))
    panels.dots(test, found["told_apart"], "model", [""] * found.sizes["model"])
    test.axvline(0.5, ls=":", color=style.GREY)
    test.set(xlabel="told from test digits", xlim=(0.4, 1.02))
    panels.letters([sheet, test])
    return figure


if __name__ == "__main__":
    script.run(draw)
