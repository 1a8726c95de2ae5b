"""Problems that come as triplets."""

import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
import xarray as xr

from invpriors.errors import InputError
from invpriors.files.triplets import read_descriptions, read_triplets


@pytest.fixture(scope="module")
def recordings():
    """Bars of 9 × 14 pixels, in large units, under a complex random matrix."""
    random = np.random.default_rng(0)
    images, upright = np.zeros((400, 9, 14)), random.random(400) < 0.5
    for image, turned in zip(images, upright, strict=True):
        (image.T if turned else image)[random.integers(9)] = random.uniform(500, 1000)
    fields = 1e-9 * images.reshape(400, -1) @ random.normal(size=(126, 40))
    texts = np.where(upright, "An upright bar for $5", "a lying bar, <b>Süd</b>")
    return xr.Dataset(
        {
            "measurement": (("scene", "coil", "sample", "complex"), fields.reshape(400, 4, 5, 2)),
            "image": (("scene", "y", "x"), images, {"units": "Pa"}),
            "description": ("scene", texts),
        }
    )


def read(dataset, folder):
    dataset.to_netcdf(folder / "mine.nc")
    return read_triplets(folder / "mine.nc")


def test_order_of_dimensions_bytes_and_letter_case_do_not_matter(recordings, tmp_path):
    typed = np.char.encode(
        [f" {t.upper()}. " for t in recordings["description"].to_numpy()], "utf-8"
    )
    clean = read(recordings, tmp_path)
    other = read(recordings.assign(description=("scene", typed)).transpose(), tmp_path)
    assert (clean.measurements == other.measurements).all() and (clean.images == other.images).all()
    assert (clean.descriptions == other.descriptions).all()
    assert (clean.descriptions == read_descriptions(tmp_path / "mine.nc")).all()


def test_repeated_recordings_of_an_image_stay_in_one_split(recordings, tmp_path):
    parts = read(xr.concat([recordings] * 2, "scene"), tmp_path).split(0).values()
    assert sum(map(len, parts)) == 800
    assert sum(len({image.tobytes() for image in part.images}) for part in parts) == 400


@pytest.mark.parametrize(
    ("spoiled", "message"),
    [
        (lambda d: d.drop_vars("description"), "no variable 'description'"),
        (lambda d: d.assign(description=d["scene"] * 1), "must be text"),
        (lambda d: d.assign(image=d["image"].where(d["scene"] != 7)), "infinite in scene 7"),
        (lambda d: d.isel(scene=slice(50)), "training needs 100"),
        (lambda d: d.isel(x=np.zeros(300, int)), "the limit is 256"),
        (lambda d: d.rename(x="column"), "has the dimensions"),
    ],
)
def test_unusable_triplets_are_refused(spoiled, message, recordings, tmp_path):
    with pytest.raises(InputError, match=message):
        read(spoiled(recordings), tmp_path).split(0)


def test_importing_the_package_loads_no_torch():
    code = "import sys, invpriors.studies.triplets; sys.exit('torch' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_setting_puts_the_users_triplets_in_place_of_the_simulations(recordings, checkout):
    texts = recordings["description"].to_numpy().tolist()
    texts[::10] = [f"{text}, take {number}" for number, text in enumerate(texts[::10])]
    recordings.assign(description=("scene", texts)).to_netcdf(checkout.folder / "my data.nc")
    checkout.snakemake(config=["triplets={file: my data.nc, training: {steps: 150}}"])
    claims = pd.read_csv(checkout.results / "claims.csv", index_col="id")
    assert set(claims["figure"]) == {"triplet_sweep"}
    assert claims.loc["triplets-reconstructed", "high"] < 0.5
    folder = checkout.results / "triplets"
    captions = xr.load_dataset(folder / "models/sentence/repeat0/step3.nc")["texts"].to_numpy()
    unseen = {text for text in read_descriptions(folder / "test.nc") if "take" in text}
    assert unseen and not unseen & set(captions)
