# Which recordings and models the metasurface studies make, and the settings of each.

CAMERA = SETTINGS["metasurface"]
PEOPLE = f"{RESULTS}/metasurface"
POSER = f"{PEOPLE}/{{study}}/{{variant}}/repeat{{repeat}}"
STAGE = [
    "device",
    *(f"metasurface.{key}" for key in "camera people frame_seconds skin_points snr_db".split()),
]
POSE_MB = 1500


def of_study(wildcards, *keys):
    """The settings of one study: its own before the shared ones, and a repeat's seed."""
    own = CAMERA | CAMERA[wildcards.study] | {"names": CAMERA["people"]["names"]}
    return pick(*keys, settings=own) | {"seed": SETTINGS["seed"] + int(wildcards.get("repeat", 0))}


def shard_size(study):
    return max(CAMERA["shard_frames"] // CAMERA[study]["frames"] // 100, 1) * 100


def sights(split):
    def shards(wildcards):
        starts = range(0, CAMERA[wildcards.study]["scenes"][split], shard_size(wildcards.study))
        return [f"{PEOPLE}/{wildcards.study}/{split}-{shard}.nc" for shard in range(len(starts))]

    return shards


def sights_mb(*splits):
    """A frame of two close-ups takes 3 kB, twice while shards are joined, and 11 kB as floats."""

    def megabytes(wildcards):
        study = CAMERA[wildcards.study]
        return POSE_MB + sum(study["scenes"][split] for split in splits) * study["frames"] // 150

    return megabytes


def people_shard(wildcards):
    start, total = (
        int(wildcards.shard) * shard_size(wildcards.study),
        CAMERA[wildcards.study]["scenes"],
    )
    stop = min(start + shard_size(wildcards.study), total[wildcards.split])
    return of_study(wildcards, "frames", "captures.train", "captures.share") | {
        "start": start,
        "stop": stop,
    }


def own_captures(split):
    """The user's BVH files; the others come through the registry."""
    return [
        name for take in CAMERA["captures"][split] for name in take["files"] if name not in FILES
    ]


def posers(study, variants=CAMERA["variants"]):
    return expand(
        f"{POSER}/sensor.nc", study=study, variant=variants, repeat=range(SETTINGS["seeds"])
    )


STILL = {"frames": 1}
PATTERN_SWEEP = [
    f"metasurface/patterns/{kind}-{count}"
    for kind in ("focused", "random")
    for count in CAMERA["sweeps"][kind]
]
POSE_SCORES = [f"metasurface/{study}/test_scores" for study in ("3d", "4d")]
WITH_WORDS = [variant for variant in CAMERA["variants"] if variant != "data"]


def other_patterns(wildcards):
    camera = CAMERA["camera"] | {
        "pattern_kind": wildcards.kind,
        "patterns": int(wildcards.patterns),
    }
    keys = ("network", "loss", "locator", "3d.training", "sweeps.small", "sweeps.scenes")
    return pick(*keys, settings=CAMERA) | STILL | {"camera": camera}
