"""What a true description gains for `objects` under noise, and how often a prior is flagged."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style


def draw(scores: xr.Dataset) -> Figure:
    figure = style.new_figure(2.3)
    *errors, flags = row = figure.subplots(1, 3)
    places = range(scores.sizes["snr"])
    for number, prior in enumerate(scores["prior"].to_numpy()):
        line = panels.line_style(prior, number)
        for axes, stage in zip(errors, scores["stage"].to_numpy(), strict=True):
            values = scores["error"].sel(prior=prior, stage=stage)
            if values.count() and prior != "wrong digit":  # its scenes are others
                panels.curve(axes, places, values, "snr", **line)
            axes.set(title=stage, ylabel=panels.ERROR_LABEL, ylim=(0, 0.9))
        if prior != "none":
            panels.curve(flags, places, scores["contradicted"].sel(prior=prior), "snr", **line)
    flags.axhline(0.05, ls=":", color=style.GREY)
    flags.set(ylabel="share flagged as contradicted", ylim=(-0.02, 1.02))
    for axes in row:
        panels.noise_axis(axes, scores["snr"])
        axes.legend(title="prior")
    panels.letters(row)
    return figure


if __name__ == "__main__":
    script.run(draw)
