"""This study's prior, for `load_prior`."""

NAMED = {"cylinders": ("fresnel/models/sentence/repeat0/step3.nc", "fresnel_network")}
