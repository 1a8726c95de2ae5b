"""Wei and Chen's scenes and a phantom, beside what `invert` makes of them."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style


def draw(scores: xr.Dataset) -> Figure:
    figure = style.new_figure(4.2)
    first = scores.isel(seed=0)
    shown = first.sizes["shown"]
    grid = figure.subplots(3, first.sizes["example"])
    names = [*["discs"] * shown, *first["target"].to_numpy()]
    plain = [*first["disc_error"][0, :shown], *first["error"][:, 0]]
    for number, (cells, name) in enumerate(zip(grid.T, names, strict=True)):
        truth = first["truth"][number]
        images = [(truth, name), (first["image"][number], f"{plain[number]:.1%}")]
        if number < shown:
            images.append((first["with_model"][number], f"{first['disc_error'][1, number]:.1%}"))
        for axes in cells:
            panels.bare(axes)
        for axes, (image, title) in zip(cells, images, strict=False):
            limits = {"vmin": float(truth.min()), "vmax": float(truth.max())}
            drawn = axes.imshow(image, style.PERMITTIVITY_COLOURS, **limits)
            axes.set_title(title)
        figure.colorbar(drawn, ax=list(cells), location="bottom", label="Re ε", aspect=8)
    for axes, label in zip(grid[:, 0], ("truth", "no model", "prior of discs"), strict=True):
        axes.set_ylabel(label)
    return figure


if __name__ == "__main__":
    script.run(draw)
