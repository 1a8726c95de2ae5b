"""Biovision's BVH files of a skeleton's motion."""

import re
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from invpriors.errors import InputError
from invpriors.files.netcdf import check_limit

MAX_BYTES = 2**29
_ENTRY = re.compile(r"\b(ROOT|JOINT|End +Site|OFFSET|CHANNELS)\b([^\n{}]*)|(\})", re.IGNORECASE)
_MOTION = re.compile(r"MOTION\s+Frames\s*:\s*(\d+)\s+Frame +Time\s*:\s*(\S+)", re.IGNORECASE)


class Motion(NamedTuple):
    """The joints and end sites come depth first, and the root's parent is −1."""

    names: list[str]
    parents: list[int]
    rest: np.ndarray  # (node, xyz), with no rotations
    positions: np.ndarray  # (frame, node, xyz)
    frame_time: float


class _Node(NamedTuple):
    name: str
    parent: int
    offset: np.ndarray
    channels: list[str]


def read_bvh(path: Path) -> Motion:
    """Read a file. Any joint may have position channels, which take the place of its offset."""
    check_limit(path, path.stat().st_size, "bytes", MAX_BYTES)
    text = path.read_text("utf-8-sig", "replace")
    try:
        if not (start := _MOTION.search(text)):
            raise ValueError("it lacks MOTION, Frames and Frame Time")
        nodes = _hierarchy(text[: start.start()])
        frames, frame_time = int(start[1]), float(start[2])
        values = np.fromstring(text[start.end() :], sep=" ")
        channels = sum(len(node.channels) for node in nodes)
        if values.size != frames * channels or not channels:
            raise ValueError(f"{values.size} numbers are not {frames} frames of {channels}")
        if frames < 2 or not np.isfinite(values).all() or not 0 < frame_time < np.inf:
            raise ValueError("it needs two or more frames of finite numbers, and a frame time")
        positions = _positions(nodes, values.reshape(frames, channels))
    except (ValueError, IndexError) as error:
        raise InputError(f"{path}: this is not a whole BVH file ({error}).") from error
    rest = np.zeros((len(nodes), 3))
    for number, node in enumerate(nodes[1:], start=1):
        rest[number] = rest[node.parent] + node.offset
    return Motion([n.name for n in nodes], [n.parent for n in nodes], rest, positions, frame_time)


def _hierarchy(text: str) -> list[_Node]:
    nodes: list[_Node] = []
    unclosed = [-1]
    for keyword, words, brace in _ENTRY.findall(text):
        if brace:
            unclosed.pop()
        elif keyword.upper() == "OFFSET":
            nodes[-1].offset[:] = np.array(words.split(), float).reshape(3)
        elif keyword.upper() == "CHANNELS":
            nodes[-1].channels.extend(words.lower().split()[1:])
        elif nodes and unclosed == [-1]:
            raise ValueError("it has a second skeleton; give each performer a file")
        else:
            nodes.append(_Node(words.strip(), unclosed[-1], np.zeros(3), []))
            unclosed.append(len(nodes) - 1)
    if unclosed != [-1]:
        raise ValueError("its braces do not match")
    return nodes


def _positions(nodes: list[_Node], values: np.ndarray) -> np.ndarray:
    columns = iter(values.T)
    positions = {-1: np.zeros((len(values), 3))}
    turns = {-1: Rotation.identity(len(values))}
    for number, node in enumerate(nodes):
        offset = np.tile(node.offset, (len(values), 1))
        turn = turns[node.parent]
        for channel, column in zip(node.channels, columns, strict=False):
            if not re.fullmatch("[xyz](position|rotation)", channel):
                raise ValueError(f"'{channel}' is no channel")
            if channel.endswith("position"):
                offset[:, "xyz".index(channel[0])] = column
            else:
                turn = turn * Rotation.from_euler(channel[0], column[:, None], degrees=True)
        positions[number] = positions[node.parent] + turns[node.parent].apply(offset)
        turns[number] = turn
    return np.stack([positions[number] for number in range(len(nodes))], axis=1)
