# Which recordings and models the metasurface study makes, and the settings of each.
# The mode 3d takes one frame, and 4d a sequence.

METASURFACE = SETTINGS["metasurface"]
POSE_MODEL = "<results>/metasurface/{mode}/{variant}/repeat{repeat}"
RECORDING = ["device", "camera", "people", "frame_seconds", "skin_points", "snr_db"]
NO_MIXTURE = {"mixture": {}}  # training examples with no words and no added noise
WITH_WORDS = [variant for variant in METASURFACE["variants"] if variant != "data"]
POSE_SCORES = [f"metasurface/{mode}/test_scores" for mode in ("3d", "4d")]
POSE_AUDITS = [f"metasurface/{mode}/leakage" for mode in sorted(METASURFACE["audit"]["studies"])]
PATTERN_SWEEP = [
    f"metasurface/patterns/{kind}-{count}"
    for kind in ("focused", "random")
    for count in METASURFACE["sweeps"][kind]
]
CAMERA_SWEEPS = pick(METASURFACE["sweeps"], "scenes", "noise", "phase", "points")


def of_mode(*keys):
    """A mode's settings, its own before the shared ones, as a function of the wildcards."""
    return lambda w: pick(METASURFACE | METASURFACE[w.mode], *keys) | repeat_seed(w)


def of_variant(*keys):
    """`of_mode`, but for `sentence` with its own changes on top."""

    def settings(wildcards):
        own = METASURFACE["sentence"] if wildcards.variant == "sentence" else {}
        return merged(of_mode(*keys)(wildcards), {key: own[key] for key in keys if key in own})

    return settings


def split_size(wildcards):
    return {"scenes": METASURFACE[wildcards.mode]["scenes"][wildcards.split]}


def shard_size(mode):
    return max(METASURFACE["shard_frames"] // METASURFACE[mode]["frames"] // 100, 1) * 100


def recordings(split):
    """The shards of one split's recordings, as a function of the mode."""

    def shards(wildcards):
        mode = wildcards.mode
        starts = range(0, METASURFACE[mode]["scenes"][split], shard_size(mode))
        return [f"<results>/metasurface/{mode}/{split}-{shard}.nc" for shard in range(len(starts))]

    return shards


def recordings_mb(*splits, copies=1):
    """A frame of two close-ups takes 3 kB, twice while shards are joined, and 11 kB as floats."""

    def megabytes(wildcards):
        own = METASURFACE[wildcards.mode]
        return 1500 + copies * sum(own["scenes"][split] for split in splits) * own["frames"] // 150

    return megabytes


def recording_shard(wildcards):
    start = int(wildcards.shard) * shard_size(wildcards.mode)
    stop = min(start + shard_size(wildcards.mode), split_size(wildcards)["scenes"])
    chosen = of_mode("frames", "captures.train", "captures.share")(wildcards)
    return chosen | {"start": start, "stop": stop}


def own_captures(split):
    """The user's BVH files; the others come through the registry."""
    takes = METASURFACE["captures"][split]
    return [name for take in takes for name in take["files"] if name not in FILES]


def pose_networks(mode, variants=METASURFACE["variants"]):
    """The finished network of each variant and training seed."""
    return expand(f"{POSE_MODEL}/sensor.nc", mode=mode, variant=variants, repeat=REPEATS)


def pattern_settings(wildcards):
    """Those of a small model for a camera with other patterns."""
    patterns = {"pattern_kind": wildcards.kind, "patterns": int(wildcards.patterns)}
    keys = ("network", "loss", "locator", "3d.training", "sweeps.small", "sweeps.scenes")
    return pick(METASURFACE, *keys) | {"frames": 1, "camera": METASURFACE["camera"] | patterns}


TRACKER = METASURFACE["tracker"]
VARIED_STARTS = range(0, TRACKER["scenes"], shard_size("4d"))
VARIED = expand("<results>/metasurface/tracking/train-{n}.nc", n=range(len(VARIED_STARTS)))
VARIED_MB = 1500 + TRACKER["scenes"] * METASURFACE["4d"]["frames"] // 150
VARIED_LOCATOR = merged(
    pick(METASURFACE, "locator"), {"locator": {"training": {"steps": TRACKER["locator_steps"]}}}
)


def varied_shard(wildcards):
    start = VARIED_STARTS[int(wildcards.shard)]
    chosen = pick(METASURFACE, "4d.frames", "captures.train", "captures.share", "tracker.free")
    return chosen | {"start": start, "stop": min(start + VARIED_STARTS.step, TRACKER["scenes"])}
