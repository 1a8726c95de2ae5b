"""How well free wordings are understood, and what unseen ones do to the paper's method."""

import numpy as np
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
    figure = style.new_figure(4.2)
    top, bottom = panels.rows(figure, [2.3, 1.9])
    free, close = top.subplots(1, 2)
    kinds = bottom.subplots()
    labels = [f"{name} ({int(values.count())})" for name, values in groups.items()]
    indexed = [x.assign_coords(wording=range(x.sizes["wording"])) for x in groups.values()]
    panels.dots(free, xr.concat(indexed, "group", join="outer"), "group", labels)
    free.axvline(0.95, ls=":", color=style.GREY)
    free.set(title="objects: free wordings", xlabel="share of the test wordings")
    shift = paraphrases["shift"].mean("paraphrase")
    panels.dots(close, shift, "purpose", shift["purpose"].to_numpy().tolist())
    close.set(title="sentence: close paraphrases", xlim=0)
    close.set_xlabel("change of the image, over the norm\nof the image with no command")
    seen = paraphrases["kind_seen"]
    places = np.arange(seen.sizes["group"])
    for number, text in enumerate(seen["text"].to_numpy()):
        mean, interval = panels.means_along(seen.sel(text=text), "group")
        bars = {"yerr": np.abs(interval - mean), **panels.line_style(text, number)}
        kinds.bar(places + 0.25 * (number - 1), mean, 0.23, **bars)
    counts = seen.isel(seed=0, text=0).count("wording").to_numpy()
    names = [
        f"{name}\n({n} wordings)" for name, n in zip(seen["group"].to_numpy(), counts, strict=True)
    ]
    kinds.set_xticks(places, names)
    kinds.set(title="sentence: free wordings that name another kind", ylim=(0, 1))
    kinds.set_ylabel("the judge sees the named kind")
    kinds.legend(loc="center left", bbox_to_anchor=(1, 0.5))
    panels.letters([free, close, kinds])
    return figure


if __name__ == "__main__":
    script.run(draw)
