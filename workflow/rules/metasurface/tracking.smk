# The tracker of `invpriors pose`, which follows any motion.


use rule torch_job as record_varied_scenes with:
    """People of any build in any motion, as the matched filter sees their echoes."""
    input:
        own_captures("train"),
    output:
        "<results>/metasurface/tracking/train-{shard}.nc",
    pathvars:
        job="record_varied_scenes/{shard}",
    params:
        **call("record_varied_scenes.py", *RECORDING, varied_shard),


use rule torch_job as train_varied_locator with:
    """The network that finds such people. Its file also holds the camera and the subjects."""
    input:
        scenes=VARIED,
    output:
        "<results>/metasurface/tracking/locator.nc",
    pathvars:
        job="train_varied_locator",
    resources:
        **on_device(VARIED_MB),
    params:
        **call("train_locator.py", *RECORDING, "4d.frames", VARIED_LOCATOR),


use rule chained_job as train_tracker with:
    """The network that gives their joints, actions and builds."""
    input:
        scenes=VARIED,
    output:
        "<results>/metasurface/tracking/tracker.nc",
    pathvars:
        job="train_tracker",
    resources:
        **on_device(VARIED_MB, minutes=120),
    params:
        **call("train_tracker.py", "device", "tracker.network", "tracker.training"),


TRACKER_FILES = {
    "locator": rules.train_varied_locator.output,
    "tracker": rules.train_tracker.output,
}


use rule torch_job as score_tracker with:
    """Joints, captions and concealments, on the study's test scenes and on free motion."""
    input:
        **TRACKER_FILES,
    output:
        "<results>/metasurface/tracking/scores.nc",
    pathvars:
        job="score_tracker",
    params:
        **call("score_tracker.py", "device", "4d.scenes.test"),


use rule torch_job as audit_tracker with:
    """What an eavesdropper learns of a concealed subject from the output of `invpriors pose`."""
    input:
        **TRACKER_FILES,
    output:
        "<results>/metasurface/tracking/leakage.nc",
    pathvars:
        job="audit_tracker",
    params:
        **call("audit_tracker.py", "device", "audit", "tracker.audit_scenes"),


use rule torch_job as score_captures with:
    """The tracker on real motion."""
    input:
        own_captures("test"),
        **TRACKER_FILES,
    output:
        "<results>/metasurface/captures.nc",
    pathvars:
        job="score_captures",
    params:
        **call("score_captures.py", "device", "captures.test", "captures.scenes"),
