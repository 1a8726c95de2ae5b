"""The network of simulated cylinders on real data, under three priors."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.fresnel.panels import show_target


def draw(scores: xr.Dataset) -> Figure:
    figure = style.new_figure(4.8, 6)
    grid = figure.subplots(scores.sizes["scene"], scores.sizes["prior"])
    for cells, name in zip(grid, scores["scene"].to_numpy(), strict=True):
        for cell, prior in zip(cells, scores["prior"].to_numpy(), strict=True):
            own = scores.isel(seed=0).sel(scene=name, prior=prior)
            image = show_target(cell, own["image"], name)
            cell.set_title(f"{prior}:\n{panels.wrapped(own['told'].item(), 30)}", fontsize=6)
            cell.set_xlabel(f"{panels.ERROR_LABEL} {float(own['error']):.2f}")
        cells[0].set_ylabel(name)
    figure.colorbar(image, ax=grid, label=panels.PERMITTIVITY_LABEL, shrink=0.6)
    return figure


if __name__ == "__main__":
    script.run(draw)
