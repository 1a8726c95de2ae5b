"""The picture beside a file of reconstructions."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, style

COLUMNS, MOST = 4, 8


def gallery(result: xr.Dataset) -> Figure:
    """The first scenes of `permittivity`, under their `caption`."""
    count = min(result.sizes["scene"], MOST)
    rows, columns = -(-count // COLUMNS), min(count, COLUMNS)
    figure = style.new_figure(2.1 * rows, 1.6 * columns + 0.8)
    grid = figure.subplots(rows, columns, squeeze=False)
    for scene, axes in enumerate(grid.flat):
        axes.set_visible(scene < count)
        if scene < count:
            image = panels.show_scene(axes, result["permittivity"][scene])
            axes.set_title(panels.wrapped(result["caption"][scene].item(), 32), fontsize=6)
            fit = f", misfit {float(result['misfit'][scene]):.2f}" if "misfit" in result else ""
            axes.set_xlabel(f"scene {scene}{fit}")
    figure.colorbar(image, ax=grid, label=panels.PERMITTIVITY_LABEL, shrink=0.7)
    return figure
