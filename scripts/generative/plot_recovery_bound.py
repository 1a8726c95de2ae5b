"""Slide 22's bound beside the measured error."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.generative.digit_panels import method_curves


def draw(found: xr.Dataset) -> Figure:
    figure = style.new_figure(2.5, 5.6)
    means, each = row = figure.subplots(1, 2)
    errors = found[["bound", "error"]].to_dataarray("method")
    counts = found["measurements"].to_numpy()
    method_curves(means, counts, errors.rename(measurements="problem"))
    means.set(xlabel="measurements", ylabel="distance from the signal")
    for number, count in enumerate(counts):
        bound, error = (np.ravel(found[name][:, number]) for name in ("bound", "error"))
        each.plot(bound, error, ".", **panels.line_style(str(count), number))
    each.plot(*2 * [np.linspace(0.1, 1) * float(found["bound"].max())], ":", color=style.GREY)
    panels.logarithmic(each.yaxis)
    each.set(xlabel="a signal's bound", ylabel="its error", xlim=0)
    each.legend(title="measurements", fontsize=6, loc="center left", bbox_to_anchor=(1, 0.5))
    panels.letters(row)
    return figure


if __name__ == "__main__":
    script.run(draw)
