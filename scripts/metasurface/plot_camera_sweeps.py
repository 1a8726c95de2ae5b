"""Error against the number of patterns, noise, and two ways in which the model can be wrong."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style

AXES = {
    "noise": "SNR (dB)",
    "phase": "atoms' phase error (° rms)",
    "points": "points on the skin,\nover those in training",
}


def draw(sweeps: xr.Dataset, *patterns: xr.Dataset) -> Figure:
    figure = style.new_figure(3.6)
    errors, shares = grid = figure.subplots(2, 4, sharex="col", sharey="row")
    for kind, colour in (("focused", style.BLUE), ("random", style.VERMILION)):
        own = [each for each in patterns if each.attrs["pattern_kind"] == kind]
        counts = [each.attrs["patterns"] for each in own]
        scores = xr.concat(own, "patterns")
        centimetres = 100 * scores["joint_error"]
        panels.curve(errors[0], counts, centimetres, "patterns", color=colour, label=kind)
        panels.curve(shares[0], counts, scores["action_right"], "patterns", color=colour, ls="--")
    errors[0].legend(title="small models")
    shares[0].set(xlabel="patterns", ylim=(0, 1))
    shares[0].set_ylabel("action (dashed) or\nidentity (solid) right")
    for error, share, (name, label) in zip(errors[1:], shares[1:], AXES.items(), strict=True):
        panels.curve(error, sweeps[name], 100 * sweeps[f"{name}_error"], name, color=style.BLUE)
        panels.curve(share, sweeps[name], sweeps[f"{name}_identity"], name, color=style.BLUE)
        share.axhline(0.5, ls=":", color=style.GREY)
        share.set_xlabel(label)
    errors[0].set(ylabel="joint error, one\nsimulated frame (cm)", ylim=0)
    panels.letters(grid[0])
    return figure


if __name__ == "__main__":
    script.run(draw)
