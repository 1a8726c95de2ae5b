"""Slide 23: error against the number of Gaussian measurements, for every method."""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style
from invpriors.studies.generative import digit_panels

FAMILIES = {
    "without a generator": [
        "Tikhonov",
        "L1, pixels",
        "L1, cosines",
        "total variation",
        "deep image prior",
    ],
    "in a generator's range": [
        "Bora et al.",
        "descent, VAE",
        "descent, GAN",
        "projected gradient",
        "PULSE",
    ],
    "samplers and networks": [
        "Langevin",
        "MCMC",
        "diffusion sampling",
        "plug-and-play",
        "trained network",
    ],
}


def main(numbers: list[Path], settings: job.Settings, outputs: list[Path]) -> None:
    parts = [*map(netcdf.read, numbers)]
    found, figure = (
        xr.concat(parts, "problem", data_vars="minimal", coords="minimal", compat="override"),
        style.new_figure(7.6),
    )
    counts = [int(name.partition("-")[2]) for name in found["problem"].to_numpy()]
    top, bottom = panels.rows(figure, [2.7, 4.9])
    curves = top.subplots(1, len(FAMILIES), sharey=True)
    for axes, (title, names) in zip(curves, FAMILIES.items(), strict=True):
        digit_panels.method_curves(axes, counts, found["error"].sel({"method": [*names, "ours"]}))
        axes.set(title=title, xlabel="measurements")
    curves[0].set_ylabel(digit_panels.ERROR_LABEL)
    sheets = bottom.subplots(1, 2)
    for example, sheet in enumerate(sheets):
        images = found["image"].isel(example=example).transpose("method", ...)
        rows = {"truth": np.stack([found["truth"][example]] * len(counts))}
        digit_panels.mosaic(
            sheet, rows | dict(zip(found["method"].to_numpy(), images, strict=True)), counts
        )
        sheet.tick_params(labelleft=not example)
    panels.letters([*curves, *sheets])
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
