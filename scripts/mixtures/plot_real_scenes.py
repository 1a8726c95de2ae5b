"""Samson and Jasper Ridge beside their references; settings were tuned on both."""

from pathlib import Path

import numpy as np

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style
from invpriors.studies.mixtures import spectra_panels


def main(numbers: list[Path], settings: job.Settings, outputs: list[Path]) -> None:
    figure = style.new_figure(8.6)
    for panel, path, letter in zip(
        panels.rows(figure, [1] * len(numbers)), numbers, "ab", strict=True
    ):
        found = netcdf.read(path).isel(seed=0, scene=0)
        panels.letter(
            panel, letter, f"{found.attrs['name'].capitalize()} (our settings were tuned on it)"
        )
        left, right = panels.columns(panel, [2, 1])
        grid = left.subplots(1 + found.sizes["row"], found.sizes["material"])
        for (row, material), cell in np.ndenumerate(grid[:-1]):
            image = spectra_panels.show_map(cell, found["map"][row, ..., material])
            cell.set(
                title=found["material"][material].item() * (not row),
                ylabel=found["row"][row].item() * (not material),
            )
        for cell, (reference, ours) in zip(
            grid[-1], found["endmember"].transpose("material", ...), strict=True
        ):
            cell.plot(reference, color="0.7", lw=2)
            cell.plot(ours, color="black", lw=0.6)
            cell.set(xlabel="band", yticks=[])
        left.colorbar(image, ax=grid[:-1], label="abundance", shrink=0.7)
        errors, turns = right.subplots(2, sharey=True)
        for number, own in enumerate(found["rmse"].T):
            errors.plot(
                own, found["method"], "o", **panels.line_style(own["abundances"].item(), number)
            )
        turns.plot(found["angle"], found["method"], "o", color=style.BLUE)
        errors.set(xlabel="mean RMSE", xlim=0)
        errors.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2)
        turns.set(xlabel="mean angle (rad)", xlim=0)
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
