# The experiments on the scattering study's models.


use rule torch_job as scattering_experiment with:
    """Template: an experiment on the test scenes."""
    resources:
        **on_device(EXPERIMENT_MB),


use rule scattering_experiment as score_models with:
    """Error and captions after each training step, beside the data-only baseline."""
    input:
        models=list(COMPARED.values()),
        scenes=lambda w: scene_shards(w.split),
    output:
        "<results>/scattering/{split}_scores.nc",
    pathvars:
        job="score_models/{split}",
    params:
        **call("score_models.py", "device", {"names": list(COMPARED)}),


use rule scattering_experiment as score_hold with:
    """How much the sentence decides: for the finished network, each weight on Δα, or each ablation."""
    input:
        models=lambda w: sum(HOLD[w.compared].values(), []),
        judge=rules.train_judge.output,
        scenes=lambda w: scene_shards("test" if w.compared == "hold" else "validation"),
    output:
        "<results>/scattering/{compared,hold|weights|ablations}.nc",
    pathvars:
        job="score_hold/{compared}",
    params:
        **call("score_hold.py", "device", lambda w: {"names": list(HOLD[w.compared])}),


use rule scattering_experiment as vary_weight with:
    """The experiments of Figs. 2 and 3 for each weight on Δα."""
    input:
        models=WEIGHTED,
        judge=rules.train_judge.output,
        scenes=scene_shards("test"),
    output:
        expand(
            "<results>/scattering/by_weight/{name}.nc",
            name=["codes", "edits", "hold", "noise_sweep"],
        ),
    pathvars:
        job="vary_weight",
    params:
        **call("vary_weight.py", "device", "probe_scenes", "weight_sweep.weights"),


use rule scattering_experiment as score_discriminator with:
    """How well the discriminator tells right pairs from wrong ones."""
    input:
        models=[list(zip(models("sentence", a), models("sentence", b))) for a, b in STEP_PAIRS],
        scenes=scene_shards("test"),
    output:
        "<results>/scattering/discriminator_scores.nc",
    pathvars:
        job="score_discriminator",
    params:
        **call("score_discriminator.py", "device", "discriminator.max_error"),


use rule torch_job as slice_landscape with:
    """Eq. 1 on a plane of the learned space."""
    input:
        model=models("sentence")[0],
        scenes=scene_shards("test"),
    output:
        "<results>/scattering/landscape.nc",
    pathvars:
        job="slice_landscape",
    params:
        **call("slice_landscape.py", "device", "landscape"),


use rule scattering_experiment as probe_codes with:
    """What the prior and the residual each decide."""
    input:
        models=models("sentence"),
        judge=rules.train_judge.output,
        scenes=scene_shards("test"),
    output:
        "<results>/scattering/codes.nc",
    pathvars:
        job="probe_codes",
    params:
        **call("probe_codes.py", "device", "probe_scenes"),


use rule scattering_experiment as apply_edits with:
    """Conceal and change objects by command."""
    input:
        models=models("sentence"),
        judge=rules.train_judge.output,
        scenes=scene_shards("test"),
    output:
        "<results>/scattering/edits.nc",
    pathvars:
        job="apply_edits",
    params:
        **call("apply_edits.py", "device"),


use rule scattering_experiment as sweep_priors with:
    """Error and misfit against the prior's detail and its distance from the truth."""
    input:
        models=models("sentence"),
        scenes=scene_shards("test"),
    output:
        "<results>/scattering/priors.nc",
    pathvars:
        job="sweep_priors",
    params:
        **call("sweep_priors.py", "device", "prior_pairs"),


use rule scattering_experiment as sweep_noise with:
    """Error against unseen noise and the quality of the prior."""
    input:
        sentence=models("sentence", recipe=UNSEEN_NOISE_RECIPE),
        data=models("data", recipe=UNSEEN_NOISE_RECIPE),
        scenes=scene_shards("test"),
    output:
        "<results>/scattering/noise_sweep.nc",
    pathvars:
        job="sweep_noise",
    params:
        **call("sweep_noise.py", "device", "noise_scenes", "noise_snr_db"),


use rule scattering_experiment as sweep_generalization with:
    """Error on unseen combinations and shapes, against the size of the training set."""
    input:
        models=[models(variant, "step1", SMALL_RECIPES) for variant in VARIANTS],
        scenes=scene_shards("test"),
        novel=scene_shards("novel"),
    output:
        "<results>/scattering/generalization.nc",
    pathvars:
        job="sweep_generalization",
    params:
        **call("sweep_generalization.py", "device", *GENERALIZATION, {"variants": VARIANTS}),


use rule cpu_job as check_solver with:
    """The solver against the exact series, and the test fields against the paper's frequency."""
    input:
        scenes=scene_shards("test")[0],
    output:
        "<results>/scattering/solver.nc",
    pathvars:
        job="check_solver",
    threads: THREADS
    params:
        **call("check_solver.py"),
