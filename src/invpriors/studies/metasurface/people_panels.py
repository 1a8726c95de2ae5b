"""Pictures of people: part images, skeletons in the room, and the semantic map."""

from collections.abc import Sequence
from pathlib import Path

import matplotlib as mpl
import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure, SubFigure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, Rectangle
from mpl_toolkits.mplot3d import Axes3D
from PIL import Image

from invpriors.plotting import panels, style
from invpriors.studies.metasurface.scenes import room
from invpriors.studies.metasurface.scenes.body import PARTS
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
    if not image.any():
        axes.text(0.5, 0.5, "nobody is drawn", transform=axes.transAxes, ha="center", size=6)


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


def show_sequence(axes: Axes, joints: np.ndarray) -> None:
    """Draw the last frame of `joints` (frame, subject, joint, xyz), over fainter earlier ones."""
    for frame in joints[-3::-2]:
        for each, colour in zip(frame, SUBJECT_COLOURS, strict=True):
            axes.plot(*bone_lines(each), color=colour, linewidth=0.6, alpha=0.3)
    show_skeletons(axes, joints[-1])
    if np.isnan(joints).all():
        axes.text(0.5, 0.6, "nobody is drawn", transform=axes.transAxes, ha="center", size=6)


def name_handles(names: Sequence[str]) -> list[Line2D]:
    """A legend's entries for the subjects."""
    return [Line2D([], [], color=c, label=n) for n, c in zip(names, SUBJECT_COLOURS, strict=True)]


def part_key(panel: SubFigure) -> None:
    """Put the colours of the body parts below `panel`."""
    handles = [Patch(color=PART_COLOURS(n), label=name) for n, name in enumerate(PARTS, start=1)]
    panel.legend(handles=handles, loc="outside lower center", ncols=6, fontsize=5.5, handlelength=1)


def label_example(axes: Axes, example: xr.Dataset, first: bool, width: int, size: float) -> None:
    """Title a cell of a gallery with its text, and name its row if it is the `first` there."""
    axes.set_title(panels.wrapped(example["text"].item(), width), fontsize=size)
    axes.set_ylabel(panels.wrapped(example["row"].item(), 11) * first)


def show_gallery(panel: SubFigure, scores: xr.Dataset, more_rows: int = 0) -> np.ndarray:
    """The `picture` of each row and example with its text, over a key; and the grid of axes."""
    grid = panel.subplots(scores.sizes["row"] + more_rows, scores.sizes["example"])
    for (row, example), cell in np.ndenumerate(grid[: scores.sizes["row"]]):
        shown = scores.isel(row=row, example=example)
        show_parts(cell, shown["picture"].to_numpy())
        label_example(cell, shown, not example, 30, 5.5)
    part_key(panel)
    return grid


def show_map(axes: Axes3D) -> None:
    """Draw the room in 3D: its furniture, the surface, and the floor's named places."""
    xs, ys = np.meshgrid(*(np.linspace(*ends, 70) for ends in room.FLOOR))
    colours = mpl.colormaps["Set3"](room.place_at(np.stack([xs, ys], axis=-1)))
    flat = {"rstride": 1, "cstride": 1, "shade": False, "antialiased": False, "rasterized": True}
    axes.plot_surface(xs, ys, 0 * xs, facecolors=colours, linewidth=0, **flat)
    for name, ((x, y), (width, depth), (bottom, top)) in room.FURNITURE.items():
        corner = (x - width / 2, y - depth / 2, bottom)
        axes.bar3d(
            *corner, width, depth, top - bottom, color="0.85", alpha=0.35, edgecolor="0.5", lw=0.3
        )
        axes.text(x, y, bottom - 0.5 if bottom else top + 0.2, name, ha="center", fontsize=6)
    for number, (x, y) in enumerate(room.PLACE_CENTRES, start=1):
        axes.text(x, y, 0, str(number), ha="center", va="center", fontsize=6)
    axes.plot(
        [-0.65, 0.65, 0.65, -0.65, -0.65], [0] * 5, [0.45, 0.45, 1.75, 1.75, 0.45], "k", lw=0.6
    )
    axes.text(0, 0, 0.05, "metasurface", ha="center", fontsize=6)
    axes.set(
        xlim=(-2.2, 2.2), ylim=(0, 3.9), zlim=(0, 2), xlabel="x (m)", ylabel="y (m)", zlabel="z (m)"
    )
    axes.set(xticks=[-2, 0, 2], yticks=[0, 2, 4], zticks=[0, 1, 2])
    axes.set_box_aspect((4.4, 3.9, 2), zoom=0.97)
    axes.view_init(elev=42, azim=-100)
    axes.grid(False)


def place_handles() -> list[Patch]:
    """A legend's entries for the places of `show_map`."""
    return [
        Patch(color=mpl.colormaps["Set3"](number), label=f"{number + 1} {words}")
        for number, words in enumerate(room.PLACE_WORDS)
    ]


def write_animation(
    path: Path,
    joints: np.ndarray,
    titles: Sequence[str],
    names: Sequence[str],
    frame_seconds: float,
    labels: Sequence[str] = ("",),
) -> None:
    """A GIF of `joints` (side, frame, subject, joint, xyz), with a title for each frame."""
    figure = style.new_figure(2.4, 2.6 * len(labels) + 0.6 * (len(labels) == 1))
    cells = figure.subplots(1, len(labels), squeeze=False)[0]
    lines = [show_skeletons(cell, joints[0, 0]) for cell in cells]
    for cell, label in zip(cells, labels, strict=True):
        cell.set_xlabel(label)
    cells[0].legend(handles=name_handles(names), loc="upper left")
    title = figure.suptitle("\n", fontsize=7)
    canvas = FigureCanvasAgg(figure)
    figure.set_dpi(100)
    canvas.draw()
    figure.set_layout_engine("none")
    pictures = []
    for frame, text in enumerate(titles):
        title.set_text(panels.wrapped(text, 30 + 28 * len(labels)))
        for (side, subject), line in np.ndenumerate(lines):
            line.set_data(*bone_lines(joints[side, frame, subject]))
        canvas.draw()
        pictures.append(Image.fromarray(np.array(canvas.buffer_rgba())).convert("RGB"))
    options = {"duration": 1000 * frame_seconds, "loop": 0, "comment": "invpriors"}
    pictures[0].save(path, "GIF", save_all=True, append_images=pictures[1:], **options)


def pose_gallery(joints: np.ndarray, captions: Sequence[str], names: Sequence[str]) -> Figure:
    """The first, middle and last frame of each of a few scenes (scene, frame, subject, ...)."""
    frames = sorted({0, joints.shape[1] // 2, joints.shape[1] - 1})
    figure = style.new_figure(0.3 + 1.5 * len(joints), max(2 * len(frames), 4))
    for number, row in enumerate(panels.rows(figure, [1] * len(joints))):
        row.suptitle(panels.wrapped(f"{number}: {captions[number][:200]}", 75), fontsize=7)
        for axes, frame in zip(row.subplots(1, len(frames), squeeze=False)[0], frames, strict=True):
            show_skeletons(axes, joints[number, frame])
    figure.legend(handles=name_handles(names), loc="outside lower center", ncols=2)
    return figure
