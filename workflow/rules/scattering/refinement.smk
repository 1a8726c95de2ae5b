# Physics in the loop: refinement, its flags, and the classical methods beside it.


use rule chained_job as train_refiner with:
    """The learned prior of refinement's Gauss-Newton rounds."""
    input:
        model=rules.calibrate_sensor.output,
        scenes=scene_shards("train"),
    output:
        f"{MODEL}/refiner.nc",
    pathvars:
        job="train_refiner/{recipe}-{variant}-{repeat}",
    resources:
        **on_device(scenes_mb("train")),
    params:
        **call("train_refiner.py", "device", of_recipe("refiner")),


use rule chained_job as train_detector with:
    """The detector of scenes that the prior cannot explain."""
    input:
        models=[*rules.calibrate_sensor.output, *rules.train_refiner.output],
        scenes=scene_shards("train"),
        held_out=scene_shards("validation"),
    output:
        f"{MODEL}/detector.nc",
    pathvars:
        job="train_detector/{recipe}-{variant}-{repeat}",
    resources:
        **on_device(scenes_mb("train") + SCATTERING["detector"]["outliers"] // 4),
    params:
        **call("train_detector.py", "device", "digits", of_recipe("detector", "layout")),


use rule scattering_experiment as score_refinement with:
    """What refinement gains, its deviations and its flags."""
    input:
        sentence=models("sentence"),
        objects=models("objects", "sensor"),
        refiners=models("objects", "refiner"),
        detectors=models("objects", "detector"),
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
        refiners=models("objects", "refiner"),
        scenes=scene_shards("test"),
    output:
        "<results>/scattering/told_priors.nc",
    pathvars:
        job="tell_priors",
    params:
        **call("tell_priors.py", "device", "told"),


use rule chained_job as compare_inversions with:
    """Classical, generative and semantic methods on the same scenes."""
    input:
        models=[models("sentence"), *(models("objects", stage) for stage in REFINING)],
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
        models=[f"{MODEL}/{stage}.nc" for stage in REFINING],
        scenes=scene_shards("audit") + scene_shards("test"),
    output:
        f"{MODEL}/sent-{{shard}}.nc",
    pathvars:
        job="send_refined/{recipe}-{variant}-{repeat}-{shard}",
    resources:
        **on_device(scenes_mb("audit", "test")),
    params:
        **call("send_refined.py", "device", lambda w: {"part": int(w.shard), "parts": AUDIT_PARTS}),
