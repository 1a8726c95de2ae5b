"""Slides 35 and 36: the pixels that each generator is fitted to, over the true abundances."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.mixtures.spectra_panels import show_maps


def draw(found: xr.Dataset) -> Figure:
    figure = style.new_figure(3.3)
    left, right = panels.columns(figure, [3.4, 1])
    pure = found["pure"].transpose("learner", "material", ...)
    grid = left.subplots(*pure.shape[:2])
    show_maps(grid, found["map"][0].broadcast_like(pure), "true abundance")
    for place, cell in np.ndenumerate(grid):
        rows, columns = np.nonzero(pure[place].to_numpy())
        cell.scatter(columns, rows, 1.5, style.VERMILION, linewidths=0)
    purity = right.subplots()
    panels.dots(purity, found["purity"], "chooser", found["chooser"].to_numpy().tolist())
    purity.set(xlabel="true abundance of\nthe 100 purest pixels", xlim=(0, 1.05))
    return figure


if __name__ == "__main__":
    script.run(draw)
