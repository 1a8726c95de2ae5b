"""Error on seen and unseen kinds of scene, against the size of the training set."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style


def draw(numbers: xr.Dataset) -> Figure:
    figure = style.new_figure(3.8)
    errors = numbers["error"]
    sizes = errors["size"].to_numpy()
    top, bottom = figure.subplots(2, errors.sizes["cases"], sharex=True, sharey="row")
    panels.logarithmic(bottom[0].xaxis)
    for axes, below, cases in zip(top, bottom, errors["cases"].to_numpy(), strict=True):
        own = errors.sel(cases=cases)
        for variant in errors["variant"].to_numpy():
            line = {"color": style.VARIANT_COLOURS[variant], "label": variant}
            panels.curve(axes, sizes, own.sel(variant=variant), "rank", **line)
        ratios = panels.paired_ratios(own.sel(variant="sentence"), own.sel(variant="data"), "rank")
        below.errorbar(sizes, ratios[0], np.abs(ratios[1] - ratios[0]), fmt="o-", color="black")
        below.axhline(1, ls=":", color=style.GREY)
        axes.set_title(panels.wrapped(cases, 14))
        below.set(xlabel="training scenes")
    bottom[0].set_xlim(sizes[0] / 1.5, 1.5 * sizes[-1])
    top[0].set_ylabel(panels.ERROR_LABEL)
    bottom[0].set_ylabel("sentence over data")
    top[0].legend()
    panels.letters([*top])
    return figure


if __name__ == "__main__":
    script.run(draw)
