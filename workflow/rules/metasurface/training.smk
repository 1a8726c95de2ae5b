# The metasurface study's simulated recordings and models.


wildcard_constraints:
    mode="3d|4d",


use rule torch_job as record_scenes with:
    """Random scenes of people, as the matched filter sees their echoes."""
    input:
        own_captures("train"),
    output:
        "<results>/metasurface/{mode}/{split,train|discriminator}-{shard}.nc",
    pathvars:
        job="record_scenes/{mode}-{split}-{shard}",
    params:
        **call("record_scenes.py", *RECORDING, recording_shard),


use rule torch_job as train_locator with:
    """The network that finds people in the floor plan."""
    input:
        scenes=recordings("train"),
    output:
        "<results>/metasurface/{mode}/locator.nc",
    pathvars:
        job="train_locator/{mode}",
    resources:
        **on_device(recordings_mb("train")),
    params:
        **call("train_locator.py", "device", "camera", "locator"),


use rule chained_job as embed_people with:
    """The frozen text encoder's vector of every clause of `objects`."""
    output:
        "<results>/metasurface/embeddings.nc",
    pathvars:
        job="embed_people",
    resources:
        **on_device(2000),
    params:
        **call("embed_texts.py", "text_encoder", "people.names", study="metasurface"),


use rule embed_people as train_people_text_map with:
    """The map from the frozen text encoder's vector of any text to α₀."""
    input:
        sources=PEOPLE_WORDINGS / "phrasebook.yaml",
    output:
        text_map("<results>/metasurface"),
    pathvars:
        job="train_people_text_map",
    params:
        **call("train_text_map.py", "text_encoder", "text_map", "people.names", study="metasurface"),


use rule chained_job as train_pose_network with:
    """Step 1: the encoder and the decoder under Eq. 2."""
    input:
        scenes=recordings("train"),
        embeddings=lambda w: texts_for(w, "<results>/metasurface", *rules.embed_people.output),
    output:
        f"{POSE_MODEL}/step1.nc",
    pathvars:
        job="train_pose_network/{mode}-{variant}-{repeat}",
    resources:
        **on_device(recordings_mb("train"), minutes=120),
    params:
        **call("train_network.py", "people.names", of_variant(*STEP1), study="metasurface"),


use rule chained_job as train_pose_discriminator with:
    """Step 2: the discriminator, on what the network makes of held-out scenes."""
    input:
        model=rules.train_pose_network.output,
        held_out=recordings("discriminator"),
    output:
        f"{POSE_MODEL}/step2.nc",
    pathvars:
        job="train_pose_discriminator/{mode}-{variant}-{repeat}",
    resources:
        **on_device(recordings_mb("discriminator")),
    params:
        **call("train_discriminator.py", of_mode("discriminator"), NO_MIXTURE, study="metasurface"),


use rule chained_job as fine_tune_pose_network with:
    """Step 3: the network and the discriminator against each other."""
    input:
        models=before_fine_tuning(POSE_MODEL),
        scenes=recordings("train"),
        held_out=recordings("discriminator"),
    output:
        f"{POSE_MODEL}/step3.nc",
    pathvars:
        job="fine_tune_pose_network/{mode}-{variant}-{repeat}",
    resources:
        **on_device(recordings_mb("train", "discriminator")),
    params:
        **call("fine_tune.py", of_variant("loss", "mixture", *STEP3), study="metasurface"),


use rule torch_job as calibrate_poses with:
    """The captions' temperature, and the typical pose of each action."""
    input:
        model=rules.fine_tune_pose_network.output,
        held_out=recordings("discriminator"),
    output:
        f"{POSE_MODEL}/sensor.nc",
    pathvars:
        job="calibrate_poses/{mode}-{variant}-{repeat}",
    params:
        **call("calibrate_poses.py", "device"),
