"""The picture beside a file of reconstructions."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, style

COLUMNS, MOST = 4, 8


def gallery(result: xr.Dataset) -> Figure:
    """The first scenes of `permittivity`, under their `caption` and above any `deviation`."""
    count = min(result.sizes["scene"], MOST)
    rows, columns = -(-count // COLUMNS), min(count, COLUMNS)
    parts = 1 + ("deviation" in result)
    figure = style.new_figure(2.1 * rows * parts, 1.6 * columns + 0.8)
    whole = figure.subplots(parts * rows, columns, squeeze=False)
    grid = whole[::parts]
    if parts > 1:
        for scene, axes in enumerate(whole[1::2].flat):
            axes.set_visible(scene < count)
            if scene < count:
                doubt = panels.show_deviation(axes, result["deviation"][scene])
        figure.colorbar(doubt, ax=whole, label="standard deviation", shrink=0.4)
    for scene, axes in enumerate(grid.flat):
        axes.set_visible(scene < count)
        if scene < count:
            image = panels.show_scene(axes, result["permittivity"][scene])
            axes.set_title(panels.wrapped(result["caption"][scene].item(), 32), fontsize=6)
            fit = f", misfit {float(result['misfit'][scene]):.2g}" if "misfit" in result else ""
            axes.set_xlabel(f"scene {scene}{fit}")
    figure.colorbar(image, ax=whole, label=panels.PERMITTIVITY_LABEL, shrink=0.7 / parts)
    return figure
