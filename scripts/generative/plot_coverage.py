"""How often each sampler's intervals hold the truth, off the plain background."""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style
from invpriors.studies.generative import digit_panels

SAMPLERS = ["Langevin", "MCMC", "ours"]


def main(numbers: list[Path], settings: job.Settings, outputs: list[Path]) -> None:
    parts, figure = [netcdf.read(path).isel(problem=0) for path in numbers], style.new_figure(4.6)
    top, bottom = panels.rows(figure, [2.5, 2.1])
    curves, problems = top.subplots(1, 2, width_ratios=[1, 1.8], sharey=True)
    names = [part["problem"].item() for part in parts]
    usual = parts[names.index("gaussian-50")]
    covered = xr.concat(
        [
            part["covered"]
            .drop_vars("problem")
            .sel({"method": SAMPLERS})
            .assign_coords(digit=part["digit"])
            for part in parts
        ],
        "problem",
        join="outer",
    )
    for number, name in enumerate(SAMPLERS):
        line, own = panels.line_style(name, number), covered.sel({"method": name})
        panels.curve(
            curves, usual["nominal"], usual["covered"].sel({"method": name}), "nominal", **line
        )
        mean, interval = panels.means_along(own.sel(nominal=0.9), "problem")
        problems.errorbar(
            np.arange(len(names)) + 0.15 * (number - 1),
            mean,
            np.abs(interval - mean),
            fmt="o",
            color=line["color"],
        )
    curves.axline((0.5, 0.5), slope=1, ls=":", color=style.GREY)
    curves.set(xlabel="nominal share, at 50 measurements", ylabel="share of the pixels covered")
    curves.legend()
    problems.axhline(0.9, ls=":", color=style.GREY)
    problems.set_xticks(range(len(names)), names, rotation=40, ha="right")
    means, deviations = bottom.subplots(1, 2)
    ours = usual.sel({"method": "ours"})
    digit_panels.mosaic(means, {"truth": ours["truth"], "ours": ours["image"]})
    maps = {"|error|": np.abs(ours["image"] - ours["truth"]), "deviation": ours["deviation"]}
    bottom.colorbar(digit_panels.mosaic(deviations, maps, cmap="magma", vmax=0.5), shrink=0.6)
    panels.letters([curves, problems, means, deviations])
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
