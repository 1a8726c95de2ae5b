# Zhang et al.'s three steps of training and a sweep, for any problem that comes as triplets.


include: "recipes.smk"


wildcard_constraints:
    problem="|".join(["triplets", *PROBLEMS]),


use rule cpu_job as split_triplets with:
    """The user's own triplets, checked and split."""
    input:
        source=users_triplets,
    output:
        splits("triplets"),
    pathvars:
        job="split_triplets",
    threads: THREADS
    resources:
        mem_mb=triplets_mb,
        runtime=20,
    params:
        **call("split_triplets.py"),


use rule chained_job as triplets_training with:
    """Template: a step of training on triplets."""
    resources:
        **on_device(triplets_mb),


use rule triplets_training as embed_descriptions with:
    """The map from the frozen text encoder's vector of any text to α₀."""
    input:
        sources=splits("{problem}"),
    output:
        text_map("<results>/{problem}"),
    pathvars:
        job="embed_descriptions/{problem}",
    params:
        **call(
            "train_text_map.py",
            "text_encoder",
            of_problem("network", "text_map"),
            study="triplets",
        ),


use rule triplets_training as train_on_triplets with:
    """Step 1: the encoder and the decoder under Eq. 2."""
    input:
        scenes="<results>/{problem}/train.nc",
        embeddings=lambda w: texts_for(w, "<results>/{problem}"),
    output:
        f"{PROBLEM_MODEL}/step1.nc",
    pathvars:
        job="train_on_triplets/{problem}-{variant}-{repeat}",
    params:
        **call("train_network.py", of_problem(*STEP1), study="triplets"),


use rule triplets_training as discriminate_triplets with:
    """Step 2: the discriminator, on what the network makes of held-out scenes."""
    input:
        model=rules.train_on_triplets.output,
        held_out="<results>/{problem}/discriminator.nc",
    output:
        f"{PROBLEM_MODEL}/step2.nc",
    pathvars:
        job="discriminate_triplets/{problem}-{variant}-{repeat}",
    params:
        **call("train_discriminator.py", of_problem("discriminator", "mixture"), study="triplets"),


use rule triplets_training as fine_tune_on_triplets with:
    """Step 3: the network and the discriminator against each other."""
    input:
        models=before_fine_tuning(PROBLEM_MODEL),
        scenes="<results>/{problem}/train.nc",
        held_out="<results>/{problem}/discriminator.nc",
    output:
        f"{PROBLEM_MODEL}/step3.nc",
    pathvars:
        job="fine_tune_on_triplets/{problem}-{variant}-{repeat}",
    params:
        **call("fine_tune.py", of_problem("loss", "mixture", *STEP3), study="triplets"),


use rule torch_job as sweep_triplets with:
    """A problem's errors over noise, with the right description, none and a wrong one."""
    input:
        sentence=problem_models("sentence"),
        data=problem_models("data"),
        scenes="<results>/{problem}/{split}.nc",
        known="<results>/{problem}/train.nc",
    output:
        "<results>/{problem}/{split}_sweep.nc",
    pathvars:
        job="sweep_triplets/{problem}-{split}",
    resources:
        **on_device(triplets_mb),
    params:
        **call("sweep_triplets.py", "device", of_problem("snr_db", "test_scenes")),


add_figures("triplets", target="triplets", triplet_sweep=["triplets/test_sweep"])


rule triplets:
    """The figure and verdicts of your own triplets, which the setting `triplets.file` names."""
    input:
        figures_and_verdicts("triplets"),
