"""Slides 9 to 13: non-uniqueness, instability, and regularization."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.generative.digit_panels import ERROR_LABEL, mosaic


def draw(found: xr.Dataset) -> Figure:
    figure = style.new_figure(3.7)
    top, bottom = panels.rows(figure, [1.4, 2.3])
    twins, deblurred = top.subplots(1, 2, width_ratios=[1, 1.3])
    mosaic(twins, dict(zip(("digit", "its twin"), found["pairs"], strict=True)))
    twins.set_xlabel("each pair has the same 100 measurements")
    weights = found["weight"].to_numpy()
    mosaic(deblurred, {"": found["deblurred"]}, [f"{weight:g}" for weight in weights])
    deblurred.set_xlabel("a blurred, noisy digit restored with each Tikhonov weight")
    gain, error, recovered = bottom.subplots(1, 3)
    panels.curve(gain, weights, found["gain"], "weight", color=style.BLUE, label="measured")
    gain.plot(weights, found["bound"], ":", color=style.GREY, label="1 / (2 √λ)")
    gain.legend()
    panels.curve(error, weights, found["error"], "weight", color=style.BLUE)
    for axes, label in ((gain, "‖change of x‖ / ‖noise‖"), (error, ERROR_LABEL)):
        panels.logarithmic(axes.xaxis, axes.yaxis)
        axes.set_xticks([1e-10, 1e-6, 1e-2, 1e2])
        axes.set(xlabel="Tikhonov weight", ylabel=label)
    counts = found["measurements"]
    panels.curve(recovered, counts, found["recovered"], "measurements", color=style.BLUE)
    recovered.set(xlabel="measurements", ylabel=f"L1 recovers {found.attrs['nonzero']} spikes")
    panels.letters([twins, deblurred, gain, error, recovered])
    return figure


if __name__ == "__main__":
    script.run(draw)
