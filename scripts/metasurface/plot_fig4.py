"""Zhang et al.'s Fig. 4, simulated: the surface, and scenes as found, concealed and altered."""

from pathlib import Path

import xarray as xr
from matplotlib.figure import SubFigure

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style
from invpriors.studies.metasurface import people_panels


def draw_surface(panel: SubFigure, sparse: xr.Dataset) -> None:
    panels.letter(panel, "a", "Three patterns of the simulated surface, and the first one's beam")
    *cells, beam, bars = panel.subplots(1, 5, width_ratios=[1, 1, 1, 2, 1.6])
    for cell, states in zip(cells, sparse["states"], strict=True):
        cell.imshow(states, "gray", vmin=-1.6, vmax=1.3)
        cell.set(title=f"pattern {states['pattern'].item()}")
        people_panels.framed(cell)
    cells[1].set_xlabel("light 0°, dark 180°")
    image = beam.imshow(sparse["beam"], style.FIELD_COLOURS, extent=people_panels.IMAGE_EXTENT)
    beam.set(xlabel="x (m)", ylabel="z (m)", title="2 m away")
    panel.colorbar(image, ax=beam, label="relative power", shrink=0.8)
    panels.dots(bars, sparse["silhouette"], "method", sparse["method"].to_numpy().tolist())
    bars.set(xlabel="IoU of the silhouette", xlim=(0, 1))


def main(numbers: list[Path], settings: job.Settings, outputs: list[Path]) -> None:
    (scores, sparse), figure = map(netcdf.read, numbers), style.new_figure(8)
    top, bottom = panels.rows(figure, [1.35, 6.65])
    draw_surface(top, sparse)
    panels.letter(bottom, "b", "The first simulated test scenes with both subjects")
    grid = bottom.subplots(1 + scores.sizes["row"], scores.sizes["example"])
    for example, (truth, classical, *others) in enumerate(grid.T):
        for row, cell in enumerate([truth, *others]):
            people_panels.show_parts(cell, scores["picture"][row, example].to_numpy())
            cell.set_title(panels.wrapped(scores["text"][row, example].item(), 30), fontsize=5.5)
            cell.set_ylabel(panels.wrapped(scores["row"][row].item(), 11) * (not example))
        strength = sparse["image"][scores["example"][example].item()]
        classical.imshow(
            strength, style.ERROR_COLOURS, vmin=0, vmax=1, extent=people_panels.IMAGE_EXTENT
        )
        classical.set_ylabel("sparse linear" * (not example))
        people_panels.framed(classical)
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
