"""The picture of `invpriors invert`."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, style

SHOWN = 5  # scenes
LOSSY = 0.05  # the loss is shown where it reaches this share of the permittivity's range


def inversion_gallery(result: xr.Dataset) -> Figure:
    """The first scenes, with their loss and metal where they have any, deviations and misfits."""
    first = result.isel(scene=slice(SHOWN))
    metal = first["conductor"] if "conductor" in first else 0 * first["deviation"].fillna(0)
    real, imaginary = (first["permittivity"].isel(complex=n).where(metal == 0) for n in range(2))
    spread = float(real.max() - real.min())
    maps = {panels.PERMITTIVITY_LABEL: real} if spread or not metal.any() else {}
    if -imaginary.min() > LOSSY * spread:
        maps["loss, −Im ε"] = -imaginary
    if metal.any():
        maps["metal"] = metal
    if first["deviation"].count():
        maps["deviation"] = first["deviation"]
    count = first.sizes["scene"]
    several = count > 1
    figure = style.new_figure(1.45 * len(maps) + 1.4 if several else 2.3)
    top, bottom = (
        panels.rows(figure, [len(maps), 0.9])
        if several
        else panels.columns(figure, [len(maps), 0.8])
    )
    cells = top.subplots(*((len(maps), count) if several else (1, len(maps))), squeeze=False)
    for row, (label, images) in zip(cells if several else cells.T, maps.items(), strict=True):
        low, high = float(images.min()), float(images.max())
        low = low if label == panels.PERMITTIVITY_LABEL else 0
        for axes, image in zip(row, images, strict=True):
            drawn = panels.show_scene(axes, image, (low, high if high > low else low + 1))
            if label == "deviation":
                drawn.set_cmap(style.ERROR_COLOURS)
        top.colorbar(drawn, ax=list(row), label=label, shrink=0.8 if several else 0.5)
    panels.with_ticks(cells[-1, 0])
    fit = bottom.subplots()
    for number, misfits in enumerate(first["frequency_misfit"]):
        fit.plot(first["frequency"] / 1e9, misfits, "o-", label=f"scene {number}")
        cells[0, number].set_title(f"scene {number}" * several)
    fit.set(
        xlabel="frequency (GHz)",
        ylabel="misfit",
        ylim=(0, 1.2 * np.nanmax(first["frequency_misfit"]) + 1e-3),
    )
    if several:
        fit.legend(ncols=count, title=f"of {result.sizes['scene']:,}")
    return figure
