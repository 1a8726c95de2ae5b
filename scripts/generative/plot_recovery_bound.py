"""Slide 22's bound beside the measured error."""

from pathlib import Path

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style
from invpriors.studies.generative import digit_panels


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    found, figure = netcdf.read(numbers), style.new_figure(2.5, 5.6)
    means, each = row = figure.subplots(1, 2)
    errors = found[["bound", "error", "representation"]].to_dataarray("method")
    digit_panels.method_curves(
        means, found["measurements"].to_numpy(), errors.rename(measurements="problem")
    )
    means.set(xlabel="measurements", ylabel="distance from the digit", yscale="linear", ylim=0)
    for number, count in enumerate(found["measurements"].to_numpy()):
        own = found.sel(measurements=count)
        each.plot(
            *(own[name].to_numpy().ravel() for name in ("bound", "error")),
            ".",
            **panels.line_style(str(count), number),
        )
    each.axline((0, 0), slope=1, ls=":", color=style.GREY)
    each.set(xlabel="a digit's bound", ylabel="its error", xlim=0, ylim=0)
    each.legend(title="measurements", fontsize=6, loc="center left", bbox_to_anchor=(1, 0.5))
    panels.letters(row)
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
