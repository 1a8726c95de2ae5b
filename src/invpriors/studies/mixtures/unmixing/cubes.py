"""Unmixing a whole cube, for the command and for `ip.unmix`: fit a model, then apply it."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import xarray as xr
from threadpoolctl import threadpool_limits

from invpriors.errors import InputError
from invpriors.files.formats.cubes.cube import Cube
from invpriors.files.formats.spectra import Spectra
from invpriors.studies.mixtures.unmixing import discovery, matching
from invpriors.studies.mixtures.unmixing.adaptive import Places
from invpriors.studies.mixtures.unmixing.learning import learn
from invpriors.studies.mixtures.unmixing.model import SceneModel, stored_model
from invpriors.studies.mixtures.unmixing.neighbours import PASSES
from invpriors.studies.mixtures.unmixing.results import unmixing_dataset
from invpriors.studies.mixtures.unmixing.rivals import rival
from invpriors.studies.mixtures.unmixing.simplex import scaled_clsu, shares, unit_peak
from invpriors.studies.mixtures.unmixing.tiles import fill_tiles, mosaic

METHODS = ("adaptive", "fcls", "elmm", "deepgun")
FEWEST_PIXELS = 30
TILES = range(16, 513)
HALO, RIVAL_HALO = 3.5, 12  # about a tile: in lengths of the smooth fields, and in pixels
SAME_BAND = 0.25  # a model's band lies within this share of the spacing from the cube's
Say = Callable[[str], object]
Allocate = Callable[[dict[str, tuple[int, ...]]], dict[str, np.ndarray]]


class Request(NamedTuple):
    """The options of docs/commands.md. A library and a stored model come with their names."""

    materials: int | None = None
    library: tuple[Spectra, Path | str] | None = None
    model: tuple[xr.Dataset, Path | str] | None = None
    method: str = "adaptive"
    scaling: str = "area"
    spectra: bool = False
    tile: int | None = None

    def check(self, cube: Cube) -> None:
        """Raise an `InputError` if the options contradict each other or the cube."""
        most = min(discovery.MOST_MATERIALS, int(cube.good.sum()))
        given = len(self.library[0].by_material) if self.library else 0
        count = given if self.materials is None else self.materials
        chosen = self.materials is None and not 0 < given <= discovery.MOST_MATERIALS
        if not chosen and not 2 <= count <= most:
            raise InputError(f"{count} materials are asked for, but this cube allows 2 to {most}.")
        if 0 < given < count:
            raise InputError(f"--materials is {count}, but the endmembers are only {given}.")
        if self.model and count:
            raise InputError(
                "--model has its own materials. Leave out --materials and --endmembers."
            )
        if self.method not in METHODS:
            raise InputError(f"--method is {self.method}, but must be one of {', '.join(METHODS)}.")
        if self.scaling not in ("area", "peak"):
            raise InputError(f"--scaling is {self.scaling}, but must be area or peak.")
        if self.scaling == "peak" and (self.spectra or self.method != METHODS[0]):
            raise InputError("--spectra and --method need --scaling area.")
        if self.tile not in (None, *TILES):
            raise InputError(f"--tile is {self.tile}, but must be {TILES[0]} to {TILES[-1]}.")


def _in_memory(shapes: dict[str, tuple[int, ...]]) -> dict[str, np.ndarray]:
    return {name: np.empty(shape, "f4") for name, shape in shapes.items()}


def unmix_cube(
    cube: Cube, request: Request, say: Say, allocate: Allocate = _in_memory
) -> xr.Dataset:
    """The result of docs/formats.md. `say` gets a line for each finding."""
    request.check(cube)
    cube.scan()
    pixels, places, valid = cube.sample()
    if valid < FEWEST_PIXELS:
        fault = f"fewer than {FEWEST_PIXELS} pixels have data in all good bands"
        raise InputError(f"{cube.files[0]}: {fault}.")
    say(f"Read {cube.files[0]}: {cube.summary(valid)}.")
    request.check(cube)
    with threadpool_limits(1, "blas"):  # the matrices are small, and the tiles take a core each
        if request.model:
            names, model = _stored(*request.model, cube, pixels)
        else:
            names, model = _fitted(cube, mosaic(cube, pixels, places), request, say)
        maps = _applied(cube, model, request, allocate)
    result = unmixing_dataset(cube, names, model, maps)
    return result.assign_attrs(method=request.method, scaling=request.scaling)


def _fitted(
    cube: Cube, sheet: np.ndarray, request: Request, say: Say
) -> tuple[list[str], SceneModel]:
    known = (
        _known(*request.library, request.materials, cube, sheet, say) if request.library else None
    )
    model, _ = learn(sheet, request.materials, known)
    count = len(model.endmembers)
    if not known and not request.materials:
        say(f"Chose {count} materials. Similar ones may have merged; see --materials.")
    roughness, length = model.smoothness
    if not model.materials.modes.any():
        say("The spectra do not vary, so the abundances are those of FCLS.")
    else:
        reach = "from pixel to pixel" if roughness == 1 else f"over about {2 * length:g} pixels"
        light = ", and so does the light" * bool(model.materials.shade.any())
        say(f"The spectra vary {reach}{light}.")
    return known.names if known else [f"material {n + 1}" for n in range(count)], model


def _known(
    library: Spectra, source: Path | str, count: int | None, cube: Cube, sheet: np.ndarray, say: Say
) -> matching.Known:
    """The library's materials on the cube's good bands and in its units."""
    say(f"Read {source}: {library.summary()}.")
    spectra = {
        name: _on_bands(own, library, source, cube) for name, own in library.by_material.items()
    }
    pixels, places = discovery.usual_pixels(sheet)
    known = matching.known_materials(spectra, discovery.typical_points(pixels, places), count)
    if len(known.names) < len(spectra):
        say(f"Chose {len(known.names)} of its materials: {'; '.join(known.names)}.")
    factor = matching.brightness_ratio(pixels, known.means)
    if factor != 1:
        say(f"The cube is {factor:.3g} times as bright as the endmembers, which are scaled to it.")
    scaled = [factor * own for own in known.variants]
    known = known._replace(means=factor * known.means, variants=scaled)
    bands = np.flatnonzero(cube.good) if cube.wavelengths is None else cube.wavelengths[cube.good]
    known, taken = matching.calibrated(known, pixels, bands)
    if taken is not None:
        more = f" {taken} of them took the spectra of their pure pixels." * bool(taken)
        say(f"The endmembers differ from the cube by a smooth gain.{more}")
    return known


def _on_bands(spectra: np.ndarray, library: Spectra, source: Path | str, cube: Cube) -> np.ndarray:
    wavelengths = library.wavelengths
    if cube.wavelengths is not None and not np.isnan(wavelengths).any():
        wanted = cube.wavelengths[cube.good]
        margin = np.median(np.diff(np.sort(wanted)))
        if wanted.min() < wavelengths.min() - margin or wanted.max() > wavelengths.max() + margin:
            raise InputError(
                f"{source} covers {wavelengths.min():.0f} to {wavelengths.max():.0f} nm, but the "
                f"cube's good bands go from {wanted.min():.0f} to {wanted.max():.0f}."
            )
        return matching.resampled(spectra, wavelengths, wanted, cube.good_widths())
    if len(wavelengths) == len(cube.good):
        return spectra[:, cube.good]
    if len(wavelengths) != cube.good.sum():
        raise InputError(
            f"{source} has {len(wavelengths)} rows, but the cube has {len(cube.good)} bands, "
            f"{cube.good.sum()} of them good, and they do not both give wavelengths."
        )
    return spectra


def _stored(
    stored: xr.Dataset, source: Path | str, cube: Cube, pixels: np.ndarray
) -> tuple[list[str], SceneModel]:
    """A stored model on the bands that it shares with `cube`, whose other bands become bad."""
    if "band" not in stored.coords:
        raise InputError(f"{source} holds no model of unmix. Write one with --save-model.")
    if cube.wavelengths is not None and "wavelength" in stored.coords:
        own, theirs = cube.wavelengths, stored["wavelength"].to_numpy()
    elif stored["band"].attrs.get("bands") == len(cube.good):
        own, theirs = np.arange(len(cube.good)) + 1.0, stored["band"].to_numpy()
    else:
        raise InputError(f"{source} is for another number of bands than {cube.files[0]} has.")
    apart = np.nan_to_num(np.abs(own[:, None] - theirs), nan=np.inf)
    shared = cube.good & (apart.min(axis=1) <= SAME_BAND * np.median(np.diff(np.sort(theirs))))
    if shared.sum() < 0.8 * len(theirs):
        raise InputError(
            f"{cube.files[0]} has only {shared.sum()} of the {len(theirs)} bands of {source}. For "
            "another instrument, give the model's spectra with --endmembers."
        )
    model = stored_model(stored, apart.argmin(axis=1)[shared], source)
    factor = matching.brightness_ratio(pixels[:, shared[cube.good]], model.endmembers)
    if not 0.1 < factor < 10:
        fault = f"is {factor:.3g} times as bright as the cube of {source}"
        raise InputError(f"{cube.files[0]} {fault}. Give both the same units.")
    cube.good = shared
    return stored["material"].to_numpy().tolist(), model


def _applied(
    cube: Cube, model: SceneModel, request: Request, allocate: Allocate
) -> dict[str, np.ndarray]:
    count, bands = model.endmembers.shape
    other = None if request.method == METHODS[0] else rival(request.method, model)

    def work(pixels: np.ndarray, places: Places) -> dict[str, np.ndarray]:
        """Another method's deviation is its RMS distance from what our model believes."""
        ours = model.unmix(pixels, places)
        found = ours._asdict()
        believed = ours.abundance
        if request.scaling == "peak":
            peaked = unit_peak(model.endmembers)
            abundance, brightness = scaled_clsu(pixels, peaked)
            spectra = brightness[..., None] * model.subspace.reduce(peaked)
            believed = shares(believed * model.endmembers.max(axis=1))
        elif other:
            abundance, spectra = other(pixels, places)
        if other or request.scaling == "peak":
            found |= {
                "abundance": abundance,
                "spectra": np.broadcast_to(spectra, ours.spectra.shape),
                "deviation": np.hypot(ours.deviation, abundance - believed),
                "residual": model.residual(pixels, abundance, spectra),
            }
        if request.spectra:
            found["spectra"] = model.subspace.restore(found["spectra"])
        return found

    shapes = {"abundance": (count,), "deviation": (count,), "residual": (), "unexplained": ()}
    shapes |= {"spectra": (count, bands)} if request.spectra else {}
    maps = allocate({name: (*cube.shape[:2], *own) for name, own in shapes.items()})
    roughness, length = model.smoothness
    halo = PASSES + int(HALO * length) * (roughness < 1)
    halo = max(halo, RIVAL_HALO * (request.method in ("elmm", "deepgun")))
    fill_tiles(cube, work, request.tile or max(512 // max(count, 4), 64), halo, maps)
    return maps
