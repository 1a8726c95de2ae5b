"""DLR's HySU flight: the targets that `unmix` finds with no options, and the errors of areas."""

import xarray as xr
from matplotlib.figure import Figure
from matplotlib.ticker import ScalarFormatter

from invpriors.plotting import panels, script, style

WHITE = 0.25  # the reflectance that is shown so


def draw(numbers: xr.Dataset) -> Figure:
    found = numbers.isel(seed=0, scene=0)
    figure = style.new_figure(7)
    top, bottom = panels.rows(figure, [3.2, 3.8])
    panels.letter(top, "a", "The whole scene, and its targets as found with no options")
    cells = top.subplots(2, 3).ravel()
    cells[0].imshow((found["colours"] / WHITE).clip(0, 1), origin="upper")
    cells[0].set_title("86×123 pixels of 0.7 m")
    for cell, own in zip(cells[1:], found["map"].transpose("target", ...), strict=True):
        image = cell.imshow(own, "viridis", vmin=0, vmax=1, origin="upper")
        cell.set_title(own["target"].item())
    for cell in cells:
        panels.bare(cell)
    top.colorbar(image, ax=cells, label="abundance", shrink=0.8)
    panels.letter(bottom, "b", "Error of the targets' areas")
    grid = bottom.subplots(2, 3, sharex=True, sharey=True)
    sides = [f"{side:g}" for side in found["side"].to_numpy()]
    for cell, case in zip(grid.flat, found["error"], strict=True):
        for number, own in enumerate(case):
            cell.semilogy(sides, own, "o-", **panels.line_style(own["method"].item(), number))
        cell.set_title(case["case"].item())
        cell.yaxis.set_major_formatter(ScalarFormatter())
    bottom.supxlabel("side of the target (m)", size="medium")
    bottom.supylabel("area error (%)", size="medium")
    bottom.legend(handles=grid[0, 0].lines, loc="outside right center")
    return figure


if __name__ == "__main__":
    script.run(draw)
