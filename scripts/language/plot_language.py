"""How well free wordings are understood, and what close paraphrases do to the paper's method."""

from pathlib import Path

import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style


def main(numbers: list[Path], settings: job.Settings, outputs: list[Path]) -> None:
    wordings, synonyms, paraphrases = map(netcdf.read, numbers)
    understood = wordings["understood"]
    groups = {
        "understood": understood,
        "priors": understood.where(wordings["mode"] == "prior"),
        "edits": understood.where(wordings["mode"] == "edit"),
        "off topic, refused": wordings["refused"],
        "read right or refused": 1 - wordings["misread"],
        "new synonyms: understood": synonyms["understood"],
        "new synonyms: right or refused": 1 - synonyms["misread"],
    }
    figure = style.new_figure(2.3)
    free, close = figure.subplots(1, 2)
    labels = [f"{name} ({int(values.count())})" for name, values in groups.items()]
    indexed = [x.assign_coords(wording=range(x.sizes["wording"])) for x in groups.values()]
    panels.dots(free, xr.concat(indexed, "group", join="outer"), "group", labels)
    free.axvline(0.95, ls=":", color=style.GREY)
    free.set(title="objects: free wordings", xlabel="share of the test wordings")
    shift = paraphrases["shift"].mean("paraphrase")
    panels.dots(close, shift, "purpose", shift["purpose"].to_numpy().tolist())
    close.set(title="sentence: close paraphrases", xlim=0)
    close.set_xlabel("change of the image, over the norm\nof the image with no command")
    panels.letters([free, close])
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
