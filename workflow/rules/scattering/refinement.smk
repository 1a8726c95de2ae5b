# Physics in the loop: refinement, its flags, and the classical methods beside it.


use rule chained_job as train_scene_prior with:
    """The prior of scenes, from images and captions alone."""
    input:
        scenes=scene_shards("train"),
    output:
        f"{MODEL}/prior.nc",
    pathvars:
        job="train_scene_prior/{recipe}-{variant}-{repeat}",
    resources:
        **on_device(scenes_mb("train"), minutes=180),
    params:
        **call("train_scene_prior.py", "device", of_recipe("scene_prior")),


use rule chained_job as calibrate_flags with:
    """What is usual, for the flag of scenes that the priors cannot explain."""
    input:
        models=[*rules.calibrate_sensor.output, *rules.train_scene_prior.output],
        scenes=scene_shards("validation"),
    output:
        f"{MODEL}/flags.nc",
    pathvars:
        job="calibrate_flags/{recipe}-{variant}-{repeat}",
    params:
        **call("calibrate_flags.py", "device", of_recipe("flag_calibration")),


use rule scattering_experiment as score_refinement with:
    """What refinement gains, its deviations and its flags."""
    input:
        sentence=models("sentence"),
        objects=models("objects", "sensor"),
        priors=models("objects", "prior"),
        flags=models("objects", "flags"),
        scenes=scene_shards("test"),
    output:
        "<results>/scattering/refinement.nc",
    pathvars:
        job="score_refinement",
    params:
        **call("score_refinement.py", "device", "digits", "layout", "refined_scenes", "flag_scenes"),


use rule scattering_experiment as tell_priors with:
    """What a true description gains under noise, and how often it is flagged."""
    input:
        objects=models("objects", "sensor"),
        priors=models("objects", "prior"),
        scenes=scene_shards("test"),
    output:
        "<results>/scattering/told_priors.nc",
    pathvars:
        job="tell_priors",
    params:
        **call("tell_priors.py", "device", "told"),


use rule scattering_experiment as sweep_antennas with:
    """One prior on rigs of few and many antennas, under noise, told the truth or not."""
    input:
        priors=models("objects", "prior"),
        scenes=scene_shards("test"),
    output:
        "<results>/scattering/antennas.nc",
    pathvars:
        job="sweep_antennas",
    params:
        **call("sweep_antennas.py", "device", "antennas"),


use rule chained_job as compare_inversions with:
    """Classical, generative and semantic methods on the same scenes."""
    input:
        models=[models("sentence"), *(models("objects", stage) for stage in REFINING[:2])],
        train=scene_shards("train"),
        scenes=[scene_shards(split)[0] for split in ("validation", "test")],
    output:
        "<results>/scattering/inversions.nc",
        "<results>/scattering/inversions.csv",
    pathvars:
        job="compare_inversions",
    resources:
        **on_device(2 * scenes_mb("train"), minutes=120),
    params:
        **call("compare_inversions.py", "device", "inversion"),


use rule torch_job as send_refined with:
    """What the sensor sends of the audit's scenes after refinement."""
    input:
        models=[f"{MODEL}/{stage}.nc" for stage in REFINING[:2]],
        scenes=scene_shards("audit") + scene_shards("test"),
    output:
        f"{MODEL}/sent-{{shard}}.nc",
    pathvars:
        job="send_refined/{recipe}-{variant}-{repeat}-{shard}",
    resources:
        **on_device(scenes_mb("audit", "test")),
    params:
        **call("send_refined.py", "device", lambda w: {"part": int(w.shard), "parts": AUDIT_PARTS}),
