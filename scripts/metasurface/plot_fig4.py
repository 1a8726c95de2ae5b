"""Zhang et al.'s Fig. 4, simulated: the surface, and scenes as found, concealed and altered."""

import xarray as xr
from matplotlib.figure import Figure, SubFigure

from invpriors.plotting import panels, script, style
from invpriors.studies.metasurface import people_panels


def draw_surface(panel: SubFigure, sparse: xr.Dataset) -> None:
    panels.letter(panel, "a", "Three patterns of the simulated surface, and the first one's beam")
    *cells, beam, bars = panel.subplots(1, 5, width_ratios=[1, 1, 1, 2, 1.6])
    for cell, states in zip(cells, sparse["states"], strict=True):
        cell.imshow(states, "gray", vmin=-1.6, vmax=1.3)
        cell.set(title=f"pattern {states['pattern'].item()}")
        people_panels.framed(cell)
    cells[1].set_xlabel("light 0°, dark 180°")
    image = beam.imshow(sparse["beam"], style.FIELD_COLOURS, extent=people_panels.EXTENT)
    beam.set(xlabel="x (m)", ylabel="z (m)", title="2 m away")
    panel.colorbar(image, ax=beam, label="relative power", shrink=0.8)
    panels.dots(bars, sparse["silhouette"], "method", sparse["method"].to_numpy().tolist())
    bars.set(xlabel="IoU of the silhouette", xlim=(0, 1))


def draw(scores: xr.Dataset, sparse: xr.Dataset) -> Figure:
    figure = style.new_figure(2.4 + 1.05 * scores.sizes["row"])
    top, bottom = panels.rows(figure, [1.35, 1.05 + 1.05 * scores.sizes["row"]])
    draw_surface(top, sparse)
    panels.letter(bottom, "b", "The first simulated test scenes with both subjects")
    grid = bottom.subplots(1 + scores.sizes["row"], scores.sizes["example"])
    for example, (*others, classical) in enumerate(grid.T):
        for row, cell in enumerate(others):
            shown = scores.isel(row=row, example=example)
            people_panels.show_parts(cell, shown["picture"].to_numpy())
            people_panels.label_example(cell, shown, not example, 30, 5.5)
        strength = sparse["image"][scores["example"][example].item()]
        classical.imshow(strength, style.ERROR_COLOURS, vmin=0, vmax=1, extent=people_panels.EXTENT)
        classical.set_ylabel("sparse linear" * (not example))
        people_panels.framed(classical)
    return figure


if __name__ == "__main__":
    script.run(draw)
