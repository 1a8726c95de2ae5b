# The model of the commands, its edits, and what they give away.


use rule scattering_experiment as calibrate_sensor with:
    """The finished network, calibrated for the commands."""
    input:
        model=rules.fine_tune.output[0],
        scenes=scene_shards("validation"),
    output:
        f"{MODEL}/sensor.nc",
    pathvars:
        job="calibrate_sensor/{recipe}-{variant}-{repeat}",
    priority: LONG_CHAIN
    params:
        **call("calibrate_sensor.py", "device", of_recipe("softening")),


use rule scattering_experiment as try_paraphrases with:
    """The paper's method under wordings that training never showed."""
    input:
        models=models("sentence"),
        scenes=scene_shards("test"),
        paraphrases=WORDINGS / "paraphrases.yaml",
        wordings=[WORDINGS / "test.csv", WORDINGS / "synonyms.csv"],
        judge=rules.train_judge.output,
    output:
        "<results>/scattering/paraphrases.nc",
    pathvars:
        job="try_paraphrases",
    params:
        **call("try_paraphrases.py", "device", "probe_scenes"),


use rule scattering_experiment as edit_objects with:
    """The commands' captions and edits."""
    input:
        models=models("objects", "sensor"),
        judge=rules.train_judge.output,
        scenes=scene_shards("test"),
    output:
        "<results>/scattering/object_edits.nc",
    pathvars:
        job="edit_objects",
    params:
        **call("edit_objects.py", "device", "edit_scenes"),


use rule torch_job as audit_leakage with:
    """What an eavesdropper recovers of a concealed object, with or without refinement."""
    input:
        sentence=models("sentence"),
        objects=models("objects", "sensor"),
        refined=lambda w: SENT_REFINED if w.audit == "refined_leakage" else [],
        weighted=lambda w: WEIGHTED if (w.audit, w.concealed) == ("leakage", "digit") else [],
        known=scene_shards("audit"),
        scenes=scene_shards("test"),
    output:
        "<results>/scattering/{audit,leakage|refined_leakage}_{concealed,digit|shape}.nc",
    pathvars:
        job="audit_leakage/{audit}-{concealed}",
    resources:
        **on_device(scenes_mb("audit", "test") + 600),
    params:
        **call("audit_leakage.py", "device", "audit"),
