"""Outside data sets: where each file comes from, and its SHA-256."""

import os
from pathlib import Path

import pooch

from invpriors.errors import InputError

_GITHUB = "https://raw.githubusercontent.com"
# The start of an address, and the checksums of the files whose base names complete it.
_SOURCES = {
    "https://ossci-datasets.s3.amazonaws.com/mnist/": {
        "mnist/train-images-idx3-ubyte.gz": "440fcabf73cc546fa21475e81ea370265605f56be210a4024d2ca8f203523609",
        "mnist/train-labels-idx1-ubyte.gz": "3552534a0a558bbed6aed32b30c495cca23d567ec52cac8be1a0730e8010255c",
        "mnist/t10k-images-idx3-ubyte.gz": "8d422c7b0a1c1c79245a5bcf07fe86e33eeafee792b84584aec276f5a2dbc4e6",
        "mnist/t10k-labels-idx1-ubyte.gz": "f7ae60f92e00ec6debd23a6088c31dbd2371eca3ffa0defaefb259924204aec6",
    },
    f"{_GITHUB}/TUDsun/CC-CSI/73a64e163da34e63fa33f8abe196b9004f45d342/FresnelData/The_first_opus/": {
        "fresnel/dielTM_dec8f.txt": "e5c56f595f28e674fe93793587dc4c53af0b5c4ee2571043d61f88e6218f0acd",
        "fresnel/dielTM_dec4f.txt": "c5dee729b1a93eda41237bc49156845d02469417c5d00336e06aadbfaa357de0",
        "fresnel/rectTM_cent.txt": "a51547202c197b1319a75f9b424b98022a06334bf0bf4ef0ee52c3d0285ad1dd",
    },
    f"{_GITHUB}/TUDsun/CC-CSI/73a64e163da34e63fa33f8abe196b9004f45d342/FresnelData/The_second_opus/": {
        "fresnel/FoamDielExtTE.txt": "9b9c997fbc59a66e2b82bbb278af58e338d7cce056e28b615035750e6787b535"
    },
    f"{_GITHUB}/cyclinghiter/InverseScattering/86eedf99625751e9eaed6ca390ba44953cd54360/EM_data/": {
        "fresnel/FoamDielExtTM.exp": "ae562d23f69efe50fe48864c75c672616a416a1f51f9dd10d38a631346767e4a",
        "fresnel/FoamDielIntTM.exp": "ec709887e149c2bedc2afbccae41bdefe46feb39e6ca37a041aa79212541a46d",
    },
    f"{_GITHUB}/gaetanosettembre/data_unmixing/29774c39f00d385b1d7898a8b1f26b3710aa036b/Datasets/Samson/": {
        "hyperspectral/Samson.mat": "1ebacaf7cd32bfc31c0ee3fd56c63a7f29a434893a8b45705fb59cd8a0c8beb6",
        "hyperspectral/Samson_GT.mat": "ce768182ce5292390180f827ff5769112cf3d299f4e64ab43e950a310b7ec9fa",
    },
    f"{_GITHUB}/gaetanosettembre/data_unmixing/29774c39f00d385b1d7898a8b1f26b3710aa036b/Datasets/Jasper/": {
        "hyperspectral/jasperRidge2_R198.mat": "0e4118a6452f6044978a8ca3762fb0f791115467904936d463c4e111e56e682e",
        "hyperspectral/Jasper_GT.mat": "92f5697b43705802b904fd13ba99b6ce65a3d203682864abc3fbec922beec374",
    },
    f"{_GITHUB}/ricardoborsoi/MUA_SparseUnmixing/089f5d61162807a5304759e293b132ed9d0d6ab4/": {
        "hyperspectral/USGS_1995_Library.mat": "fe2be84e4da2abf6ab00091b36f30a1a8dd247d18a78146f61235c8b5229da63"
    },
    f"{_GITHUB}/franciscovalentecastro/Mocap-Data-Utilities/25b6ae2cbfe89949b40a3127b74aee6aa0905dfb/sample-mocap-data/02/": {
        "mocap/02_01.bvh": "b2558c5701c98f3382ae242860eebcecfce817fa53ca879bfea753a36390d2bc",
        "mocap/02_06.bvh": "76cdecad10d185984c4dd6197649da41c01ae22f64c5364b9186021d00f7dabe",
    },
    f"{_GITHUB}/franciscovalentecastro/Mocap-Data-Utilities/25b6ae2cbfe89949b40a3127b74aee6aa0905dfb/sample-mocap-data/Walking/BVH/": {
        "mocap/07_01.bvh": "f8d82ea6ed1aab0cb7d9ee680f476b65471e2322e1da84add8a8527a2cb0b9a2",
        "mocap/35_01.bvh": "91d947f840845d00054dd331cb7e5c6a0195ee56406dc43273dbdc26467bc066",
    },
    f"{_GITHUB}/jeroenvanboxtel/BioMotionToolbox/55d548765b673d50a1a12fd82797618a63257585/BioMotionToolboxDemos/actions/": {
        "mocap/18_01.bvh": "08a783b18cb63314cefe5ea1d953377d0f02de718de4148067a8febd756bdabf",
        "mocap/19_01.bvh": "24770906878edfc86d17417360fa9e22edbf2aa1bc926f19dde1848f0c130304",
    },
    f"{_GITHUB}/gazebosim/gz-common/f4a6dbd1f30b0a3b0c11b067a4e3596384944d8a/test/data/cmu-": {
        "mocap/13_26.bvh": "73ac49cfdb65ac0c85a4a931c2c408720ec7e125f2753a68d64e5f0322c3cab4"
    },
    f"{_GITHUB}/lawrennd/mocap/7e192332050e0be6ccc5d45c3fb762b6f5da8fac/python/files/": {
        "mocap/10_03.bvh": "295a5051780b7d9837d83e2dc270c2a42aa957e712b1c8633fd4cdd75805d43e"
    },
}
FILES = {
    name: (start + Path(name).name, checksum)
    for start, checksums in _SOURCES.items()
    for name, checksum in checksums.items()
}


def fetch(name: str) -> Path:
    """The checked file `name` in the folder INVPRIORS_DATA, downloaded if it is not there."""
    url, checksum = FILES[name]
    path = Path(os.environ.get("INVPRIORS_DATA") or pooch.os_cache("invpriors")).expanduser() / name
    if not path.exists():
        try:
            pooch.retrieve(url, checksum, path.name, path.parent)
        except (OSError, ValueError) as error:
            raise InputError(
                f"{path} is missing, and could not be downloaded ({type(error).__name__}).\n"
                f"Get it from {url}, or set INVPRIORS_DATA to a folder that holds {name}."
            ) from error
    elif pooch.file_hash(path) != checksum:
        raise InputError(f"{path} has the wrong checksum. Remove it, or replace it with {url}.")
    return path
