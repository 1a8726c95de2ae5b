"""Reservoirs from their well tests, under total variation and under the prior of scenes."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style


def draw(scores: xr.Dataset) -> Figure:
    figure = style.new_figure(3.3)
    left, right = panels.columns(figure, [1, 2.6])
    priors, truth = scores["prior"].to_numpy().tolist(), scores["truth"]
    errors = left.subplots()
    panels.dots(errors, scores["error"], "prior", [panels.wrapped(name, 10) for name in priors])
    errors.set(xlabel=panels.ERROR_LABEL, xlim=0)
    grid = right.subplots(1 + len(priors), scores.sizes["example"], squeeze=False)
    for cells, images, name in zip(
        grid, [truth, *scores["image"]], ["truth", *priors], strict=True
    ):
        for cell, image in zip(cells, images, strict=True):
            drawn = cell.imshow(image, vmin=0, vmax=float(truth.max()))
            panels.bare(cell)
        cells[0].set_ylabel(panels.wrapped(name, 10))
    right.colorbar(drawn, ax=grid, label=truth.attrs["long_name"], shrink=0.6)
    panels.letter(left, "a")
    panels.letter(right, "b")
    return figure


if __name__ == "__main__":
    script.run(draw)
