"""The network of simulated cylinders on real data, under three priors."""

from pathlib import Path

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style
from invpriors.studies.fresnel.panels import outline_target


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    scores, figure = netcdf.read(numbers).isel(seed=0), style.new_figure(4.8, 6)
    grid = figure.subplots(scores.sizes["scene"], scores.sizes["prior"])
    for cells, name in zip(grid, scores["scene"].to_numpy(), strict=True):
        for cell, prior in zip(cells, scores["prior"].to_numpy(), strict=True):
            own = scores.sel(scene=name, prior=prior)
            image = panels.show_scene(cell, own["image"], (1, 3.5))
            outline_target(cell, name)
            cell.set_title(f"{prior}:\n{panels.wrapped(own['told'].item(), 30)}", fontsize=6)
            cell.set_xlabel(f"{panels.ERROR_LABEL} {float(own['error']):.2f}")
        cells[0].set_ylabel(name)
    figure.colorbar(image, ax=grid, label=panels.PERMITTIVITY_LABEL, shrink=0.6)
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
