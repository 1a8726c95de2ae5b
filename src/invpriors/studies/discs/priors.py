"""This study's prior, for `load_prior`."""

NAMED = {"discs": ("discs/prior.nc", "discs")}
