"""Triplets of a measurement, its true image and a description, of any inverse problem."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import xarray as xr

from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.netcdf import variable

SPLITS = {"train": 0.75, "discriminator": 0.05, "validation": 0.05, "test": 0.15}
LEAST_SCENES = 100
LIMITS = {
    "numbers in a measurement": 2**16,
    "pixels along a side": 256,
    "numbers in all": 2**29,
    "different descriptions": 50_000,
}


@dataclass(frozen=True)
class Triplets:
    measurements: np.ndarray  # (scene, number)
    images: np.ndarray  # (scene, y, x)
    descriptions: np.ndarray  # (scene,)
    quantity: str = "image"
    units: str = "1"

    def __len__(self) -> int:
        return len(self.images)

    def __getitem__(self, index: np.ndarray | slice) -> "Triplets":
        arrays = self.measurements[index], self.images[index], self.descriptions[index]
        return Triplets(*arrays, self.quantity, self.units)

    def split(self, seed: int) -> dict[str, "Triplets"]:
        """At random. Recordings of one image stay together, so that none is tested once seen."""
        groups = pd.factorize(pd.Series([image.tobytes() for image in self.images]))[0]
        if (count := groups.max() + 1) < LEAST_SCENES:
            raise InputError(f"There are {count} different images; training needs {LEAST_SCENES}.")
        places = np.random.default_rng(seed).permutation(count)[groups] / count
        numbers = np.searchsorted(np.cumsum(list(SPLITS.values())), places, side="right")
        return {name: self[numbers == number] for number, name in enumerate(SPLITS)}


def write_splits(triplets: Triplets, paths: Sequence[Path], settings: netcdf.Settings) -> None:
    """One file for each of `SPLITS`."""
    for part, path in zip(triplets.split(settings["seed"]).values(), paths, strict=True):
        variables = {
            "measurement": variable("scene number", part.measurements.astype("f4"), "measurement"),
            "image": variable("scene y x", part.images.astype("f4"), part.quantity, part.units),
            "description": variable("scene", part.descriptions.astype(str), "what it shows"),
        }
        netcdf.write(xr.Dataset(variables), path, settings)


def read_triplets(path: Path) -> Triplets:
    """A measurement may have any dimensions beside `scene`; it is flattened."""
    with netcdf.open_lazily(path) as dataset:
        image = netcdf.arranged(dataset, "image", ("scene", "y", "x"), path)
        if netcdf.COMPLEX in image.dims or image.dtype.kind == "c":
            raise InputError(f"{path}: 'image' is complex, but must be real.")
        for name in ("measurement", "description"):
            if name not in dataset.variables or "scene" not in dataset[name].dims:
                raise InputError(f"{path}: there is no variable '{name}' with a dimension 'scene'.")
        others = sorted(map(str, set(dataset["measurement"].dims) - {"scene", netcdf.COMPLEX}))
        measured = netcdf.arranged(dataset, "measurement", ("scene", *others), path)
        sizes = [
            measured.size // measured.sizes["scene"],
            max(image.sizes["y"], image.sizes["x"]),
            measured.size + image.size,
        ]
        texts = _descriptions(dataset["description"], path)
        for (name, limit), size in zip(LIMITS.items(), [*sizes, len(set(texts))], strict=True):
            if size > limit:
                raise InputError(f"{path} has {size:,} {name}; the limit is {limit:,}.")
        arrays = {
            "measurement": flattened(netcdf.values_of(measured, ("scene", *others))),
            "image": netcdf.values_of(image, ("scene", "y", "x")).astype(np.float32),
        }
    for name, values in arrays.items():
        if not (finite := np.isfinite(values.reshape(len(values), -1)).all(axis=1)).all():
            raise InputError(f"{path}: '{name}' is NaN or infinite in scene {finite.argmin()}.")
    quantity, units = image.attrs.get("long_name", "image"), image.attrs.get("units", "1")
    return Triplets(arrays["measurement"], arrays["image"], texts, str(quantity), str(units))


def flattened(measurements: np.ndarray) -> np.ndarray:
    """(scene, ...), real or complex → (scene, number), real."""
    if np.iscomplexobj(measurements):
        measurements = np.stack([measurements.real, measurements.imag], axis=-1)
    return measurements.reshape(len(measurements), -1).astype(np.float32)


def _descriptions(stored: xr.DataArray, path: Path) -> np.ndarray:
    """In lower case with single spaces, so that one sentence typed twice is one description."""
    texts = [t.decode("utf-8", "replace") if isinstance(t, bytes) else t for t in stored.to_numpy()]
    for scene, text in enumerate(texts):
        if not isinstance(text, str) or not text.strip():
            raise InputError(f"{path}: 'description' must be text, but is not in scene {scene}.")
    return np.array([" ".join(text.lower().split()).rstrip(".") for text in texts], dtype=object)
