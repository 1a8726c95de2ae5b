"""This study's priors, for `load_prior`."""

NAMED = {"brains": ("imaging/brains.nc", "learn_brains")}
