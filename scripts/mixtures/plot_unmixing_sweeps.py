"""Abundance error against the scene, and against the quality of the priors."""

from pathlib import Path

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style
from invpriors.studies.mixtures import spectra_panels

LABELS = {
    "snr_db": "SNR (dB)",
    "variability": "variability",
    "roughness": "roughness",
    "materials": "materials",
    "purity": "purity of the scene",
    "pure": "training pixels a material",
    "latent": "latent size",
}


def main(numbers: list[Path], settings: job.Settings, outputs: list[Path]) -> None:
    parts, figure = [*map(netcdf.read, numbers)], style.new_figure(4)
    cells = figure.subplots(2, 4).ravel()
    names = parts[0]["method"].to_numpy().tolist()
    for axes, part in zip(cells, parts, strict=False):
        for errors in part["error"].transpose("method", ...):
            name = errors["method"].item()
            panels.curve(
                axes, part["value"], errors, "value", **panels.line_style(name, names.index(name))
            )
        axes.set(xlabel=LABELS[part.attrs["name"]], ylim=0, xticks=part["value"])
        if "counted" in part:
            panels.curve(cells[-1], part["value"], part["counted"], "value", color="black")
    cells[-1].axline((2, 2), slope=1, ls=":", color=style.GREY)
    cells[-1].set(xlabel="materials", ylabel="materials counted")
    for axes in cells[::4]:
        axes.set_ylabel(spectra_panels.NRMSE_LABEL)
    figure.legend(handles=list(cells[0].lines), loc="outside lower center", ncols=len(names))
    panels.letters(cells)
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
