"""Abundance error against the scene, and against the quality of the priors."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.mixtures.spectra_panels import NRMSE_LABEL

LABELS = {  # where they differ from the setting's name
    "snr_db": "SNR (dB)",
    "purity": "purity of the scene",
    "pure": "training pixels a material",
    "latent": "latent size",
}


def draw(*sweeps: xr.Dataset) -> Figure:
    figure = style.new_figure(4)
    cells = figure.subplots(2, 4).ravel()
    names = sweeps[0]["method"].to_numpy().tolist()
    for axes, sweep in zip(cells, sweeps, strict=False):
        for name in sweep["method"].to_numpy().tolist():
            line = panels.line_style(name, names.index(name))
            errors = sweep["error"].sel({"method": name})
            panels.curve(axes, sweep["value"], errors, "value", **line)
        setting = sweep.attrs["name"]
        axes.set(xlabel=LABELS.get(setting, setting), ylim=0)
        if setting == "pure":
            panels.logarithmic(axes.xaxis)
        axes.set_xticks(sweep["value"], [f"{value:g}" for value in sweep["value"].to_numpy()])
        axes.tick_params(axis="x", labelrotation=90 * (setting == "roughness"))
        if "counted" in sweep:
            panels.curve(cells[-1], sweep["value"], sweep["counted"], "value", color="black")
    cells[-1].axline((2, 2), slope=1, ls=":", color=style.GREY)
    cells[-1].set(xlabel="materials", ylabel="materials counted")
    for axes in cells[::4]:
        axes.set_ylabel(NRMSE_LABEL)
    figure.legend(handles=list(cells[0].lines), loc="outside lower center", ncols=len(names))
    panels.letters(cells)
    return figure


if __name__ == "__main__":
    script.run(draw)
