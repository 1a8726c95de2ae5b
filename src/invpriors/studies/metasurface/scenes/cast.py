"""The former name of `Subjects`, which tests/physics/test_metasurface.py still imports."""

from invpriors.studies.metasurface.scenes.people import Subjects as Cast

__all__ = ["Cast"]
