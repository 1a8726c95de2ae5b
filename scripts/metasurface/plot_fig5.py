"""Zhang et al.'s Fig. 5, simulated: commands that training never showed, and their t-SNE."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.metasurface import people_panels

SYMBOLS = [f"ℓ{number}" for number in "⁰¹²³⁴⁵⁶"]


def draw(commands: xr.Dataset) -> Figure:
    figure = style.new_figure(6.2)
    top, bottom = panels.rows(figure, [3.5, 2.7])
    panels.letter(top, "a", "One simulated scene; training showed only ℓ⁰ and ℓ⁴")
    cells = top.subplots(2, 4).ravel()
    for shown, cell in enumerate(cells[: commands.sizes["shown"]]):
        people_panels.show_parts(cell, commands["picture"][shown].to_numpy())
        text = f"{SYMBOLS[shown]}: {commands['wording'][shown].item()}"
        cell.set_title(panels.wrapped(text, 30), fontsize=6)
    for cell in cells[commands.sizes["shown"] :]:
        cell.set_axis_off()
    people_panels.part_key(top)

    panels.letter(bottom, "b", "Every test command, by the action that it asks for")
    scatter = bottom.subplots()
    actions = commands["action"].to_numpy()
    places = commands["place"].to_numpy()
    for number, action in enumerate(dict.fromkeys(actions)):
        colour = style.COLOURS[number % 4]
        x, y = places[actions == action].T
        scatter.scatter(x, y, 12, colour, marker="os^D"[number // 4], label=action)
    for symbol, text in zip(SYMBOLS, commands["shown"].to_numpy(), strict=False):
        scatter.annotate(symbol, places[text], (2, 2), textcoords="offset points")
    scatter.set(xticks=[], yticks=[], xlabel="t-SNE of the sentence vectors")
    scatter.legend(loc="center left", bbox_to_anchor=(1, 0.5), fontsize=6)
    return figure


if __name__ == "__main__":
    script.run(draw)
