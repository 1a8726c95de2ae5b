# The metasurface studies' simulated recordings and models: 3d takes one frame, and 4d a sequence.


wildcard_constraints:
    study="3d|4d",


rule record_scenes:
    """Random scenes of people, as the matched filter sees their echoes."""
    input:
        own_captures("train"),
    output:
        f"{PEOPLE}/{{study}}/{{split,train|discriminator}}-{{shard}}.nc",
    log:
        f"{LOGS}/record_scenes/{{study}}-{{split}}-{{shard}}.log",
    benchmark:
        f"{BENCHMARKS}/record_scenes/{{study}}-{{split}}-{{shard}}.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=POSE_MB,
        runtime=20,
        gpu=GPUS,
    params:
        **job("metasurface/record_scenes.py", *STAGE, settings=people_shard),
    shell:
        call("--split {wildcards.split} --output {output:q}")


rule train_locator:
    """The network that finds people in the floor plan."""
    input:
        sights("train"),
    output:
        f"{PEOPLE}/{{study}}/locator.nc",
    log:
        f"{LOGS}/train_locator/{{study}}.log",
    benchmark:
        f"{BENCHMARKS}/train_locator/{{study}}.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=sights_mb("train"),
        runtime=20,
        gpu=GPUS,
    params:
        **job("metasurface/train_locator.py", "device", "metasurface.camera", "metasurface.locator"),
    shell:
        call("--scenes {input:q} --output {output:q}")


use rule embed_texts as embed_people with:
    output:
        f"{PEOPLE}/embeddings.nc",
    log:
        f"{LOGS}/embed_people.log",
    benchmark:
        f"{BENCHMARKS}/embed_people.tsv"
    params:
        **semantic_job("embed_texts.py", "metasurface", "text_encoder", "metasurface.people.names"),


use rule train_network as train_poser with:
    input:
        scenes=sights("train"),
        embeddings=rules.embed_people.output,
    output:
        f"{POSER}/step1.nc",
    log:
        f"{LOGS}/train_poser/{{study}}-{{variant}}-{{repeat}}.log",
    benchmark:
        f"{BENCHMARKS}/train_poser/{{study}}-{{variant}}-{{repeat}}.tsv"
    resources:
        mem_mb=sights_mb("train"),
        runtime=120,
        gpu=GPUS,
    params:
        **semantic_job(
            "train_network.py",
            "metasurface",
            settings=lambda w: of_study(w, "names", "network", "loss", "mixture", "training"),
        ),


use rule train_discriminator as train_pose_discriminator with:
    input:
        model=rules.train_poser.output,
        held_out=sights("discriminator"),
    output:
        f"{POSER}/step2.nc",
    log:
        f"{LOGS}/train_pose_discriminator/{{study}}-{{variant}}-{{repeat}}.log",
    benchmark:
        f"{BENCHMARKS}/train_pose_discriminator/{{study}}-{{variant}}-{{repeat}}.tsv"
    resources:
        mem_mb=sights_mb("discriminator"),
        runtime=20,
        gpu=GPUS,
    params:
        **semantic_job(
            "train_discriminator.py",
            "metasurface",
            settings=lambda w: of_study(w, "discriminator") | {"mixture": {}},
        ),


use rule fine_tune as fine_tune_poser with:
    input:
        models=lambda w: expand(
            f"{POSER}/step{{step}}.nc", step=[1] if w.variant == "data" else [1, 2], **w
        ),
        scenes=sights("train"),
        held_out=sights("discriminator"),
    output:
        f"{POSER}/step3.nc",
    log:
        f"{LOGS}/fine_tune_poser/{{study}}-{{variant}}-{{repeat}}.log",
    benchmark:
        f"{BENCHMARKS}/fine_tune_poser/{{study}}-{{variant}}-{{repeat}}.tsv"
    resources:
        mem_mb=sights_mb("train", "discriminator"),
        runtime=20,
        gpu=GPUS,
    params:
        **semantic_job(
            "fine_tune.py",
            "metasurface",
            settings=lambda w: of_study(
                w,
                "loss",
                "mixture",
                "fine_tuning.training",
                "fine_tuning.adversarial",
                "discriminator.max_error",
            ),
        ),


rule calibrate_poses:
    """The captions' temperature, and the typical pose of each action."""
    input:
        model=rules.fine_tune_poser.output,
        held_out=sights("discriminator"),
    output:
        f"{POSER}/sensor.nc",
    log:
        f"{LOGS}/calibrate_poses/{{study}}-{{variant}}-{{repeat}}.log",
    benchmark:
        f"{BENCHMARKS}/calibrate_poses/{{study}}-{{variant}}-{{repeat}}.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=POSE_MB,
        runtime=10,
        gpu=GPUS,
    params:
        **job("metasurface/calibrate_poses.py", "device"),
    shell:
        call("--model {input.model:q} --held-out {input.held_out:q} --output {output:q}")


rule pose_models:
    """The trained models that `invpriors pose` uses, and echoes to try it on."""
    input:
        expand(
            f"{PEOPLE}/{{study}}/{{file}}.nc",
            study=["3d", "4d"],
            file=["locator", "objects/repeat0/sensor", "test_echoes"],
        ),
        f"{RESULTS}/language/people/interpreter.nc",
