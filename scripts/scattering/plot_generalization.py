"""Error on seen and unseen kinds of scene, against the size of the training set."""

from pathlib import Path

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    errors, figure = netcdf.read(numbers)["error"], style.new_figure(2.3)
    sizes = errors["size"].to_numpy()
    row = figure.subplots(1, errors.sizes["cases"], sharey=True)
    for axes, cases in zip(row, errors["cases"].to_numpy(), strict=True):
        for variant in errors["variant"].to_numpy():
            chosen, colour = (
                errors.sel(cases=cases, variant=variant),
                style.VARIANT_COLOURS[variant],
            )
            panels.curve(axes, sizes, chosen, "rank", color=colour, label=variant)
        axes.set(title=cases, xlabel="training scenes", xscale="log")
        axes.set_xticks(sizes, [f"{size:,}" for size in sizes])
        axes.minorticks_off()
    row[0].set_ylabel(panels.ERROR_LABEL)
    row[0].legend()
    panels.letters(row)
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
