"""Slide 23: error against the number of Gaussian measurements, for every method."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.generative.digit_panels import (
    ERROR_LABEL,
    labelled,
    method_curves,
    mosaic,
    problem_numbers,
)

CLASSICAL = ["Tikhonov", "L1, pixels", "L1, cosines", "total variation", "deep image prior"]
LATENT = ["Bora et al.", "descent, VAE", "descent, GAN", "projected gradient", "PULSE"]
OTHERS = ["Langevin", "MCMC", "diffusion sampling", "plug-and-play", "trained network"]
FAMILIES = {
    "without a generator": CLASSICAL,
    "in a generator's range": LATENT,
    "samplers and networks": OTHERS,
}


def draw(*parts: xr.Dataset) -> Figure:
    found = xr.concat(parts, "problem", data_vars="minimal", coords="minimal", compat="override")
    counts = [int(count) for count in problem_numbers(found)]
    figure = style.new_figure(7.6)
    top, bottom = panels.rows(figure, [2.7, 4.9])
    curves = top.subplots(1, len(FAMILIES), sharey=True)
    for axes, (title, names) in zip(curves, FAMILIES.items(), strict=True):
        method_curves(axes, counts, found["error"].sel({"method": [*names, "ours"]}))
        axes.set(title=title, xlabel="measurements")
    curves[0].set_ylabel(ERROR_LABEL)
    sheets = bottom.subplots(1, 2)
    for example, sheet in enumerate(sheets):
        rows = {"truth": np.stack([found["truth"][example]] * len(counts))}
        mosaic(sheet, rows | labelled(found["image"].isel(example=example), "method"), counts)
        sheet.tick_params(labelleft=not example)
    panels.letters([*curves, *sheets])
    return figure


if __name__ == "__main__":
    script.run(draw)
