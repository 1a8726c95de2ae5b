"""Slide 16: the worst small change of the measurements; and a matrix that training never saw."""

from pathlib import Path

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style
from invpriors.studies.generative import digit_panels


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    found, figure = netcdf.read(numbers), style.new_figure(3.7)
    top, bottom = panels.rows(figure, [1.9, 1.8])
    sheet, names = top.subplots(), found["method"].to_numpy().tolist()
    images = found["image"].stack(column=("example", "state")).transpose("method", "column", ...)
    digit_panels.mosaic(
        sheet,
        dict(zip(names, images, strict=True)),
        ["y", "random", "worst"] * found.sizes["example"],
    )
    gains, errors = bottom.subplots(1, 2)
    for axes, name, dim in ((gains, "gain", "change"), (errors, "error", "matrix")):
        table = found[name].stack(row=("method", dim))
        panels.dots(
            axes,
            table,
            "row",
            [f"{method}: {case} {dim}" for method, case in table["row"].to_numpy()],
        )
    gains.set(
        xlabel=f"relative change of x over that of y ({found['gain'].attrs['size']:.0%})", xlim=0
    )
    errors.set(xlabel=digit_panels.ERROR_LABEL, xlim=0)
    panels.letters([sheet, gains, errors])
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
