import hashlib
import json

import numpy as np
import pytest
import torch
import xarray as xr

from invpriors.errors import InputError
from invpriors.files import netcdf, registry
from invpriors.files.tensors import pack, unpack


def test_a_complex_array_opens_in_plain_xarray_with_its_provenance(tmp_path):
    dataset = xr.Dataset({"field": netcdf.variable("scene", [1 + 2j, 3 - 4j], "a field")})
    netcdf.write(dataset, tmp_path / "a.nc", {"seed": 3, "noise": None})
    opened = xr.load_dataset(tmp_path / "a.nc")
    assert opened["field"].dims == ("scene", "complex")
    assert opened["field"].to_numpy().tolist() == [[1, 2], [3, -4]]
    assert (opened.attrs["format_version"], opened.attrs["seed"]) == (1, 3)
    assert json.loads(opened.attrs["settings"]) == {"seed": 3, "noise": None}


def test_a_failed_write_keeps_the_old_file(tmp_path):
    path = tmp_path / "a.nc"
    path.write_text("old")
    with pytest.raises(ValueError):
        netcdf.write(xr.Dataset({"a": ("x", np.array([object(), 1]))}), path, {})
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_newer_format_is_refused(tmp_path):
    xr.Dataset(attrs={"invpriors_version": "9", "format_version": 2}).to_netcdf(tmp_path / "a.nc")
    with pytest.raises(InputError, match="Upgrade"):
        netcdf.read(tmp_path / "a.nc")


def test_tensors_survive_a_file(tmp_path):
    tensors = {
        "a": torch.rand(2, 3),
        "b": torch.tensor(4),
        "c": torch.zeros(0, 2),
        "d": torch.rand(1),
    }
    netcdf.write(pack(tensors), tmp_path / "a.nc", {})
    torch.testing.assert_close(unpack(netcdf.read(tmp_path / "a.nc")), tensors, rtol=0, atol=0)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("INVPRIORS_DATA", str(tmp_path))
    entry = ("https://example.org/a.bin", hashlib.sha256(b"data").hexdigest())
    monkeypatch.setitem(registry.FILES, "a.bin", entry)

    def offline(*arguments):
        raise ConnectionError

    monkeypatch.setattr(registry.pooch, "retrieve", offline)
    return tmp_path


def test_a_cached_file_needs_no_network_but_the_right_checksum(cache):
    (cache / "a.bin").write_bytes(b"data")
    assert registry.fetch("a.bin") == cache / "a.bin"
    (cache / "a.bin").write_bytes(b"dada")
    with pytest.raises(InputError, match="wrong checksum"):
        registry.fetch("a.bin")


def test_a_missing_file_says_where_to_get_it(cache):
    with pytest.raises(InputError, match=r"Get it from https://example\.org/a\.bin"):
        registry.fetch("a.bin")
