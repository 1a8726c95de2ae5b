"""The reflectance of deep water, from what is dissolved and suspended in it."""

import numpy as np

# Pure water's absorption in 1/m, rounded, by wavelength in nm.
ABSORPTION = {
    400: 0.007, 450: 0.009, 500: 0.02, 550: 0.057, 600: 0.22, 650: 0.34, 700: 0.62, 750: 2.6,
    800: 2.1, 850: 4.3, 900: 6.8, 970: 48, 1070: 14, 1200: 125, 1300: 130, 1450: 3000, 1650: 560,
    1950: 12000, 2200: 1900, 2500: 8500,
}  # fmt: skip
FRESNEL = 0.02  # of the surface, which mirrors a share of the sky


def water_reflectance(
    wavelengths: np.ndarray, chlorophyll: float, dissolved: float, sediment: float, sky: float
) -> np.ndarray:
    """0.33 b / (a + b) below the surface, for the absorption a and the backscattering b.

    `chlorophyll` is in mg/m³, `dissolved` matter's absorption at 440 nm in 1/m, `sediment` in g/m³.
    """
    pure = np.exp(np.interp(wavelengths, list(ABSORPTION), np.log(list(ABSORPTION.values()))))
    blue, red = (
        np.exp(-(((wavelengths - at) / width) ** 2)) for at, width in ((440, 60), (675, 22))
    )
    absorbed = pure + chlorophyll * (0.03 * blue + 0.015 * red)
    absorbed += (dissolved + 0.04 * sediment) * np.exp(-0.014 * (wavelengths - 440))
    scattered = 0.0014 * (500 / wavelengths) ** 4.3 + 0.01 * sediment * (550 / wavelengths)
    return 0.54 * 0.33 * scattered / (absorbed + scattered) + sky * FRESNEL
