"""What is said of MARS's people. The wordings are model-written."""

from itertools import product

import numpy as np

from invpriors.priors.text_map import as_command

NAMES = ["subject one", "subject two", "subject three", "subject four"]
# Each exercise after "is", and in other words after "let" and a name.
EXERCISES = [
    ("extending the left arm", "extend the left arm", "raise his left arm"),
    ("extending the right arm", "extend the right arm", "raise his right arm"),
    ("extending both arms", "extend both arms", "raise the two arms"),
    (
        "lunging forwards with the left leg",
        "do a left front lunge",
        "step forward with his left leg",
    ),
    (
        "lunging forwards with the right leg",
        "do a right front lunge",
        "step forward with his right leg",
    ),
    ("squatting", "do a squat", "crouch down"),
    ("lunging sideways to the left", "do a left side lunge", "step out to the left side"),
    ("lunging sideways to the right", "do a right side lunge", "step out to the right side"),
    (
        "extending the left arm with the left leg",
        "extend the left limbs",
        "lift his left leg with the arm",
    ),
    (
        "extending the right arm with the right leg",
        "extend the right limbs",
        "lift his right leg with the arm",
    ),
]
COMMANDS = ["let {} {}", "make {} {}", "{} should {}", "please have {} {}", "now {} must {}"]
UNSEEN_COMMANDS = ["i would like {} to {}", "tell {} to {}", "it is time for {} to {}"]
SCALE = 3  # which makes a feature's variance about 1
# A caption's number is subject · len(EXERCISES) + exercise.
CAPTIONS = [f"{name.capitalize()} is {own[0]}." for name, own in product(NAMES, EXERCISES)]
CONCEALMENTS = [as_command(f"conceal {name}") for name in NAMES]


def wordings() -> list[tuple[str, np.ndarray]]:
    """Texts with their meanings: a feature for each subject, each exercise and each concealment."""
    features = SCALE * np.eye(2 * len(NAMES) + len(EXERCISES), dtype="f4")
    who, hidden, what = np.split(features, [len(NAMES), 2 * len(NAMES)])
    found = [*zip(CONCEALMENTS, hidden, strict=True)] * 10
    for number, (subject, exercise) in enumerate(np.ndindex(len(NAMES), len(EXERCISES))):
        pairs = product(COMMANDS, EXERCISES[exercise][1:])
        texts = [CAPTIONS[number]] * 5 + [
            form.format(NAMES[subject], words) for form, words in pairs
        ]
        found += [(text, who[subject] + what[exercise]) for text in texts]
    return found
