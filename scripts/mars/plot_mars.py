"""The semantic method on MARS, a real millimetre-wave radar."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style

EDITS = {
    "action_as_asked": "action changed",
    "unseen_as_asked": "by an unseen command",
    "concealed_as_asked": "concealed by a sentence",
    "ours_other_kept": "ours: another is kept",
    "ours_shown": "ours: he is drawn",
}


def draw(scores: xr.Dataset) -> Figure:
    figure = style.new_figure(7)
    top, middle, bottom = panels.rows(figure, [3.8, 1.7, 1.5])
    panels.letter(top, "a", "Test frames from the front, with the captions that were found")
    grid = top.subplots(scores.sizes["row"], scores.sizes["example"], sharex=True, sharey=True)
    for (row, example), cell in np.ndenumerate(grid):
        joints = scores["joints"][row, example].to_numpy()[:, ::2]
        cell.plot(
            *np.stack([joints[scores["parent"]], joints[1:]], axis=1).T, color=style.BLUE, lw=1
        )
        if not row:
            cloud = scores["cloud"][example].to_numpy()
            cell.plot(*cloud[cloud[:, 4] > 0, :3:2].T, ".", color=style.VERMILION, ms=1.5)
            cell.set_title(panels.wrapped(scores["caption"][example].item(), 18), fontsize=5.5)
        panels.bare(cell)
        cell.set(aspect="equal", ylabel=scores["row"][row].item() * (not example))
    errors, named = middle.subplots(1, 2)
    error = 100 * scores["error"].drop_vars("model")
    people = np.unique(scores["subject"])
    rows = [100 * scores["mean_pose_error"], error[:, 0], error[:, 1]]
    rows += [error[:, 2].where(scores["subject"] == number) for number in people]
    labels = [
        "the mean pose",
        "one frame",
        "past frames",
        *(f"subject {n} left out" for n in people),
    ]
    panels.dots(errors, xr.concat(rows, "line"), "line", labels)
    errors.set(xlabel="error of a coordinate (cm)", xlim=0)
    pairs = [("exercise", n) for n in range(3)] + [("person", n) for n in range(2)]
    rows = [scores[f"{what}_right"].drop_vars("model")[:, n] for what, n in pairs]
    labels = [f"{what}, {scores['model'][n].item()}" for what, n in pairs]
    panels.dots(named, xr.concat(rows, "line"), "line", labels)
    named.set(xlabel="share of the frames named right", xlim=(0, 1))
    edits, leaks = bottom.subplots(1, 2)
    panels.dots(edits, scores[[*EDITS]].to_dataarray("line"), "line", [*EDITS.values()])
    edits.set(xlabel="share of the frames", xlim=(-0.02, 1))
    panels.dots(leaks, scores["advantage"][:, :-1], "view", scores["view"][:-1].to_numpy().tolist())
    leaks.set(xlabel="advantage on the exercise")
    panels.letters([errors, named, edits, leaks], "b")
    return figure


if __name__ == "__main__":
    script.run(draw)
