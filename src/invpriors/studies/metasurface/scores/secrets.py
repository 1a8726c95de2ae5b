"""What the leakage audit asks about the first subject, and what every eavesdropper knows anyway."""

import numpy as np

from invpriors.evaluation.leakage import Secrets
from invpriors.studies.metasurface.scenes.actions import ACTIONS
from invpriors.studies.metasurface.scenes.people import People
from invpriors.studies.metasurface.scenes.room import place_at


def secrets_and_control(truth: People) -> tuple[Secrets, np.ndarray]:
    """His action and place; and the other subject's action and pose (scene, feature)."""
    position = truth.positions[:, 0]
    secrets = Secrets({"action": truth.action[:, 0], "position": place_at(position)}, position)
    other_action = np.eye(len(ACTIONS) + 1)[truth.action[:, 1]]
    other_pose = truth.joints[:, 0, 1, ::3].reshape(len(truth), -1)
    return secrets, np.nan_to_num(np.hstack([other_action, other_pose]))
