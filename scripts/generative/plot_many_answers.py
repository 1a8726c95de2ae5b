"""Slide 24: several answers of PULSE, each of which shrinks to the same coarse image."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import script, style
from invpriors.studies.generative.digit_panels import mosaic


def draw(found: xr.Dataset) -> Figure:
    figure = style.new_figure(3.8, 5)
    rows = {"truth": found["truth"], "measured": found["coarse"]}
    rows |= {f"answer {rank + 1}": found["answer"][:, rank] for rank in range(found.sizes["rank"])}
    mosaic(figure.subplots(), rows)
    return figure


if __name__ == "__main__":
    script.run(draw)
