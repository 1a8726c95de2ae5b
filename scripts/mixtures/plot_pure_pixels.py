"""Slides 35 and 36: the pixels that teach each generator, over the true abundances."""

from pathlib import Path

import numpy as np

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style
from invpriors.studies.mixtures import spectra_panels


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    found, figure = netcdf.read(numbers), style.new_figure(3.3)
    left, right = panels.columns(figure, [3.4, 1])
    grid = left.subplots(found.sizes["learner"], found.sizes["material"])
    for (learner, material), cell in np.ndenumerate(grid):
        image = spectra_panels.show_map(cell, found["map"][0, ..., material])
        rows, columns = np.nonzero(found["pure"][learner, ..., material].to_numpy())
        cell.scatter(columns, rows, 1.5, style.VERMILION, linewidths=0)
        cell.set_title(found["material"][material].item() * (not learner))
        cell.set_ylabel(found["learner"][learner].item() * (not material))
    left.colorbar(image, ax=grid, label="true abundance", shrink=0.7)
    panels.dots(
        purity := right.subplots(), found["purity"], "learner", found["learner"].to_numpy().tolist()
    )
    purity.set(xlabel="true abundance\nof the chosen pixels", xlim=(0.5, 1))
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
