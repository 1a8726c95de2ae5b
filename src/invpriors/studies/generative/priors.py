"""This study's priors, for `load_prior`."""

NAMED = {
    "digits": ("generative/models/repeat0/diffusion.nc", "image_prior"),
    "digits-vae": ("generative/models/repeat0/vae.nc", "generative"),
    "digits-gan": ("generative/models/repeat0/gan.nc", "generative"),
    "blur-kernels": ("generative/models/repeat0/kernels.nc", "generative"),
}
