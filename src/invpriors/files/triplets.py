"""Triplets of a measurement, its true image and a description, of any inverse problem."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import xarray as xr

from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.netcdf import variable

SPLITS = {"train": 0.75, "discriminator": 0.05, "validation": 0.05, "test": 0.15}
LEAST_SCENES = 100
MOST_NUMBERS = 2**29
_PER_SCENE = ("measurements", "images", "descriptions", "paraphrases")


@dataclass(frozen=True)
class Triplets:
    """Measurements with their true images, of `quantity` in `units`, and their descriptions."""

    measurements: np.ndarray  # (scene, number)
    images: np.ndarray  # (scene, y, x)
    descriptions: np.ndarray  # (scene,)
    quantity: str = "image"
    units: str = "1"
    paraphrases: np.ndarray | None = None  # (scene,): each description in other words
    layout: dict[str, int] = field(default_factory=dict)  # a measurement's sizes as the user has it

    def __len__(self) -> int:
        return len(self.images)

    def __getitem__(self, index: np.ndarray | slice) -> "Triplets":
        arrays = {name: getattr(self, name) for name in _PER_SCENE}
        return replace(self, **{name: x[index] for name, x in arrays.items() if x is not None})

    def split_names(self, seed: int) -> np.ndarray:
        """A random one of `SPLITS` for each scene. Recordings of one image stay together."""
        groups = pd.factorize(pd.Series([image.tobytes() for image in self.images]))[0]
        if (count := groups.max() + 1) < LEAST_SCENES:
            raise InputError(f"There are {count} different images; training needs {LEAST_SCENES}.")
        places = np.random.default_rng(seed).permutation(count)[groups] / count
        numbers = np.searchsorted(np.cumsum(list(SPLITS.values())), places, side="right")
        return np.array([*SPLITS])[numbers]

    def split(self, seed: int) -> dict[str, "Triplets"]:
        """The scenes of each of `SPLITS`."""
        names = self.split_names(seed)
        return {name: self[names == name] for name in SPLITS}


def write_splits(triplets: Triplets, paths: Sequence[Path], settings: netcdf.Settings) -> None:
    """Split `triplets`, and write one file for each of `SPLITS`."""
    for part, path in zip(triplets.split(settings["seed"]).values(), paths, strict=True):
        variables = {
            "measurement": variable("scene number", part.measurements.astype("f4"), "measurement"),
            "image": variable("scene y x", part.images.astype("f4"), part.quantity, part.units),
            "description": variable("scene", part.descriptions.astype(str), "what it shows"),
        }
        if part.layout:
            variables["measurement"].attrs["layout"] = json.dumps(part.layout)
        if part.paraphrases is not None:
            variables["paraphrase"] = variable("scene", part.paraphrases.astype(str), "the same")
        netcdf.write(xr.Dataset(variables), path, settings)


def read_triplets(path: Path) -> Triplets:
    """Read and check a file of triplets. A measurement's dimensions are flattened into one."""
    with netcdf.open_lazily(path) as dataset:
        image = netcdf.arranged(dataset, "image", ("scene", "y", "x"), path)
        if netcdf.is_complex(image):
            raise InputError(f"{path}: 'image' is complex, but must be real.")
        check = partial(netcdf.check_limit, path)
        check(image.sizes["scene"], "scenes", netcdf.MAX_LABELS)
        check(max(image.sizes["y"], image.sizes["x"]), "pixels along a side", 256)
        check(
            _per_scene(dataset, "measurement", path).size + image.size,
            "numbers in all",
            MOST_NUMBERS,
        )
        texts = _texts(dataset, "description", path)
        paraphrases = _texts(dataset, "paraphrase", path) if "paraphrase" in dataset else None
        check(len(set(texts)), "different descriptions", 50_000)
        measurements, layout = read_measurements(dataset, path)
        images = netcdf.values_of(image, ("scene", "y", "x")).astype(np.float32)
    _check_finite(images, "image", path)
    quantity = str(image.attrs.get("long_name", "image"))
    units = str(image.attrs.get("units", "1"))
    return Triplets(measurements, images, texts, quantity, units, paraphrases, layout)


def read_measurements(dataset: xr.Dataset, path: Path) -> tuple[np.ndarray, dict[str, int]]:
    """`measurement` as real (scene, number), and the sizes of the dimensions that it had."""
    dims = dataset["measurement"].dims if "measurement" in dataset else ()
    others = sorted(map(str, set(dims) - {"scene", netcdf.COMPLEX}))
    measured = netcdf.arranged(dataset, "measurement", ("scene", *others), path)
    check = partial(netcdf.check_limit, path)
    check(measured.size // measured.sizes["scene"], "numbers in a measurement", 2**16)
    check(measured.size, "numbers in all", MOST_NUMBERS)
    layout = {name: measured.sizes[name] for name in others}
    if netcdf.is_complex(measured):
        layout[netcdf.COMPLEX] = 2
    if others == ["number"] and "layout" in measured.attrs:  # a split, which is already flat
        layout = json.loads(measured.attrs["layout"])
    measurements = flattened(netcdf.values_of(measured, ("scene", *others)))
    _check_finite(measurements, "measurement", path)
    return measurements, layout


def _check_finite(values: np.ndarray, name: str, path: Path) -> None:
    if not (finite := np.isfinite(values.reshape(len(values), -1)).all(axis=1)).all():
        raise InputError(f"{path}: '{name}' is NaN or infinite in scene {finite.argmin()}.")


def read_descriptions(path: Path) -> np.ndarray:
    """The descriptions (scene,) of a file of triplets, without reading its other arrays."""
    with netcdf.open_lazily(path) as dataset:
        return _texts(dataset, "description", path)


def flattened(measurements: np.ndarray) -> np.ndarray:
    """Flatten real or complex (scene, ...) to real (scene, number)."""
    if np.iscomplexobj(measurements):
        measurements = np.stack([measurements.real, measurements.imag], axis=-1)
    return measurements.reshape(len(measurements), -1).astype(np.float32)


def normalized(text: str) -> str:
    """In lower case with single spaces, so that one sentence typed twice is one description."""
    return " ".join(text.lower().split()).rstrip(".")


def _per_scene(dataset: xr.Dataset, name: str, path: Path) -> xr.DataArray:
    if name not in dataset.variables or "scene" not in dataset[name].dims:
        raise InputError(f"{path}: there is no variable '{name}' with a dimension 'scene'.")
    return dataset[name]


def _texts(dataset: xr.Dataset, name: str, path: Path) -> np.ndarray:
    stored = _per_scene(dataset, name, path).to_numpy()
    texts = [t.decode("utf-8", "replace") if isinstance(t, bytes) else t for t in stored]
    for scene, text in enumerate(texts):
        if not isinstance(text, str) or not any(map(str.isalnum, text)):
            raise InputError(f"{path}: '{name}' must be text, but is not in scene {scene}.")
    return np.array([*map(normalized, texts)], dtype=object)
