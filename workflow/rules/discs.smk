# Wei and Chen's benchmark of inverse scattering, made on request.


use rule torch_job as train_disc_prior with:
    """A prior of random discs, as `train_prior` makes it."""
    output:
        "<results>/discs/prior.nc",
    pathvars:
        job="train_disc_prior",
    params:
        **call("train_disc_prior.py", "device", "train", "steps"),


use rule torch_job as invert_discs with:
    """Discs, the Austria profile and a phantom, as `invpriors invert` solves them."""
    input:
        prior=rules.train_disc_prior.output,
    output:
        "<results>/discs/inverted.nc",
    pathvars:
        job="invert_discs",
    params:
        **call("invert_discs.py", "device", "test"),


add_figures("discs", target="discs", disc_images=["discs/inverted"])


rule discs:
    """`invert` on the field's usual benchmark: the figure and verdicts."""
    input:
        figures_and_verdicts("discs"),
