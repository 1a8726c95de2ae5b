# The scattering study's data, and Zhang et al.'s three steps of training.


wildcard_constraints:
    recipe="|".join(map(re.escape, RECIPES)),


use rule chained_job as simulate_scenes with:
    """Random scenes and their scattered fields."""
    output:
        "<results>/scattering/scenes/{split}-{shard}.nc",
    pathvars:
        job="simulate_scenes/{split}-{shard}",
    resources:
        **on_device(scenes_mb("train")),
    params:
        **call("simulate_scenes.py", "device", "digits", *SIMULATION, shard_range),


use rule chained_job as embed_texts with:
    """The frozen text encoder's vector of every clause of `objects`."""
    output:
        "<results>/scattering/embeddings/{recipe}.nc",
    pathvars:
        job="embed_texts/{recipe}",
    resources:
        **on_device(2000),
    params:
        **call("embed_texts.py", recipe_encoder, study="scattering"),


use rule embed_texts as train_text_map with:
    """The map from the frozen text encoder's vector of any text to α₀."""
    input:
        sources=[CONFIG / "phrasebook.yaml", WORDINGS / "train.csv"],
    output:
        text_map("<results>/scattering/text_maps/{recipe}"),
    pathvars:
        job="train_text_map/{recipe}",
    params:
        **call("train_text_map.py", recipe_encoder, "text_map", study="scattering"),


use rule chained_job as train_network with:
    """Step 1: the encoder and the decoder under Eq. 2."""
    input:
        scenes=scene_shards("train"),
        embeddings=embeddings_for,
    output:
        f"{MODEL}/step1.nc",
    pathvars:
        job="train_network/{recipe}-{variant}-{repeat}",
    resources:
        **on_device(scenes_mb("train")),
    params:
        **call("train_network.py", of_network(*STEP1), study="scattering"),


use rule chained_job as train_discriminator with:
    """Step 2: the discriminator, on what the network makes of held-out scenes."""
    input:
        model=rules.train_network.output,
        held_out=scene_shards("discriminator"),
    output:
        f"{MODEL}/step2.nc",
    pathvars:
        job="train_discriminator/{recipe}-{variant}-{repeat}",
    resources:
        **on_device(scenes_mb("discriminator")),
    params:
        **call("train_discriminator.py", of_recipe("discriminator"), noise_only, study="scattering"),


use rule chained_job as fine_tune with:
    """Step 3: the network and the discriminator against each other."""
    input:
        models=[*rules.train_network.output, *rules.train_discriminator.output],
        scenes=scene_shards("train"),
        held_out=scene_shards("discriminator"),
    output:
        f"{MODEL}/step3.nc",
        f"{MODEL}/step3_discriminator.nc",
    pathvars:
        job="fine_tune/{recipe}-{variant}-{repeat}",
    resources:
        **on_device(scenes_mb("train", "discriminator")),
    params:
        **call("fine_tune.py", of_network(*STEP3), study="scattering"),


use rule torch_job as fine_tune_control with:
    """Step 3's extra training without the discriminator."""
    input:
        models=rules.train_network.output,
        scenes=scene_shards("train"),
        held_out=[],
    output:
        f"{MODEL}/control.nc",
    pathvars:
        job="fine_tune_control/{recipe}-{variant}-{repeat}",
    resources:
        **on_device(scenes_mb("train")),
    params:
        **call("fine_tune.py", of_network("fine_tuning.training"), study="scattering"),


use rule torch_job as train_judge with:
    """The classifier that says what a picture shows."""
    input:
        scenes=scene_shards("train"),
    output:
        "<results>/scattering/models/judge.nc",
    pathvars:
        job="train_judge",
    resources:
        **on_device(scenes_mb("train")),
    params:
        **call("train_judge.py", "device", "judge"),
