"""Pictures of people: part images, skeletons in the room, and the semantic map."""

from collections.abc import Sequence

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle

from invpriors.plotting import panels, style
from invpriors.studies.metasurface.scenes.room import (
    FLOOR,
    FURNITURE,
    PLACE_CENTRES,
    PLACE_WORDS,
    place_at,
)
from invpriors.studies.metasurface.scenes.skeleton import PARENTS

SUBJECT_COLOURS = (style.BLUE, style.VERMILION)
IMAGE_EXTENT = (-2, 2, 0, 2.4)
SLANT = np.array([[1, 0], [0.3, 0.28], [0, 1]])  # an oblique view: depth runs up and to the right


def part_colours(count: int = 24) -> ListedColormap:
    """White for the background; neighbouring parts lie far apart on the colour map."""
    shades = mpl.colormaps["turbo"](0.05 + 0.9 * (7 * np.arange(count) % count) / count)
    return ListedColormap([(1, 1, 1, 1), *shades])


def framed(axes: Axes) -> None:
    axes.set(xticks=[], yticks=[])
    axes.spines[:].set(visible=True, color="0.8")


def show_parts(axes: Axes, image: np.ndarray) -> None:
    colours = part_colours()
    axes.imshow(image, colours, vmin=-0.5, vmax=colours.N - 0.5, extent=IMAGE_EXTENT)
    framed(axes)


def bone_lines(joints: np.ndarray) -> np.ndarray:
    """(joint, xyz) → the x and y (2, vertex) on paper of one line with gaps."""
    flat = joints @ SLANT
    return np.stack([flat[PARENTS], flat[1:], np.nan * flat[1:]], axis=1).reshape(-1, 2).T


def show_skeletons(axes: Axes, joints: np.ndarray) -> list[Line2D]:
    """`joints` is (subject, joint, xyz), drawn over the floor and the furniture's outlines."""
    (left, right), (near, far) = FLOOR
    floor = np.array([[left, near, 0], [right, near, 0], [right, far, 0], [left, far, 0]]) @ SLANT
    axes.fill(*floor.T, color="0.94")
    for (x, y), (width, depth), (_, top) in map(FURNITURE.get, ("chair", "computer", "cabinet")):  # type: ignore[misc]
        corner = np.array([x - width / 2, y - depth / 2, 0]) @ SLANT
        axes.add_patch(Rectangle(corner, width, top, fill=False, color="0.75", linewidth=0.5))
    axes.set(xlim=(-1.8, 2.9), ylim=(0.1, 3.2), aspect="equal")
    framed(axes)
    return [
        axes.plot(*bone_lines(each), color=colour, linewidth=1.1, solid_capstyle="round")[0]
        for each, colour in zip(joints, SUBJECT_COLOURS, strict=True)
    ]


def name_handles(names: Sequence[str]) -> list[Line2D]:
    return [Line2D([], [], color=c, label=n) for n, c in zip(names, SUBJECT_COLOURS, strict=True)]


def show_map(axes: Axes) -> None:
    places = place_at(np.stack(np.meshgrid(*(np.linspace(*ends, 300) for ends in FLOOR)), axis=-1))
    axes.imshow(places, "Set3", vmin=0, vmax=11, extent=(*FLOOR[0], *FLOOR[1]))
    for (across, away), words in zip(PLACE_CENTRES, PLACE_WORDS, strict=True):
        axes.text(across, away, panels.wrapped(words, 9), ha="center", va="center", fontsize=4.4)
    for name, ((x, y), (width, depth), _) in FURNITURE.items():
        box = Rectangle((x - width / 2, y - depth / 2), width, depth, fill=False, linewidth=0.6)
        axes.add_patch(box)
        if name != "chair":
            shift = 0.15 * np.sign(x) * (width < 0.1)
            axes.text(
                x + shift,
                y,
                name,
                ha="center",
                va="center",
                rotation=90 * (depth > width),
                fontsize=5,
            )
    axes.set(
        xlim=(-2.4, 2.4), ylim=(0, 3.95), xlabel="x (m)", ylabel="distance from the surface, y (m)"
    )


def pose_gallery(joints: np.ndarray, captions: Sequence[str], names: Sequence[str]) -> Figure:
    """The first, middle and last frame of each of a few scenes (scene, frame, subject, ...)."""
    frames = sorted({0, joints.shape[1] // 2, joints.shape[1] - 1})
    figure = style.new_figure(0.3 + 1.5 * len(joints), max(2 * len(frames), 4))
    for number, row in enumerate(panels.rows(figure, [1] * len(joints))):
        row.suptitle(panels.wrapped(f"{number}: {captions[number]}", 75), fontsize=7)
        for axes, frame in zip(row.subplots(1, len(frames), squeeze=False)[0], frames, strict=True):
            show_skeletons(axes, joints[number, frame])
    figure.legend(handles=name_handles(names), loc="outside lower center", ncols=2)
    return figure
