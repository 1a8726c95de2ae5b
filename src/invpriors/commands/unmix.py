"""`invpriors unmix`: abundances and endmembers of the user's hyperspectral cube."""

import shutil
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryFile

import numpy as np
from threadpoolctl import threadpool_limits

from invpriors.commands.outputs import check_output, counted, report_input, write_outputs
from invpriors.commands.raster_outputs import check_table, table_of, write_raster_outputs
from invpriors.errors import InputError
from invpriors.files.formats.cubes.cube import Cube, Hints
from invpriors.files.formats.cubes.opening import open_cube
from invpriors.files.formats.envi import TIFF_SUFFIXES
from invpriors.files.formats.spectra import Spectra, read_spectra
from invpriors.studies.mixtures.spectra_panels import unmixing_gallery
from invpriors.studies.mixtures.unmixing.learning import learn
from invpriors.studies.mixtures.unmixing.pure_pixels import MOST_MATERIALS, count_materials
from invpriors.studies.mixtures.unmixing.results import unmixing_dataset
from invpriors.studies.mixtures.unmixing.simplex import fcls
from invpriors.studies.mixtures.unmixing.tiles import mosaic, unmix_tiles

FEWEST_PIXELS = 30
TILES = range(16, 513)
SAME_UNITS = 2  # known endmembers within this factor of the cube's brightness are taken as they are


def main(
    source: Path,
    output: Path,
    materials: int | None,
    endmembers: Path | None,
    variable: str | None,
    axes: str | None,
    wavelength_units: str | None,
    scaling: str,
    spectra: bool,
    tile: int | None,
) -> None:
    """Unmix the cube in `source`, and write a NetCDF file, or a GeoTIFF and a table of spectra."""
    geotiff = output.suffix.lower() in TIFF_SUFFIXES
    if spectra and (geotiff or scaling == "peak"):
        raise InputError("--spectra needs an output that ends in .nc, and --scaling area.")
    if tile is not None and tile not in TILES:
        raise InputError(f"--tile is {tile}, but must be {TILES[0]} to {TILES[-1]}.")
    with open_cube(source, Hints(variable, axes, wavelength_units)) as cube, ExitStack() as stack:
        for given in filter(None, (*cube.files, endmembers)):
            check_output(output, given, (".nc", *TIFF_SUFFIXES), [table_of(output)] * geotiff)
        if geotiff:
            check_table(output)
        library = read_spectra(endmembers) if endmembers else None
        _check_count(materials, cube)
        pixels, places, masked = cube.sample(cube.scan())
        if len(pixels) < FEWEST_PIXELS:
            fault = f"fewer than {FEWEST_PIXELS} pixels have data in all good bands"
            raise InputError(f"{source}: {fault}.")
        report_input(source, cube.summary(masked))
        names = list(library.by_material) if library else []
        known = _known(library, endmembers, cube, pixels) if endmembers and library else None
        if names and materials not in (None, len(names)):
            raise InputError(f"--materials is {materials}, but {endmembers} has {len(names)}.")
        count = len(names) or materials or count_materials(pixels)
        _check_count(count, cube)
        if not names and not materials:
            print(f"Chose {count} materials. Similar ones may have merged; see --materials.")
        model = learn(mosaic(cube, pixels, places, count), count, known)
        roughness, length = model.smoothness
        reach = "from pixel to pixel" if roughness == 1 else f"over about {2 * length:g} pixels"
        print(f"The spectra vary {reach}.")

        # A mapped file that outgrows its disk kills the process. The output needs as much again.
        bands = int(cube.good.sum())
        needed = 8 * cube.shape[0] * cube.shape[1] * count * (1 + spectra * bands)
        if needed + 2**20 > shutil.disk_usage(output.parent).free:
            raise InputError(f"{output.parent} lacks room: this needs {needed / 1e6 + 1:,.0f} MB.")

        def on_disk(*shape: int) -> np.ndarray:
            scratch = stack.enter_context(TemporaryFile(dir=output.parent))
            return np.memmap(scratch, "f4", "w+", shape=(*cube.shape[:2], *shape))

        abundance = on_disk(count)
        own = on_disk(count, bands) if spectra else None
        tile = tile or max(512 // max(count, 4), 48)
        with threadpool_limits(1, "blas"):  # the tiles already take a core each
            unmix_tiles(cube, model, tile, scaling == "peak", abundance, own)
        names = names or [f"material {number + 1}" for number in range(count)]
        means = model.endmembers if known is None else known
        result = unmixing_dataset(cube, names, means, abundance, own)
        figure = unmixing_gallery(result)
        if geotiff:
            write_raster_outputs(result, figure, cube, output)
        else:
            write_outputs(
                result, figure, output, {"scaling": scaling, **model.smoothness._asdict()}
            )


def _check_count(count: int | None, cube: Cube) -> None:
    most = min(MOST_MATERIALS, int(cube.good.sum()))
    if count is not None and not 2 <= count <= most:
        raise InputError(f"{count} materials are asked for, but this cube allows 2 to {most}.")


def _known(library: Spectra, path: Path, cube: Cube, pixels: np.ndarray) -> np.ndarray:
    """The materials' spectra on the cube's good bands and in its units."""
    wavelengths, spectra, left_out = library
    _check_count(len(spectra), cube)
    reach = f"from {wavelengths.min():.5g} to {wavelengths.max():.5g} nm"
    reach = "without wavelengths" if np.isnan(wavelengths[0]) else reach
    report_input(
        path,
        f"{counted(len(spectra), 'material')} ({'; '.join(spectra)})",
        f"{len(wavelengths):,} bands {reach}",
        *[f"left out: {'; '.join(left_out)}"] * bool(left_out),
    )
    known = np.array([each.mean(axis=0) for each in spectra.values()])
    if cube.wavelengths is not None and not np.isnan(wavelengths).any():
        wanted = cube.wavelengths[cube.good]
        margin = np.median(np.abs(np.diff(wanted)))
        if wanted.min() < wavelengths.min() - margin or wanted.max() > wavelengths.max() + margin:
            raise InputError(
                f"{path} covers {wavelengths.min():.0f} to {wavelengths.max():.0f} nm, but the "
                f"cube's good bands go from {wanted.min():.0f} to {wanted.max():.0f}."
            )
        order = wavelengths.argsort()
        known = np.array([np.interp(wanted, wavelengths[order], each[order]) for each in known])
    elif len(wavelengths) == len(cube.good):
        known = known[:, cube.good]
    elif len(wavelengths) != cube.good.sum():
        raise InputError(
            f"{path} has {len(wavelengths)} rows, but the cube has {len(cube.good)} bands, "
            f"{cube.good.sum()} of them good, and they do not both give wavelengths."
        )
    factor = float(np.median(fcls(pixels, known, sums_to_one=False).sum(axis=1)))
    if not factor > 0 or np.linalg.matrix_rank(known[1:] - known[0]) < len(known) - 1:
        raise InputError(f"{path}: its spectra repeat or mix each other, or fit no pixel.")
    if 1 / SAME_UNITS < factor < SAME_UNITS:
        return known
    print(f"The cube is {factor:.3g} times as bright as the endmembers, which are scaled to it.")
    return factor * known
