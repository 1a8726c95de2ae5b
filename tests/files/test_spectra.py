"""Spectra as people and programs save them."""

import numpy as np
import pytest

from invpriors.errors import InputError
from invpriors.files.formats.spectra import read_spectra

EXPECTED = {"a": [[0.1, 0.3]], "b": [[0.2, 0.4]]}


def read(folder, text):
    (folder / "a.csv").write_bytes(text.encode())
    return read_spectra(folder / "a.csv")


def plain(spectra):
    return {name: own.round(6).tolist() for name, own in spectra.by_material.items()}


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffMy spectra;;\r\n\r\nWavelength;a;b\r\n400;0,1;0,2\r\n;;\r\n1500;0,3;0,4\r\n",
        "nm\ta\tb\t\n400\t1e-1\t.2\t\n1500\t0.3\t0.4\t",
        "nm,a,,b,note\n400,0.1,,0.2,checked\n1500,0.3,,0.4,\n",
        "# from the field\nname, 0.4, 1.5\na, 0.1, 0.3\nb, 0.2, 0.4\n",
        'a,b,wavelength_nm\n"0,1","0,2",400\n"0,3","0,4",1500\n',
        "# wavelength a b\n400 0.1 0.2\n# a gap\n1500  0.3 0.4\n",
        "wave,FWHM (nm),a,b\n400,8,0.1,0.2\n1500,9,0.3,0.4\n",
        "Wellenlänge;a;b\n400;10%;20%\n1.500;30,0%;40%\n",
        ",wavenumber,a,b\n0,25000,0.1,0.2\n1,6666.666666667,0.3,0.4\n",
        "wavelength,a,b\n(µm),-,-\n0.4,0.1,0.2\n1.5,0.3,0.4\n",
        "wavelength,a,b,Mean\n400,0.1,0.2,0.15\n1500,0.3,0.4,0.35\nTotal,0.4,0.6,0.5\nAt noon\n",
        "name,400 nm,1500 nm\na,0.1,0.3\nb,0.2,0.4\nTotal,0.3,0.7\n",
        "id,name,Class,lat,400,1500\n1,north,a,48.1,0.1,0.3\n2,south,b,48.2,0.2,0.4\n",
        "name,class,400,1500\nnorth,a,0.1,0.3\nsouth,b,0.2,0.4\nTotal,,0.3,0.7\n",
        'wavelength,a,b\n400,0.1,0.2\n"1,500",0.3,0.4\n',
        "ENVI ASCII Plot File [Mon]\nColumn 1: Wavelength\nColumn 2: a~~1\nColumn 3: b~~2\n"
        " 0.4 0.1 0.2\n 1.5 0.3 0.4\n",
    ],
)
def test_tables_as_people_save_them(tmp_path, text):
    spectra = read(tmp_path, text)
    assert spectra.wavelengths == pytest.approx([400, 1500]) and plain(spectra) == EXPECTED


@pytest.mark.parametrize("name", ["#1 soil", "index", "WL-2 (wetland)", "band", "nm 12"])
@pytest.mark.parametrize(
    "table",
    ["wavelength,{},b\n400,0.1,0.2\n500,0.3,0.4", "name,400,500\n{},0.1,0.3\nb,0.2,0.4"],
    ids=["columns", "rows"],
)
def test_a_material_keeps_its_odd_name(tmp_path, name, table):
    spectra = read(tmp_path, table.format(name))
    assert plain(spectra) == {name: EXPECTED["a"], "b": EXPECTED["b"]}
    assert spectra.wavelengths.tolist() == [400, 500]


def test_a_class_may_be_typed_in_several_ways(tmp_path):
    spectra = read(tmp_path, "nm,Soil,soil.,SOIL,b\n400,1,2,3,4\n500,5,6,7,8")
    assert {name: len(own) for name, own in spectra.by_material.items()} == {"Soil": 3, "b": 1}


def test_what_is_left_out_is_named(tmp_path):
    spectra = read(tmp_path, "nm,width,a,b\n400,8,0.1,0.2\n500,8,0.3,0.4\nSum,16,0.4,0.6")
    assert spectra.left_out == ["Sum", "width"]


@pytest.mark.parametrize("given", ["a.sli", "a.hdr"])
def test_an_envi_library_is_opened_by_either_name(tmp_path, given):
    np.array([[1000, 3000], [2000, 4000]], ">i2").tofile(tmp_path / "a.sli")
    (tmp_path / "a.hdr").write_text(
        "ENVI\nfile type = ENVI Spectral Library\nsamples = 2\nlines = 2\nbands = 1\n"
        "data type = 2\nbyte order = 1\nreflectance scale factor = 10000\n"
        "wavelength units = Micrometers\nwavelength = {0.4, 0.5}\nspectra names = {\n a, b}\n"
    )
    spectra = read_spectra(tmp_path / given)
    assert spectra.wavelengths.tolist() == [400, 500] and plain(spectra) == EXPECTED


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,2\n3,4\n5,6", "header"),
        ("nm,a,b\n1,2,x\n3,4,5", "'x' is not"),
        ("nm,a,,b\n400,0.1,0.5,0.2\n500,0.3,0.6,0.4", "spectrum 2 has no name"),
        ("name,400,500\na,0.1,0.3\n,0.5,0.6\nb,0.2,0.4", "spectrum 2 has no name"),
        ("wavelength,,500,600\na,0.1,0.3,0.2\nb,0.2,0.4,0.1", "cell 2 of the header is empty"),
        ('nm,a,b\n400,10,20\n"1,500",30,40', "thousands separator"),
        ('nm,"a,b\n' + "400,0.1,0.2\n" * 20_000, "never closed"),
        ("nm,a,b\n400,-1.23e34,0.2\n500,0.3,0.4", "'a' has no data"),
    ],
    ids=range(8),
)
def test_doubtful_tables_are_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)
