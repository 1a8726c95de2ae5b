"""Error at 100 measurements against the noise, and against the prior's quality."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.generative.digit_panels import ERROR_LABEL, method_curves, problem_numbers

QUALITIES = {"latent": "latent size", "digits": "training digits", "steps": "training steps"}


def draw(noise: xr.Dataset, sweeps: xr.Dataset) -> Figure:
    figure = style.new_figure(2.6)
    noisy, *others = row = figure.subplots(1, 4, width_ratios=[1.9, 1, 1, 1])
    method_curves(noisy, problem_numbers(noise), noise["error"])
    noisy.set(xlabel="deviation of the noise", ylabel=ERROR_LABEL, ylim=3e-5)
    for axes, (name, label) in zip(others, QUALITIES.items(), strict=True):
        panels.curve(axes, sweeps[name], sweeps[f"{name}_error"], name, color=style.ORANGE)
        axes.set(xscale="log", xlabel=label, ylim=0)
        axes.set_xticks(sweeps[name], sweeps[name].to_numpy())
        axes.minorticks_off()
        axes.tick_params(axis="x", labelrotation=90)
    panels.letters(row)
    return figure


if __name__ == "__main__":
    script.run(draw)
