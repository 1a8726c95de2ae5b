"""From a line of ordinary English to a prior or an edit, or to a refusal that says why."""

from invpriors.language.interpreter import BaseInterpreter
from invpriors.studies.scattering.language.read_edit import read_edit
from invpriors.studies.scattering.language.read_prior import read_prior
from invpriors.studies.scattering.language.requests import (
    EXAMPLE_EDITS,
    EXAMPLE_PRIORS,
    Edit,
    SceneKnowledge,
)


class Interpreter(BaseInterpreter):
    """Reads texts about a scene of a digit and a shape."""

    def prior(self, text: str) -> SceneKnowledge:
        """What `text` says about the scene. Raises an `InputError` if that is unclear."""
        return self._meaning(text, read_prior, "prior", EXAMPLE_PRIORS)

    def edit(self, text: str) -> Edit:
        """The changes that `text` asks for. Raises an `InputError` if they are unclear."""
        return self._meaning(text, read_edit, "edit", EXAMPLE_EDITS)
