"""Slides 38 to 40: DeepGUn's cost after each round of block descent."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style


def draw(*kinds: xr.Dataset) -> Figure:
    figure = style.new_figure(2.2, 3.4)
    axes = figure.subplots()
    for number, found in enumerate(kinds):
        line = panels.line_style(f"{script.file_name(found)} scenes", number)
        panels.curve(axes, found["round"], found["cost"], "round", **line)
    axes.set(xlabel="round", ylabel="cost, over that at the start", ylim=0)
    axes.legend()
    return figure


if __name__ == "__main__":
    script.run(draw)
