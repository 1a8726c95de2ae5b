"""A problem's errors over noise and priors, and its first test scenes."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style


def draw(sweep: xr.Dataset) -> Figure:
    figure = style.new_figure(7)
    top, bottom = panels.rows(figure, [2, 5])
    error, naming, told = row = top.subplots(1, 3, width_ratios=[1.3, 1, 0.8])
    priors = sweep["prior"].to_numpy()
    places = range(sweep.sizes["snr"])
    for number, prior in enumerate(priors):
        line = panels.line_style(prior, number)
        panels.curve(error, places, sweep["error"].sel(prior=prior), "snr", **line)
    panels.curve(naming, places, sweep["caption_right"], "snr", color=style.BLUE)
    error.set(ylabel=panels.ERROR_LABEL, ylim=0)
    naming.set(ylabel="the encoder's caption is right", ylim=(0, 1.02))
    error.legend(loc="center left", fontsize=6)
    labels = [panels.wrapped(text, 12) for text in sweep["text"].to_numpy()]
    panels.dots(told, sweep["as_told"].isel(snr=0), "text", labels)
    told.set(xlabel="the nearest training image\nhas that description", xlim=(0, 1.02))
    for axes in (error, naming):
        panels.noise_axis(axes, sweep["snr"])
    panels.letters(row)

    panels.letter(bottom, "d", "The first test scenes, with no added noise")
    truth = sweep["truth"]
    grid = bottom.subplots(1 + len(priors), sweep.sizes["example"], squeeze=False)
    for cells, images, name in zip(grid, [truth, *sweep["image"]], ["truth", *priors], strict=True):
        for cell, scene in zip(cells, images, strict=True):
            image = cell.imshow(scene, vmin=float(truth.min()), vmax=float(truth.max()))
            panels.bare(cell)
        cells[0].set_ylabel(panels.wrapped(name, 12))
    for cell, text in zip(grid[0], sweep["description"].to_numpy(), strict=True):
        cell.set_title(panels.wrapped(text[:90], 24), fontsize=6)
    units = "" if truth.attrs["units"] == "1" else f" ({truth.attrs['units']})"
    bottom.colorbar(image, ax=grid, label=truth.attrs["long_name"] + units, shrink=0.6)
    return figure


if __name__ == "__main__":
    script.run(draw)
