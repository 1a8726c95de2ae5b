"""Slide 16: the worst small change of the measurements; and a matrix that training never saw."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.generative.digit_panels import ERROR_LABEL, labelled, mosaic


def draw(found: xr.Dataset) -> Figure:
    figure = style.new_figure(3.7)
    top, bottom = panels.rows(figure, [1.9, 1.8])
    sheet = top.subplots()
    images = found["image"].stack(column=("example", "state")).transpose("column", ...)
    mosaic(sheet, labelled(images, "method"), ["y", "random", "worst"] * found.sizes["example"])
    gains, errors = bottom.subplots(1, 2)
    for axes, name, dim in ((gains, "gain", "change"), (errors, "error", "matrix")):
        table = found[name].stack(row=("method", dim))
        labels = [f"{method}: {case} {dim}" for method, case in table["row"].to_numpy()]
        panels.dots(axes, table, "row", labels)
    size = found["gain"].attrs["size"]
    gains.set(xlabel=f"relative change of x over that of y ({size:.0%})", xlim=0)
    errors.set(xlabel=ERROR_LABEL, xlim=0)
    panels.letters([sheet, gains, errors])
    return figure


if __name__ == "__main__":
    script.run(draw)
