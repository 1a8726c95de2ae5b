"""Outside data sets: where each file comes from, and its SHA-256."""

import os
from pathlib import Path

import pooch

from invpriors.errors import InputError

_GITHUB = "https://raw.githubusercontent.com"
_MARS = f"{_GITHUB}/SizheAn/MARS/dc902822f864ca0d5df90d559d53d3cd919d3c7c/synced_data/wooutlier"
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
    f"{_GITHUB}/Germano-Pansini/SpectralUnmixing-Project/71f58cdc3e80af4856aaf3cc57bfb2c9b11246ef/Dataset/HySpex/all_targets_hs/": {
        "hysu/All.hdr": "905944568eb0b3b897834d56069afe6d2f09d7fc1a2582637e52e8690e0218f1",
        "hysu/All.tif": "4fa29e6331ea523f2d58c8d36f06be9712eb477e6e8bab777f81c760317738c2",
    },
    f"{_GITHUB}/Germano-Pansini/SpectralUnmixing-Project/71f58cdc3e80af4856aaf3cc57bfb2c9b11246ef/Dataset/HySpex/all_targets_hs/TargetsROIs/": {
        "hysu/masks.mat": "9976e1a83c85fd89e2956707432d9c9e16f13bec7b929d8e5cc0773dfc9a995b",
    },
    f"{_GITHUB}/Germano-Pansini/SpectralUnmixing-Project/71f58cdc3e80af4856aaf3cc57bfb2c9b11246ef/Dataset/HySpex/full_hs/": {
        "hysu/Full.hdr": "875404b13dfda7e3b77b9448f8e860f73457e3c47302fb85f9d9cc53d2e71e56",
        "hysu/Full.tif": "37a49d9e21df46fc7ae41f53167de0c2aceed06e028c48239893e206f8c4ccf8",
    },
    f"{_GITHUB}/Germano-Pansini/SpectralUnmixing-Project/71f58cdc3e80af4856aaf3cc57bfb2c9b11246ef/Dataset/spectral_libraries/HySpex_library/": {
        "hysu/DLR_HySU_HS_library_ASCII.txt": "4b36521ee2ae002743f3c8a1d64f0eb1b00975bc66afd50c52f121580917794b",
    },
    f"{_GITHUB}/Germano-Pansini/SpectralUnmixing-Project/71f58cdc3e80af4856aaf3cc57bfb2c9b11246ef/Dataset/spectral_libraries/SVC_data/": {
        "hysu/DLR_HySU_SVC_ASCII.txt": "997d84bbb18dbfc51978b61de4c0d86095ba9331d1ded1697fc003e932e409f1",
    },
    f"{_MARS}/subject1/timesplit/": {
        "mars/subject1/kinect_data_test.csv": "f5c35fc3ff471867527469d563a0dc07f1b2c6f1d829c6a79455aac430ba89ca",
        "mars/subject1/kinect_data_validate.csv": "31286fefcf9d77e050929877157573fe789bd38e5164113af09f1ed9e7c894f2",
    },
    f"{_MARS}/subject1/": {
        "mars/subject1/radar_data1.mat": "be66cb86ed30a2c76bef96560a431f2e21dfa766efa2eada989946a626a1b2b3",
        "mars/subject1/radar_data10.mat": "8bac518774e91624746ba7de9ded1092a19e9a9f5efe7544a7d8004d4815db4e",
        "mars/subject1/radar_data2.mat": "f7aeb760709755bd81b57e3b45e313984265da1ebc5b6ed3008553caedf88cf6",
        "mars/subject1/radar_data3.mat": "9c1ac01b587418a1c28dbc6b373e59ce19f3dcfeb00d268503b6afff6891308f",
        "mars/subject1/radar_data4.mat": "9e7f9592c3c3a9334c48a9da7c0e6324c4ae7491ec5733848d599fd85660d951",
        "mars/subject1/radar_data5.mat": "e7d5b2a69db004598cc6861a7319d4e4ccafb49956c4927f645f9943af0a663a",
        "mars/subject1/radar_data6.mat": "ee37983115c062d1eb36d98a3c0569d99ede608ad4a593e4bcb7c1c018010e0b",
        "mars/subject1/radar_data7.mat": "20780113b780178c4f45a1707f51eae76d8e7a19cd38501f725de0ca8da45a2a",
        "mars/subject1/radar_data8.mat": "905a142d5ad74897d9622b8fedf3fccd0a1d0417631bebaca6ad7ae37c846dee",
        "mars/subject1/radar_data9.mat": "29581d29579320027852a44737fec071096fb7def6c6788b4d264960f2761219",
    },
    f"{_MARS}/subject2/timesplit/": {
        "mars/subject2/kinect_data_test.csv": "1e92ae2193c9614b3aedb52e4a47d4226c2151bdc7b22eafc0a8f143d1f82991",
        "mars/subject2/kinect_data_train.csv": "4ced9d949ff4320b6b53e658f90524847e4e6d3d5fc916f4dca945781050b054",
        "mars/subject2/kinect_data_validate.csv": "4d61a8d785732bdce7e1a340350ca7d5cca8da282c38c55603803b845138c2db",
    },
    f"{_MARS}/subject2/": {
        "mars/subject2/radar_data1.mat": "63efc1f950b3cc01c38d77c2be09ccdd6bcbc148b704270dbe352658542d66d2",
        "mars/subject2/radar_data10.mat": "ff90271445b0897f37960219545a2c15a9620da5d1504e0197fe3d2a6340e24f",
        "mars/subject2/radar_data2.mat": "c87d97d4cf923cd32bdeccd1cad4d6d73a46da2d0f3e4423c3bce66b03bd9954",
        "mars/subject2/radar_data3.mat": "18197f997523382b1469a1603c74047ce4a56856af57c0ca7eb76ede539f320c",
        "mars/subject2/radar_data4.mat": "66d15ec67432decff630a75ad1d229c5c4036fdc1cb49b94edb4cd2ecda35430",
        "mars/subject2/radar_data5.mat": "a8dc09e05932475e4784487403d8acbc5d8def5cd5985e587cf4f78f9bac8d38",
        "mars/subject2/radar_data6.mat": "cffbea93cfead15f1c46710dbd70f04085e80247702faf310bd9c752b56ea107",
        "mars/subject2/radar_data7.mat": "9645650bda0abfacbc73848d98930f2d2b1e6052886c2aff52ab26df62baec36",
        "mars/subject2/radar_data8.mat": "d6750e505c11642fe0ecacf6f9c74be763c27e49fb6577a86e690383d549e294",
        "mars/subject2/radar_data9.mat": "df460012aaeba4c487f2349e634f61325442a7b6a17ebe699c4f560e13740a95",
    },
    f"{_MARS}/subject3/timesplit/": {
        "mars/subject3/kinect_data_test.csv": "ca163caf516bd082827eb8d81f66a2d5c8e31ec0687a53595c61ae7a8a93d6ad",
        "mars/subject3/kinect_data_train.csv": "4ef9e860bc28aff318e68f26d8928e89a22c743fcf55182c64ba5f876e5bfacb",
        "mars/subject3/kinect_data_validate.csv": "4f8c95fa332598be915ac6d059e28e2fad3263933afea109b2e5f01cd0fc7699",
    },
    f"{_MARS}/subject3/": {
        "mars/subject3/radar_data1.mat": "1fea3e293f35301f8c34d274da6d5e2d160647a2291c4538ebb2c45644ad08b2",
        "mars/subject3/radar_data10.mat": "ff41cbe10e06268f400d4c6e2ae3dfbfe69502505a4ab8aa20bb6b9ac7629ce6",
        "mars/subject3/radar_data2.mat": "51aa05a60a56b96905789defd82f2b084bf9b07d0cdd993b8824d35c361d3ecb",
        "mars/subject3/radar_data3.mat": "71fc2070688889f5514dd556705a5b48a1b8ade631d7c3fcd4f0c511f8134c47",
        "mars/subject3/radar_data4.mat": "55b50aa7a773bcccddef94a6ac0152fa9c0fc72d604625f60e5c3b3de8e89e96",
        "mars/subject3/radar_data5.mat": "c9711b410af382da53d37b52b72dc6ca47f928c7ed7849c5a30b88361effc099",
        "mars/subject3/radar_data6.mat": "64ed91b096098b22434711a526e62aff771ee93bb92520959272e44c107261bd",
        "mars/subject3/radar_data7.mat": "a4e7a8e142dc806d906c9a117ff8ffad36c304ebe2e2b75ea184c084265fc7bb",
        "mars/subject3/radar_data8.mat": "f492761fe3ae2c8ce7f34b207e6ce1708ff7546bb309045037851092ee508e1a",
        "mars/subject3/radar_data9.mat": "eda6d9b6d0e4f829cdb7a9e7f68d3897dca75240056980a164bc9388e36fa965",
    },
    f"{_MARS}/subject4/timesplit/": {
        "mars/subject4/kinect_data_test.csv": "7f33eaa198e366c5c6da32a2495867532a9a2d56b900a6028b848ffd082a06da",
        "mars/subject4/kinect_data_train.csv": "7a6a41193dcf9c68083d61c227422ea43e74f9c2b495d530e39820de314e9baf",
        "mars/subject4/kinect_data_validate.csv": "faf20c2690a814b2963561f34f48f0e9ec10febb6e501f8475ee8160f09c1e78",
    },
    f"{_MARS}/subject4/": {
        "mars/subject4/radar_data1.mat": "52328e0665e7d3774daba51502f8be63885ce052eb6770aff53f5fa4fd6e1dbe",
        "mars/subject4/radar_data2.mat": "77e6d2bdfbbad4f368e9501849146da02b51ed6ba0049c6f41f0e247501125d9",
        "mars/subject4/radar_data3.mat": "6dbae7afcbb47f294d09c2afed5c5c54890b8dd29b32b6b853f156ce0bbba46d",
        "mars/subject4/radar_data4.mat": "109694ee594fa28a92bf132778646a10bcdab0ee719840a0392a67db7d2de711",
        "mars/subject4/radar_data5.mat": "13eb3f6b0da9e6a80bb2b538da305bccdd9b8b26a6cc14ecefbe254265ace2db",
        "mars/subject4/radar_data6.mat": "4b6464bf70e9624a9cc5d4dccf8ec680bf85bcbcab42ed2f3e41c1fd1b1e9fb4",
        "mars/subject4/radar_data7.mat": "fd6c5a4c67b9d240004b811ab8e515d0537654eba065b171c1e43b07200ddd6b",
        "mars/subject4/radar_data8.mat": "6b96c00424cf6b53372b598aec2525722a006f65ee0a59e2ae7b6e09ff243ee8",
        "mars/subject4/radar_data9.mat": "d35e128caca203d17d962f3f3eab78973ffba1a118ce1bc662de7f8784e960d3",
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
