"""Bora et al.'s exact search, beside our faster search for the same loss."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import script, style
from invpriors.studies.generative.digit_panels import ERROR_LABEL, method_curves


def draw(found: xr.Dataset) -> Figure:
    errors = found["error"].rename(measurements="problem")
    figure = style.new_figure(2.4, 3.4)
    axes = figure.subplots()
    named = errors.assign_coords(method=["their search", "our search for their loss"])
    method_curves(axes, errors["problem"].to_numpy(), named)
    axes.set(xlabel="measurements", ylabel=ERROR_LABEL, yscale="linear", ylim=0)
    return figure


if __name__ == "__main__":
    script.run(draw)
