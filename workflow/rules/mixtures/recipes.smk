# Which kinds of scene the mixtures study has.

MIXTURES = SETTINGS["mixtures"]
# Each kind of scene: its library, and its changes to the usual one.
SCENE_KINDS = {
    "smooth": (MIXTURES["library"], {}),
    "rough": (MIXTURES["library"], {"roughness": 1}),
    "realistic": (MIXTURES["library"], MIXTURES["realistic"]),
    "usgs": ("usgs", {}),
}
SWEPT = [name for name, own in MIXTURES["sweeps"].items() if isinstance(own, list) and own]


def kind_settings(kind, *keys):
    library, changes = SCENE_KINDS[kind]
    return pick(MIXTURES, *keys) | {"library": library, "scene": MIXTURES["scene"] | changes}


def tuning_settings(wildcards):
    """Realistic scenes have twice the materials, and get as few validation scenes as a sweep."""
    realistic = wildcards.kind == "realistic"
    return kind_settings(wildcards.kind, "sweeps.validation" if realistic else "validation")


def sweep_settings(wildcards):
    keys = ("scenes", "validation", wildcards.name)
    return kind_settings("smooth", *(f"sweeps.{key}" for key in keys))


def own_library(kind):
    """The user's file of spectra, if this kind of scene uses one."""
    library, _ = SCENE_KINDS[kind]
    return [] if library in ("earthlib", "usgs") else [library]
