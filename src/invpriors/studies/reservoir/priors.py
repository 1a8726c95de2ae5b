"""This study's prior, for `load_prior`."""

NAMED = {"reservoir": ("reservoir/models/sentence/repeat0/step3.nc", "reservoir")}
