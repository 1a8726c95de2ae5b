"""How often each sampler's intervals hold the truth, off the plain background."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.generative.digit_panels import labelled, mosaic

SAMPLERS = ["Langevin", "MCMC", "ours"]


def draw(*parts: xr.Dataset) -> Figure:
    problems = {part["problem"].item(): part.isel(problem=0, drop=True) for part in parts}
    usual = problems["gaussian-50"]
    shares = [own["covered"].assign_coords(digit=own["digit"]) for own in problems.values()]
    covered = xr.concat([own.sel({"method": SAMPLERS}) for own in shares], "problem", join="outer")
    figure = style.new_figure(4.6)
    top, bottom = panels.rows(figure, [2.5, 2.1])
    curves, dots = top.subplots(1, 2, width_ratios=[1, 1.8], sharey=True)
    for number, (name, own) in enumerate(labelled(covered, "method").items()):
        line = panels.line_style(name, number)
        curve = usual["covered"].sel({"method": name})
        panels.curve(curves, usual["nominal"], curve, "nominal", **line)
        mean, interval = panels.means_along(own.sel(nominal=0.9), "problem")
        places = np.arange(len(problems)) + 0.15 * (number - 1)
        dots.errorbar(places, mean, np.abs(interval - mean), fmt="o", color=line["color"])
    curves.axline((0.5, 0.5), slope=1, ls=":", color=style.GREY)
    curves.set(xlabel="nominal share, at 50 measurements", ylabel="share of the pixels covered")
    curves.legend()
    dots.axhline(0.9, ls=":", color=style.GREY)
    dots.set_xticks(range(len(problems)), list(problems), rotation=40, ha="right")
    means, deviations = bottom.subplots(1, 2)
    ours = usual.sel({"method": "ours"})
    mosaic(means, {"truth": ours["truth"], "ours": ours["image"]})
    maps = {"|error|": np.abs(ours["image"] - ours["truth"]), "deviation": ours["deviation"]}
    bottom.colorbar(mosaic(deviations, maps, cmap="magma", vmax=0.5), shrink=0.6)
    panels.letters([curves, dots, means, deviations])
    return figure


if __name__ == "__main__":
    script.run(draw)
