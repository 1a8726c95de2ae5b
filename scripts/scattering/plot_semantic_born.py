"""The Born iterative method with the semantic network's prior, and without."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style


def draw(inversions: xr.Dataset) -> Figure:
    scores = inversions.isel(snr=0)
    figure = style.new_figure(2.4, 5)
    row = figure.subplots(1, 2)
    steps = 1 + np.arange(scores.sizes["step"])
    shades = (style.VERMILION, style.BLUE, style.GREEN)
    colours = dict(zip(scores["born"].to_numpy(), shades, strict=True))
    labels = {"error": panels.ERROR_LABEL, "misfit": "misfit"}
    for axes, (name, label) in zip(row, labels.items(), strict=True):
        for born, colour in colours.items():
            values = scores[f"step_{name}"].sel(born=born)
            panels.curve(axes, steps, values, "step", color=colour, label=born)
        axes.set(xlabel="iteration", ylabel=label, ylim=0, xticks=steps[1::2])
    network = float(scores["error"].sel({"method": "semantic network"}).mean())
    row[0].axhline(network, ls=":", color=style.GREY, label="semantic network alone")
    figure.legend(*row[0].get_legend_handles_labels(), loc="outside lower center", ncols=2)
    panels.letters(row)
    return figure


if __name__ == "__main__":
    script.run(draw)
