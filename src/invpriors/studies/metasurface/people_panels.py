"""Pictures of people: part images, skeletons in the room, and the semantic map."""

from collections.abc import Sequence

import matplotlib as mpl
import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle

from invpriors.plotting import panels, style
from invpriors.studies.metasurface.scenes import room
from invpriors.studies.metasurface.scenes.skeleton import PARENTS

SUBJECT_COLOURS = (style.BLUE, style.VERMILION)
EXTENT = (-2, 2, 0, 2.4)  # of a front view, in m
SLANT = np.array([[1, 0], [0.3, 0.28], [0, 1]])  # an oblique view: depth runs up and to the right
# White is the background, and neighbouring parts lie far apart on the colour map.
_SHADES = mpl.colormaps["turbo"](0.05 + 0.9 * (7 * np.arange(24) % 24) / 24)
PART_COLOURS = ListedColormap([(1, 1, 1, 1), *_SHADES])


def framed(axes: Axes) -> None:
    """Give `axes` a light frame and no ticks."""
    axes.set(xticks=[], yticks=[])
    axes.spines[:].set(visible=True, color="0.8")


def show_parts(axes: Axes, image: np.ndarray) -> None:
    """Draw a front view (z, x) of body parts, each in its colour."""
    axes.imshow(image, PART_COLOURS, vmin=-0.5, vmax=PART_COLOURS.N - 0.5, extent=EXTENT)
    framed(axes)


def bone_lines(joints: np.ndarray) -> np.ndarray:
    """The skeleton `joints` (joint, xyz) in the oblique view: one line (2, vertex) with gaps."""
    flat = joints @ SLANT
    return np.stack([flat[PARENTS], flat[1:], np.nan * flat[1:]], axis=1).reshape(-1, 2).T


def show_skeletons(axes: Axes, joints: np.ndarray) -> list[Line2D]:
    """Draw `joints` (subject, joint, xyz) over the floor and the furniture's outlines."""
    (left, right), (near, far) = room.FLOOR
    floor = np.array([[left, near, 0], [right, near, 0], [right, far, 0], [left, far, 0]]) @ SLANT
    axes.fill(*floor.T, color="0.94")
    for name in ("chair", "computer", "cabinet"):
        (x, y), (width, depth), (_, top) = room.FURNITURE[name]
        corner = np.array([x - width / 2, y - depth / 2, 0]) @ SLANT
        axes.add_patch(Rectangle(corner, width, top, fill=False, color="0.75", linewidth=0.5))
    axes.set(xlim=(-1.8, 2.9), ylim=(0.1, 3.2), aspect="equal")
    framed(axes)
    return [
        axes.plot(*bone_lines(each), color=colour, linewidth=1.1, solid_capstyle="round")[0]
        for each, colour in zip(joints, SUBJECT_COLOURS, strict=True)
    ]


def name_handles(names: Sequence[str]) -> list[Line2D]:
    """A legend's entries for the subjects."""
    return [Line2D([], [], color=c, label=n) for n, c in zip(names, SUBJECT_COLOURS, strict=True)]


def label_example(axes: Axes, example: xr.Dataset, first: bool, width: int, size: float) -> None:
    """Title a cell of a gallery with its text, and name its row if it is the `first` there."""
    axes.set_title(panels.wrapped(example["text"].item(), width), fontsize=size)
    axes.set_ylabel(panels.wrapped(example["row"].item(), 11) * first)


def show_map(axes: Axes) -> None:
    """Draw the named places and the furniture from above."""
    grid = np.stack(np.meshgrid(*(np.linspace(*ends, 300) for ends in room.FLOOR)), axis=-1)
    extent = (*room.FLOOR[0], *room.FLOOR[1])
    axes.imshow(room.place_at(grid), "Set3", vmin=0, vmax=11, extent=extent)
    for words, (x, y) in room.PLACES.values():
        axes.text(x, y, panels.wrapped(words, 9), ha="center", va="center", fontsize=4.4)
    for name, ((x, y), (width, depth), _) in room.FURNITURE.items():
        box = Rectangle((x - width / 2, y - depth / 2), width, depth, fill=False, linewidth=0.6)
        axes.add_patch(box)
        if name != "chair":
            shift = 0.15 * np.sign(x) * (width < 0.1)
            rotation = 90 * (depth > width)
            axes.text(x + shift, y, name, ha="center", va="center", rotation=rotation, fontsize=5)
    axes.set(xlim=(-2.4, 2.4), xlabel="x (m)")
    axes.set(ylim=(0, 3.95), ylabel="distance from the surface, y (m)")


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
