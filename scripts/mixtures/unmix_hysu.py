"""Unmix DLR's HySU flight as a user would, and measure the areas of its targets.

Writes error (seed, scene, case, method, side) in percent; count (seed, scene, case); changed (seed,
scene), the RMSE between the maps of the scene and of its mirror image about the diagonal; and
the whole scene's colours and targets.
"""

from pathlib import Path

import numpy as np
import xarray as xr
from scipy.io import loadmat
from scipy.optimize import linear_sum_assignment

import invpriors as ip
from invpriors import job
from invpriors.files import netcdf
from invpriors.files.formats.cubes.opening import open_cube
from invpriors.files.formats.spectra import read_spectra
from invpriors.files.netcdf import variable
from invpriors.files.registry import fetch
from invpriors.progress import progress
from invpriors.studies.mixtures.unmixing.cubes import METHODS
from invpriors.studies.mixtures.unmixing.published import vca_endmembers
from invpriors.studies.mixtures.unmixing.simplex import fcls

SIDES, PIXEL = np.array([3, 2, 1, 0.5]), 0.7  # m
CROP = np.s_[19:61, 39:63]
TARGETS = ["bitumen", "red metal", "blue fabric", "red fabric", "green fabric"]
COUNTS = 1e4  # of the libraries, for a reflectance of 1
PLAIN = "plain FCLS"  # with VCA's endmembers, or with the library's as they are


def main(settings: job.Settings, output: Path) -> None:
    fetch("hysu/Full.hdr")
    with open_cube(fetch("hysu/Full.tif")) as opened:
        cube, wavelengths = opened.read().astype(float), opened.wavelengths
    assert wavelengths is not None
    groups = loadmat(fetch("hysu/masks.mat"))["targetsROI"]
    files = ("DLR_HySU_HS_library_ASCII.txt", "DLR_HySU_SVC_ASCII.txt")
    image, field = (
        np.array([own.mean(axis=0) for own in read_spectra(fetch(f"hysu/{name}"))[1].values()])
        / COUNTS
        for name in files
    )
    whole = np.s_[:, :]
    cases = {
        "whole, 12 materials": (whole, 12, None),
        "whole, no options": (whole, None, None),
        "whole, image's spectra": (whole, None, image),
        "crop, no options": (CROP, None, None),
        "crop, image's spectra": (CROP, None, image),
        "crop, field spectra": (CROP, None, field),
    }

    def targets(abundance: np.ndarray, endmembers: np.ndarray) -> np.ndarray:
        distances = np.linalg.norm(image[: len(TARGETS), None] - endmembers, axis=2)
        return abundance[..., linear_sum_assignment(distances)[1]]

    errors, counts = [], []
    maps: list[np.ndarray] = []
    for region, count, known in progress([*cases.values()], "unmixing"):
        results = [
            ip.unmix(cube[region], count, endmembers=known, wavelengths=wavelengths, method=method)
            for method in METHODS
        ]
        counts.append(results[0].sizes["material"])
        found = [targets(own["abundance"].data, own["endmember"].data) for own in results]
        plain = vca_endmembers(cube[region], counts[-1]) if known is None else known
        found.append(targets(fcls(cube[region], plain), plain))
        inside = groups[region][..., None] == 1 + np.arange(len(SIDES))
        areas = PIXEL**2 * np.einsum("myxk,yxs->msk", found, inside)
        errors.append(100 * np.abs(areas / SIDES[:, None] ** 2 - 1).mean(axis=2))
        maps.append(results[0]["abundance"].data if not maps else found[0])
    turned = ip.unmix(cube.swapaxes(0, 1)[::-1, ::-1], 12)["abundance"].data
    changed = np.sqrt(np.square(turned[::-1, ::-1].swapaxes(0, 1) - maps[0]).mean())
    colours = [np.abs(wavelengths - own).argmin() for own in (640, 550, 460)]
    numbers = {
        "error": variable("seed scene case method side", [[errors]], "area error", "%"),
        "count": variable("seed scene case", [[counts]], "materials"),
        "changed": variable("seed scene", [[changed]], "RMSE of the abundances"),
        "colours": variable("y x colour", cube[..., colours].astype("f4"), "reflectance"),
        "map": variable("y x target", maps[1], "abundance, with no options"),
    }
    labels = {"case": [*cases], "method": [*METHODS, PLAIN], "side": SIDES, "target": TARGETS}
    netcdf.write(xr.Dataset(numbers, labels), output, settings)


if __name__ == "__main__":
    job.run(main)
