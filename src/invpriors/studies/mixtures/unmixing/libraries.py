"""Libraries of spectra: earthlib's with modelled water, the USGS's, and a user's CSV."""

from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from invpriors.files.formats.spectra import envi_spectra, read_spectra, usgs_spectra
from invpriors.files.registry import fetch

# A scene takes a library's first materials. earthlib has other names for two of its own.
EARTHLIB = ("vegetation", "soil", "water", "shingle", "litter", "paint", "sand", "char")
CLASSES = {"vegetation": "canopy", "shingle": "comp_shingle"}
USGS = (
    "Alunite",
    "Olivine",
    "Hematite",
    "Muscovite",
    "Jarosite",
    "Kaolinite",
    "Chlorite",
    "Almandine",
)
WATERS = 200
# Pure water's absorption in 1/m, rounded, by wavelength in nm.
ABSORPTION = {
    400: 0.007, 450: 0.009, 500: 0.02, 550: 0.057, 600: 0.22, 650: 0.34, 700: 0.62, 750: 2.6,
    800: 2.1, 850: 4.3, 900: 6.8, 970: 48, 1070: 14, 1200: 125, 1300: 130, 1450: 3000, 1650: 560,
    1950: 12000, 2200: 1900, 2500: 8500,
}  # fmt: skip
FRESNEL = 0.02  # of the surface, which mirrors a share of the sky


class Library(NamedTuple):
    """Spectra (spectrum, band) by material, at the `wavelengths` in nm."""

    wavelengths: np.ndarray
    spectra: dict[str, np.ndarray]


def read_library(name: str, split: str) -> Library:
    """Read `earthlib`, `usgs` or a CSV file: `all` spectra, or every second one of a split."""
    known = {"earthlib": _earthlib, "usgs": _usgs}
    wavelengths, spectra = known[name]() if name in known else read_spectra(Path(name))[:2]
    if split == "all":
        return Library(wavelengths, spectra)
    first = ("validation", "test").index(split)
    return Library(wavelengths, {key: own[first % len(own) :: 2] for key, own in spectra.items()})


def _earthlib() -> Library:
    folder = Path(str(distribution("earthlib").locate_file("earthlib/data")))
    _, values, wavelengths = envi_spectra(folder / "spectra.sli")  # importing it takes seconds
    assert wavelengths is not None
    classes = pd.read_csv(folder / "spectra.csv")["LEVEL_3"]
    spectra = {name: values[classes == CLASSES.get(name, name)] for name in EARTHLIB}
    low, high = np.log([[1, 0.1, 2, 0.2], [30, 1.5, 40, 0.6]])
    contents = np.exp(np.random.default_rng(0).uniform(low, high, (WATERS, 4)))
    spectra["water"] = np.array([water_reflectance(wavelengths, *each) for each in contents])
    return Library(wavelengths, spectra)


def _usgs() -> Library:
    names, values, wavelengths = usgs_spectra(fetch("hyperspectral/USGS_1995_Library.mat"))
    minerals = np.array([name.split()[0] for name in names])
    return Library(wavelengths, {name: values[minerals == name] for name in USGS})


def water_reflectance(
    wavelengths: np.ndarray, chlorophyll: float, dissolved: float, sediment: float, sky: float
) -> np.ndarray:
    """Deep water's reflectance: 0.33 b / (a + b) below the surface, for absorption a and scatter b.

    `chlorophyll` is in mg/m³, `dissolved` matter's absorption at 440 nm in 1/m, `sediment` in g/m³.
    """
    pure = np.exp(np.interp(wavelengths, list(ABSORPTION), np.log(list(ABSORPTION.values()))))
    blue = np.exp(-(((wavelengths - 440) / 60) ** 2))
    red = np.exp(-(((wavelengths - 675) / 22) ** 2))
    absorbed = pure + chlorophyll * (0.03 * blue + 0.015 * red)
    absorbed += (dissolved + 0.04 * sediment) * np.exp(-0.014 * (wavelengths - 440))
    scattered = 0.0014 * (500 / wavelengths) ** 4.3 + 0.01 * sediment * (550 / wavelengths)
    return 0.54 * 0.33 * scattered / (absorbed + scattered) + sky * FRESNEL
