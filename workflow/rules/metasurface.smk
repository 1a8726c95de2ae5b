# The experiments of the metasurface studies.


rule find_people:
    """Unseen scenes, with close-ups wherever the locator finds someone."""
    input:
        rules.train_locator.output,
    output:
        sightings=f"{PEOPLE}/{{study}}/{{split,validation|test|audit}}_sightings.nc",
        echoes=f"{PEOPLE}/{{study}}/{{split}}_echoes.nc",
    log:
        f"{LOGS}/find_people/{{study}}-{{split}}.log",
    benchmark:
        f"{BENCHMARKS}/find_people/{{study}}-{{split}}.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=sights_mb("audit"),
        runtime=20,
        gpu=GPUS,
    params:
        **job(
            "metasurface/find_people.py",
            *STAGE,
            settings=lambda w: of_study(w, "frames")
            | {"scenes": CAMERA[w.study]["scenes"][w.split]},
        ),
    shell:
        call("--split {wildcards.split} --locator {input:q} --outputs {output:q}")


rule score_poses:
    """Joints, pictures, captions and edits of every variant."""
    input:
        sightings=rules.find_people.output.sightings,
        models=lambda w: posers(w.study),
    output:
        f"{PEOPLE}/{{study}}/{{split,validation|test}}_scores.nc",
    log:
        f"{LOGS}/score_poses/{{study}}-{{split}}.log",
    benchmark:
        f"{BENCHMARKS}/score_poses/{{study}}-{{split}}.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=sights_mb(*["test"] * 8),
        runtime=20,
        gpu=GPUS,
    params:
        **job(
            "metasurface/score_poses.py",
            *STAGE,
            "metasurface.variants",
            settings=lambda w: of_study(w, "frames"),
        ),
    shell:
        call("--sightings {input.sightings:q} --models {input.models:q} --output {output:q}")


rule sweep_camera:
    """Error against noise, phase errors of the atoms, and a finer skin."""
    input:
        locator=f"{PEOPLE}/3d/locator.nc",
        models=posers("3d", ["objects"]),
    output:
        f"{PEOPLE}/camera_sweeps.nc",
    log:
        f"{LOGS}/sweep_camera.log",
    benchmark:
        f"{BENCHMARKS}/sweep_camera.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=POSE_MB,
        runtime=20,
        gpu=GPUS,
    params:
        **job(
            "metasurface/sweep_camera.py",
            *STAGE,
            settings=lambda w: STILL
            | {"sweeps": pick("scenes", "noise", "phase", "points", settings=CAMERA["sweeps"])},
        ),
    shell:
        call("--locator {input.locator:q} --models {input.models:q} --output {output:q}")


rule sweep_patterns:
    """A small model for a camera with other patterns."""
    input:
        rules.embed_people.output,
    output:
        f"{PEOPLE}/patterns/{{kind}}-{{patterns}}.nc",
    log:
        f"{LOGS}/sweep_patterns/{{kind}}-{{patterns}}.log",
    benchmark:
        f"{BENCHMARKS}/sweep_patterns/{{kind}}-{{patterns}}.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=POSE_MB,
        runtime=20,
        gpu=GPUS,
    params:
        **job("metasurface/sweep_patterns.py", *STAGE, settings=other_patterns),
    shell:
        call("--embeddings {input:q} --output {output:q}")


rule solve_sparse:
    """The sparse linear reconstruction, beside the networks."""
    input:
        f"{PEOPLE}/3d/test_scores.nc",
    output:
        f"{PEOPLE}/sparse.nc",
    log:
        f"{LOGS}/solve_sparse.log",
    benchmark:
        f"{BENCHMARKS}/solve_sparse.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=POSE_MB,
        runtime=20,
        gpu=GPUS,
    params:
        **job("metasurface/solve_sparse.py", *STAGE, "metasurface.sparse", settings=lambda w: STILL),
    shell:
        call("--scores {input:q} --output {output:q}")


rule audit_people:
    """What an eavesdropper learns of a concealed subject."""
    input:
        sightings=[f"{PEOPLE}/{{study}}/{split}_sightings.nc" for split in ("audit", "test")],
        models=lambda w: posers(w.study, WITH_WORDS),
    output:
        f"{PEOPLE}/{{study}}/leakage.nc",
    log:
        f"{LOGS}/audit_people/{{study}}.log",
    benchmark:
        f"{BENCHMARKS}/audit_people/{{study}}.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=sights_mb(*["audit", "test"] * 8),
        runtime=20,
        gpu=GPUS,
    params:
        **job(
            "metasurface/audit_people.py",
            "device",
            "metasurface.audit",
            settings=lambda w: {"variants": WITH_WORDS},
        ),
    shell:
        call("--sightings {input.sightings:q} --models {input.models:q} --output {output:q}")


rule try_commands:
    """Unseen commands, read by their sentence vector and by the interpreter."""
    input:
        wordings=CONFIG / "people/test.csv",
        interpreter=f"{RESULTS}/language/people/interpreter.nc",
        model=posers("3d", ["objects"])[0],
        sightings=f"{PEOPLE}/3d/test_sightings.nc",
    output:
        f"{PEOPLE}/commands.nc",
    log:
        f"{LOGS}/try_commands.log",
    benchmark:
        f"{BENCHMARKS}/try_commands.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=POSE_MB,
        runtime=10,
    params:
        **job("metasurface/try_commands.py", "metasurface.people.girths"),
    shell:
        call(
            "--wordings {input.wordings:q} --interpreter {input.interpreter:q} "
            "--model {input.model:q} --sightings {input.sightings:q} --output {output:q}"
        )


rule score_captures:
    """The 4D model on real motion."""
    input:
        locator=f"{PEOPLE}/4d/locator.nc",
        models=posers("4d", ["objects"]),
        captures=own_captures("test"),
    output:
        f"{PEOPLE}/captures.nc",
    log:
        f"{LOGS}/score_captures.log",
    benchmark:
        f"{BENCHMARKS}/score_captures.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=POSE_MB,
        runtime=20,
        gpu=GPUS,
    params:
        **job(
            "metasurface/score_captures.py",
            *STAGE,
            "metasurface.4d.frames",
            "metasurface.captures.test",
            "metasurface.captures.scenes",
        ),
    shell:
        call("--locator {input.locator:q} --models {input.models:q} --output {output:q}")


rule animations:
    """Reconstructed sequences of one subject, and of two."""
    input:
        f"{PEOPLE}/4d/test_scores.nc",
    output:
        report(
            [f"{FIGURES}/{name}.gif" for name in ("one_subject", "two_subjects")],
            caption="../report/animations.rst",
            category="Metasurface",
        ),
    log:
        f"{LOGS}/animations.log",
    benchmark:
        f"{BENCHMARKS}/animations.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=600,
        runtime=5,
    params:
        **job("metasurface/animate_people.py", "metasurface.frame_seconds"),
    shell:
        call("--numbers {input:q} --outputs {output:q}")
