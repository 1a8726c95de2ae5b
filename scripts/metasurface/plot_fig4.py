"""Zhang et al.'s Fig. 4, simulated: the surface, and scenes as found, concealed and altered."""

import xarray as xr
from matplotlib.figure import Figure, SubFigure

from invpriors.plotting import panels, script, style
from invpriors.studies.metasurface import people_panels


def draw_surface(panel: SubFigure, sparse: xr.Dataset) -> None:
    panels.letter(panel, "a", "Three patterns of the simulated surface, and the first one's beam")
    *cells, beam = panel.subplots(1, 4, width_ratios=[1, 1, 1, 2])
    for cell, states in zip(cells, sparse["states"], strict=True):
        cell.imshow(states, "gray", vmin=-1.6, vmax=1.3)
        cell.set(title=f"pattern {states['pattern'].item()}")
        people_panels.framed(cell)
    cells[1].set_xlabel("light 0°, dark 180°")
    image = beam.imshow(sparse["beam"], style.FIELD_COLOURS, extent=people_panels.EXTENT)
    beam.set(xlabel="x (m)", ylabel="z (m)", title="2 m away")
    panel.colorbar(image, ax=beam, label="relative power", shrink=0.8)


def draw(scores: xr.Dataset, sparse: xr.Dataset) -> Figure:
    figure = style.new_figure(6.8)
    top, bottom = panels.rows(figure, [1.5, 5.3])
    draw_surface(top, sparse)
    panels.letter(bottom, "b", "The first simulated test scenes with both subjects")
    people_panels.show_gallery(bottom, scores.isel(row=slice(4)))
    return figure


if __name__ == "__main__":
    script.run(draw)
