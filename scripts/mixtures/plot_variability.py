"""Slide 30: how much the spectra of one material differ in a library."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.mixtures.spectra_panels import show_spectra


def draw(found: xr.Dataset) -> Figure:
    figure = style.new_figure(2)
    row = figure.subplots(1, found.sizes["material"])
    for axes, own in zip(row, found["library"], strict=True):
        show_spectra(axes, found["wavelength"], own, color=style.BLUE, alpha=0.6, lw=0.5)
        axes.set(title=own["material"].item(), xlabel="wavelength (nm)", ylim=0)
    row[0].set_ylabel("reflectance")
    panels.letters(row)
    return figure


if __name__ == "__main__":
    script.run(draw)
