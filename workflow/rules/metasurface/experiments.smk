# The experiments of the metasurface study.


use rule torch_job as find_people with:
    """Unseen scenes, with close-ups wherever the locator finds someone."""
    input:
        locator=rules.train_locator.output,
    output:
        sightings="<results>/metasurface/{mode}/{split,validation|test|audit}_sightings.nc",
        echoes="<results>/metasurface/{mode}/{split}_echoes.nc",
    pathvars:
        job="find_people/{mode}-{split}",
    resources:
        **on_device(recordings_mb("audit")),
    params:
        **call("find_people.py", *RECORDING, of_mode("frames"), split_size),


use rule torch_job as score_poses with:
    """Joints, pictures, captions and edits of every variant."""
    input:
        sightings=rules.find_people.output.sightings,
        models=pose_networks("{mode}"),
    output:
        "<results>/metasurface/{mode}/{split,validation|test}_scores.nc",
    pathvars:
        job="score_poses/{mode}-{split}",
    resources:
        **on_device(recordings_mb("test", copies=8)),
    params:
        **call("score_poses.py", *RECORDING, "variants", of_mode("frames")),


use rule torch_job as sweep_camera with:
    """Error against noise, phase errors of the atoms, and a finer skin."""
    input:
        locator="<results>/metasurface/3d/locator.nc",
        models=pose_networks("3d", ["objects"]),
    output:
        "<results>/metasurface/camera_sweeps.nc",
    pathvars:
        job="sweep_camera",
    params:
        **call("sweep_camera.py", *RECORDING, {"frames": 1, "sweeps": CAMERA_SWEEPS}),


use rule torch_job as sweep_patterns with:
    """A small model for a camera with other patterns."""
    input:
        embeddings=rules.embed_people.output,
    output:
        "<results>/metasurface/patterns/{kind}-{patterns}.nc",
    pathvars:
        job="sweep_patterns/{kind}-{patterns}",
    params:
        **call("sweep_patterns.py", *RECORDING, pattern_settings),


use rule torch_job as solve_sparse with:
    """The sparse linear reconstruction, beside the networks."""
    input:
        scores="<results>/metasurface/3d/test_scores.nc",
    output:
        "<results>/metasurface/sparse.nc",
    pathvars:
        job="solve_sparse",
    params:
        **call("solve_sparse.py", *RECORDING, "sparse", {"frames": 1}),


use rule torch_job as audit_people with:
    """What an eavesdropper learns of a concealed subject."""
    input:
        sightings=expand("<results>/metasurface/{{mode}}/{s}_sightings.nc", s=["audit", "test"]),
        models=pose_networks("{mode}", WITH_WORDS),
    output:
        "<results>/metasurface/{mode}/leakage.nc",
    pathvars:
        job="audit_people/{mode}",
    resources:
        **on_device(recordings_mb("audit", "test", copies=8)),
    params:
        **call("audit_people.py", "device", "audit", {"variants": WITH_WORDS}),


use rule cpu_job as try_commands with:
    """Unseen commands, given to the paper's method as they are and to ours through the interpreter."""
    input:
        wordings=PEOPLE_WORDINGS / "test.csv",
        phrasebook=PEOPLE_WORDINGS / "phrasebook.yaml",
        interpreter=rules.train_people_interpreter.output,
        models=[pose_networks("3d", [variant])[0] for variant in WITH_WORDS],
        sightings="<results>/metasurface/3d/test_sightings.nc",
    output:
        "<results>/metasurface/commands.nc",
    pathvars:
        job="try_commands",
    threads: THREADS
    params:
        **call("try_commands.py", *RECORDING, "text_map", {"frames": 1}),


use rule cpu_job as animations with:
    """Reconstructed sequences of one subject, and of two."""
    input:
        numbers="<results>/metasurface/4d/test_scores.nc",
    output:
        report(
            ["<results>/figures/one_subject.gif", "<results>/figures/two_subjects.gif"],
            caption="../../report/metasurface/animations.rst",
            category="Metasurface",
        ),
    pathvars:
        job="animations",
    params:
        **call("animate_people.py", "frame_seconds"),
