"""Slide 41: the loss of inverting a random ReLU network, with z* and −ρz*."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style


def draw(found: xr.Dataset) -> Figure:
    figure = style.new_figure(2.5)
    plane, ray, arrived = row = figure.subplots(1, 3, width_ratios=[1.5, 1, 1])
    loss = found["loss"]
    filled = plane.contourf(found["z1"], found["z2"], loss, 40, cmap=style.FIELD_COLOURS)
    plane.contour(found["z1"], found["z2"], loss, 40, colors="white", linewidths=0.2)
    for factor, name in ((1, "z*"), (-loss.attrs["rho"], "−ρz*")):
        place = factor * loss.attrs["target"]
        plane.plot(*place, "o", color=style.ORANGE)
        plane.annotate(name, place, (4, 4), textcoords="offset points", color="white")
    plane.set(xlabel="z₁", ylabel="z₂", aspect="equal")
    figure.colorbar(filled, ax=plane, label="‖g(z) − g(z*)‖²", shrink=0.8)
    ray.hist(found["ray_minimum"][0], 12, color=style.BLUE)
    ray.axvline(1, ls=":", color=style.GREY)
    ray.set(xlabel="best t along −t z*, over ρ", ylabel="random networks and targets")
    labels = [panels.wrapped(name, 8) for name in found["generator"].to_numpy()]
    panels.dots(arrived, found["arrived"], "generator", labels)
    arrived.set(xlabel="descents that end\nat z* or −ρz*", xlim=(0, 1.03))
    panels.letters(row)
    return figure


if __name__ == "__main__":
    script.run(draw)
