"""Asim et al.'s blind deconvolution, with a generator each for the image and the kernel."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.generative.digit_panels import ERROR_LABEL, labelled, mosaic


def draw(found: xr.Dataset) -> Figure:
    figure = style.new_figure(3)
    axes = figure.subplot_mosaic("ac;bc", width_ratios=[3.3, 1], height_ratios=[2, 1])
    images = labelled(found["image"], "method")
    mosaic(axes["a"], {"truth": found["truth"]} | images)
    peaked = found["kernel"] / found["kernel"].max(["row", "column"])
    mosaic(axes["b"], dict(zip(("true kernel", "found kernel"), peaked, strict=True)))
    panels.dots(axes["c"], found["error"], "method", [panels.wrapped(name, 12) for name in images])
    axes["c"].set(xlabel=ERROR_LABEL, xlim=0)
    panels.letters([axes[name] for name in "abc"])
    return figure


if __name__ == "__main__":
    script.run(draw)
