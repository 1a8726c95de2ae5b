"""Error against the number of antennas and the noise, for three priors."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style


def draw(scores: xr.Dataset) -> Figure:
    figure = style.new_figure(2.7)
    row = figure.subplots(1, scores.sizes["snr"], sharey=True, squeeze=False)[0]
    rings, uneven = scores.isel(rig=slice(-1)), scores.isel(rig=-1)
    *counts, odd = (int(name.split()[-1].split("×")[0]) for name in scores["rig"].to_numpy())
    for axes, snr in zip(row, scores["snr"].to_numpy(), strict=True):
        for number, prior in enumerate(scores["prior"].to_numpy()):
            line, own = panels.line_style(prior, number), {"snr": snr, "prior": prior}
            panels.curve(axes, counts, rings["error"].sel(own), "rig", **line)
            axes.plot(odd, uneven["error"].sel(own).mean(), "x", color=line["color"])
        axes.set(xscale="log", xlabel="transmitters × receivers", title=f"{snr:g} dB")
        axes.set_xticks(counts, rings["rig"].to_numpy())
        axes.minorticks_off()
    row[0].set(ylabel=panels.ERROR_LABEL, ylim=0)
    row[0].legend()
    panels.letters(row)
    return figure


if __name__ == "__main__":
    script.run(draw)
