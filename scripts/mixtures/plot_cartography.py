"""Slides 8 and 33: a radio map from few of its cells, its emitters, and all errors."""

from pathlib import Path

import numpy as np

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    found, figure = netcdf.read(numbers), style.new_figure(6.4)
    top, middle, bottom = panels.rows(figure, [1.7, 2.7, 2])
    panels.letter(top, "a", "The first test scene")
    decibels, cells = (
        10 * np.log10(found["power"].clip(1e-12)),
        top.subplots(1, found.sizes["panel"]),
    )
    for cell, power, title in zip(
        cells, decibels, ["truth", "samples", *found["method"].to_numpy()], strict=False
    ):
        image = cell.imshow(power, "viridis", vmin=decibels[0].min(), vmax=decibels[0].max())
        cell.set_title(title)
        panels.bare(cell)
    top.colorbar(image, ax=cells, label="power (dB)", shrink=0.8, pad=0.01)
    panels.letter(
        middle, "b", "Its emitters: true and found loss fields, and spectra (true in grey)"
    )
    fields, grid = (
        10 * np.log10(found["field"]),
        middle.subplots(3, found.sizes["emitter"], squeeze=False),
    )
    for (side, emitter), cell in np.ndenumerate(grid[:2]):
        image = cell.imshow(
            fields[side, emitter], "viridis", vmin=fields[0].min(), vmax=fields[0].max()
        )
        panels.bare(cell)
        grid[2, emitter].plot(
            found["spectrum"][side, emitter], color=("0.7", "black")[side], lw=(2, 0.6)[side]
        )
        grid[2, emitter].set_xlabel("band")
    middle.colorbar(image, ax=grid[:2], label="gain (dB)", pad=0.01)
    row = bottom.subplots(1, 2, sharey=True)
    for axes, (name, label) in zip(
        row, {"share": "share of the cells", "shadowing_db": "shadowing (dB)"}.items(), strict=True
    ):
        for number, errors in enumerate(found[f"{name}_error"].transpose("method", ...)[:-1]):
            panels.curve(
                axes,
                found[name],
                errors,
                name,
                **panels.line_style(errors["method"].item(), number - 1),
            )
        axes.set(xlabel=label, ylim=0)
    row[0].set_ylabel("‖error‖² / ‖map‖²")
    row[1].legend(loc="center left", bbox_to_anchor=(1, 0.5))
    panels.letters(row, "c")
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
