# Which kinds of scene the mixtures study has.

MIXTURES = SETTINGS["mixtures"]
UNMIXED = f"{RESULTS}/mixtures"
# Each kind of scene: its library, and its changes to the usual one.
KINDS = {
    "smooth": (MIXTURES["library"], {}),
    "rough": (MIXTURES["library"], {"roughness": 1}),
    "usgs": ("usgs", {}),
}
UNMIXING_SWEEPS = [f"mixtures/sweeps/{name}" for name in MIXTURES["sweeps"] if name != "scenes"]


def kind_settings(kind, *keys):
    library, changes = KINDS[kind]
    return pick(*keys, settings=MIXTURES) | {
        "library": library,
        "scene": MIXTURES["scene"] | changes,
    }


def own_library(kind):
    return [name for name in KINDS[kind][:1] if name not in ("earthlib", "usgs")]
