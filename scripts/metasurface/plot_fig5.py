"""Zhang et al.'s Fig. 5, simulated: commands that training never showed, and their t-SNE."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.metasurface import people_panels

SYMBOLS = [f"ℓ{number}" for number in "⁰¹²³⁴⁵⁶"]


def draw(commands: xr.Dataset, wordings: xr.Dataset) -> Figure:
    figure = style.new_figure(5.4)
    top, bottom = panels.rows(figure, [2.5, 2.9])
    panels.letter(top, "a", "One simulated scene; training showed only ℓ⁰ and ℓ⁴")
    grid = top.subplots(commands.sizes["reader"], commands.sizes["shown"])
    for (reader, shown), cell in np.ndenumerate(grid):
        people_panels.show_parts(cell, commands["picture"][reader, shown].to_numpy())
        cell.set_xlabel(panels.wrapped(commands["reading"][reader, shown].item(), 22), fontsize=5)
        cell.set_ylabel(panels.wrapped(commands["reader"][reader].item(), 12) * (not shown))
        if not reader:
            text = f"{SYMBOLS[shown]}: {commands['wording'][shown].item()}"
            cell.set_title(panels.wrapped(text, 22), fontsize=5.5)

    scatter, shares = row = bottom.subplots(1, 2, width_ratios=[1.7, 1])
    actions = commands["action"].to_numpy()
    for number, action in enumerate(dict.fromkeys(actions)):
        colour = style.COLOURS[number % 4]
        places = commands["place"].to_numpy()[actions == action].T
        scatter.scatter(*places, 12, colour, marker="os^D"[number // 4], label=action)
    for symbol, text in zip(SYMBOLS, commands["shown"].to_numpy(), strict=False):
        scatter.annotate(symbol, commands["place"][text], (2, 2), textcoords="offset points")
    scatter.set(xticks=[], yticks=[], xlabel="t-SNE of the sentence vectors")
    scatter.legend(loc="center left", bbox_to_anchor=(1, 0.5), fontsize=6)
    readers = commands["reader"].to_numpy()
    rows = {f"known command:\n{readers[0]}": commands["known_right"]}
    for name in readers:
        rows[f"unseen commands:\n{name}"] = commands["right"].sel(reader=name, drop=True)
    rows = {name: values.rename(command="wording") for name, values in rows.items()}
    rows["interpreter: all\ncommands understood"] = wordings["understood"]
    rows["interpreter: off\ntopic refused"] = wordings["refused"]
    both = rows.values()
    longest = wordings.sizes["wording"]
    padded = xr.concat([x.pad(wording=(0, longest - x.sizes["wording"])) for x in both], "row")
    panels.dots(shares, padded, "row", list(rows))
    shares.set(xlabel="share drawn, or read, as asked", xlim=(0, 1.02))
    panels.letters(row, "b")
    return figure


if __name__ == "__main__":
    script.run(draw)
