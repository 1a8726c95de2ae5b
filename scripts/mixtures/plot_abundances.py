"""Slides 42 and 43: abundance maps and spectra of the first test scene, and all errors."""

from pathlib import Path

import numpy as np

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style
from invpriors.studies.mixtures import spectra_panels


def main(numbers: list[Path], settings: job.Settings, outputs: list[Path]) -> None:
    parts, figure = [*map(netcdf.read, numbers)], style.new_figure(7.6)
    found, (top, middle, bottom) = parts[0], panels.rows(figure, [3, 2.8, 1.8])
    panels.letter(top, "a", "The first test scene")
    grid = top.subplots(min(found.sizes["material"], 4), found.sizes["row"])
    for (material, row), cell in np.ndenumerate(grid):
        image = spectra_panels.show_map(cell, found["map"][row, ..., material])
        cell.set_title(panels.wrapped(found["row"][row].item(), 10) * (not material))
        cell.set_ylabel(found["material"][material].item() * (not row))
    top.colorbar(image, ax=grid, label="abundance", shrink=0.7, pad=0.01)
    panels.letter(middle, "b", "Pixels' own spectra: true in grey, and found")
    cells = middle.subplots(2, len(grid), sharex=True, sharey="col")
    for (side, material), cell in np.ndenumerate(cells):
        for shown, colour in ((0, "0.7"), (side + 1, style.COLOURS[1 - side])):
            spectra_panels.show_spectra(
                cell,
                found["wavelength"],
                found["spectra"][shown, material],
                color=colour,
                alpha=0.5,
                lw=0.4,
            )
        cell.set_ylabel(f"reflectance: {found['side'][side + 1].item()}" * (not material))
        cell.set(
            title=found["material"][material].item() * (not side), xlabel="wavelength (nm)" * side
        )
    row = bottom.subplots(1, len(parts), sharey=True, squeeze=False)[0]
    for axes, part, path in zip(row, parts, numbers, strict=True):
        errors = part["error"].drop_sel({"method": "best baseline"})
        panels.dots(axes, errors, "method", errors["method"].to_numpy().tolist())
        axes.set(title=f"{path.stem} scenes", xlabel=spectra_panels.NRMSE_LABEL, xlim=0)
    panels.letters(row, "c")
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
