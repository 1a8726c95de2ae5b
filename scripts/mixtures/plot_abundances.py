"""Slides 42 and 43: abundance maps and spectra of the first test scene, and all errors."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.mixtures.spectra_panels import NRMSE_LABEL, show_maps, show_spectra


def draw(*kinds: xr.Dataset) -> Figure:
    found = kinds[0].isel(material=slice(4))
    figure = style.new_figure(7.6)
    top, middle, bottom = panels.rows(figure, [3, 2.8, 1.8])
    panels.letter(top, "a", "The first test scene")
    maps = found["map"].transpose("material", "row", ...)
    maps["row"] = [panels.wrapped(name, 9) for name in found["row"].to_numpy()]
    show_maps(top.subplots(*maps.shape[:2]), maps, pad=0.01)
    panels.letter(middle, "b", "Pixels' own spectra: true in grey, and found")
    cells = middle.subplots(2, len(maps), sharex=True, sharey="col")
    for (side, material), cell in np.ndenumerate(cells):
        for shown, colour in ((0, "0.7"), (side + 1, style.COLOURS[1 - side])):
            spectra = found["spectra"][shown, material]
            show_spectra(cell, found["wavelength"], spectra, color=colour, alpha=0.5, lw=0.4)
        cell.set_ylabel(f"reflectance: {spectra['side'].item()}" * (not material))
        cell.set(title=spectra["material"].item() * (not side), xlabel="wavelength (nm)" * side)
    row = bottom.subplots(1, len(kinds), sharey=True, squeeze=False)[0]
    for axes, kind in zip(row, kinds, strict=True):
        errors = kind["error"].drop_sel({"method": "best baseline"})
        panels.dots(axes, errors, "method", errors["method"].to_numpy().tolist())
        axes.set(title=f"{script.file_name(kind)} scenes", xlabel=NRMSE_LABEL, xlim=0)
    panels.letters(row, "c")
    return figure


if __name__ == "__main__":
    script.run(draw)
