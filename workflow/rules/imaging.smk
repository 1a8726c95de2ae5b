# MRI, CT and deblurring of real images, with a prior that is learned from a few slices.

IMAGING_PROBLEMS = ["mri", "ct", "blur"]


use rule torch_job as train_general_prior with:
    """The prior that ships in the package, as priors/general.nc."""
    output:
        "<results>/imaging/general.nc",
    pathvars:
        job="train_general_prior",
    params:
        **call("train_general_prior.py", "device", "general"),


use rule torch_job as learn_brains with:
    """A prior of brain slices, as `invpriors learn` makes it."""
    output:
        "<results>/imaging/brains.nc",
    pathvars:
        job="learn_brains",
    params:
        **call("learn_brains.py", "device", "steps"),


use rule torch_job as compare_on_images with:
    """The methods of the slides and ours, on one problem."""
    input:
        prior=rules.learn_brains.output,
    output:
        "<results>/imaging/compared/{name}.nc",
    pathvars:
        job="compare_on_images/{name}",
    params:
        **call("compare_on_images.py", "device", "scenes"),


add_figures(
    "imaging",
    target="measured",
    real_images=[f"imaging/compared/{name}" for name in IMAGING_PROBLEMS],
)
