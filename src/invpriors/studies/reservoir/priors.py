"""This study's priors, for `load_prior`."""

NAMED = {
    "reservoir": ("reservoir/models/sentence/repeat0/step3.nc", "reservoir"),
    "channels": ("reservoir/prior.nc", "reservoir"),
}
