"""Error on seen and unseen kinds of scene, against the size of the training set."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style


def draw(numbers: xr.Dataset) -> Figure:
    figure = style.new_figure(2.3)
    errors = numbers["error"]
    sizes = errors["size"].to_numpy()
    row = figure.subplots(1, errors.sizes["cases"], sharey=True)
    for axes, cases in zip(row, errors["cases"].to_numpy(), strict=True):
        for variant in errors["variant"].to_numpy():
            line = {"color": style.VARIANT_COLOURS[variant], "label": variant}
            panels.curve(axes, sizes, errors.sel(cases=cases, variant=variant), "rank", **line)
        axes.set(title=cases, xlabel="training scenes", xscale="log")
        axes.set_xticks(sizes, [f"{size:,}" for size in sizes])
        axes.minorticks_off()
    row[0].set_ylabel(panels.ERROR_LABEL)
    row[0].legend()
    panels.letters(row)
    return figure


if __name__ == "__main__":
    script.run(draw)
