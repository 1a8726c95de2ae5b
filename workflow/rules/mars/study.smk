# Zhang et al.'s method on MARS, a public data set of a real millimetre-wave radar.


include: "recipes.smk"


use rule cpu_job as prepare_mars with:
    """One of the data set's own splits."""
    output:
        "<results>/mars/{part,train|validate|test}.nc",
    pathvars:
        job="prepare_mars/{part}",
    params:
        **call("prepare_mars.py"),


use rule torch_job as train_mars_text_map with:
    """The map from the frozen text encoder's vector of any text to α₀."""
    input:
        sources=[],
    output:
        text_map("<results>/mars"),
    pathvars:
        job="train_mars_text_map",
    params:
        **call("train_text_map.py", "text_encoder", "text_map", study="mars"),


use rule torch_job as train_on_mars with:
    """Step 1: the encoder and the decoder under Eq. 2."""
    input:
        scenes=MARS_PARTS[:1],
        embeddings=text_map("<results>/mars"),
    output:
        f"{MARS_MODEL}/step1.nc",
    pathvars:
        job="train_on_mars/{setup}-{variant}",
    params:
        **call("train_network.py", *STEP1, mars_setup, study="mars"),


use rule torch_job as discriminate_mars with:
    """Step 2: the discriminator, on what the network makes of the validation part."""
    input:
        model=rules.train_on_mars.output,
        held_out=MARS_PARTS[1:2],
    output:
        f"{MARS_MODEL}/step2.nc",
    pathvars:
        job="discriminate_mars/{setup}-{variant}",
    params:
        **call("train_discriminator.py", "discriminator", {"mixture": {}}, study="mars"),


use rule torch_job as fine_tune_on_mars with:
    """Step 3: the network and the discriminator against each other."""
    input:
        models=before_fine_tuning(MARS_MODEL),
        scenes=MARS_PARTS[:1],
        held_out=MARS_PARTS[1:2],
    output:
        f"{MARS_MODEL}/step3.nc",
    pathvars:
        job="fine_tune_on_mars/{setup}-{variant}",
    params:
        **call("fine_tune.py", "loss", "mixture", *STEP3, study="mars"),


use rule torch_job as score_mars with:
    """Skeletons, captions, edits and the leakage audit."""
    input:
        splits=MARS_PARTS,
        models=expand(f"{MARS_MODEL}/step3.nc", setup=MARS_SETUPS, variant="sentence"),
    output:
        "<results>/mars/scores.nc",
    pathvars:
        job="score_mars",
    params:
        **call("score_mars.py", "device", "audit"),


add_figures("mars", target="measured", mars=["mars/scores"])
