# Which networks the study of MARS trains.

MARS = SETTINGS["mars"]
MARS_MODEL = "<results>/mars/{setup}/{variant}"
# Each network's frames, and the subject whom its training leaves out.
MARS_SETUPS = {"frame": (1, None), "frames": (MARS["frames"], None)}
MARS_SETUPS |= {f"without{n + 1}": (MARS["frames"], n) for n in range(4)}
MARS_PARTS = expand("<results>/mars/{part}.nc", part=["train", "validate", "test"])


def mars_setup(wildcards):
    frames, left_out = MARS_SETUPS[wildcards.setup]
    steps = MARS["training"]["steps"] if left_out is None else MARS["left_out_steps"]
    return {"frames": frames, "left_out": left_out, "training": MARS["training"] | {"steps": steps}}
