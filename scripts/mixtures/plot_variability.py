"""Slide 30: how much the spectra of one material differ within a scene."""

from pathlib import Path

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style
from invpriors.studies.mixtures import spectra_panels


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    found, figure = netcdf.read(numbers), style.new_figure(2)
    row = figure.subplots(1, found.sizes["material"])
    for axes, own in zip(row, found["spectra"].sel(side="truth"), strict=True):
        spectra_panels.show_spectra(
            axes, found["wavelength"], own, color=style.BLUE, alpha=0.4, lw=0.5
        )
        axes.set(title=own["material"].item(), xlabel="wavelength (nm)", ylim=0)
    row[0].set_ylabel("reflectance")
    panels.letters(row)
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
