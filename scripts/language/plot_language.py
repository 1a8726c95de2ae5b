"""How well free wordings are understood, and what close paraphrases do to the paper's method."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style


def draw(wordings: xr.Dataset, synonyms: xr.Dataset, paraphrases: xr.Dataset) -> Figure:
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
    return figure


if __name__ == "__main__":
    script.run(draw)
