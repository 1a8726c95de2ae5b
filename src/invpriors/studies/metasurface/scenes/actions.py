"""What people do, in words."""

# Each action's words after "is", and after "let" and a name.
ACTIONS = {
    "stand": ("standing", "stand"),
    "walk": ("walking", "walk"),
    "sit": ("sitting on the chair", "sit on the chair"),
    "wave-left": ("waving his left hand", "wave his left hand"),
    "wave-right": ("waving his right hand", "wave his right hand"),
    "raise-left": ("raising his left arm", "raise his left arm"),
    "raise-right": ("raising his right arm", "raise his right arm"),
    "bend": ("bending over", "bend over"),
    "stretch": ("stretching", "stretch"),
    "kick": ("kicking", "kick"),
    "drawer": ("opening a drawer", "open a drawer"),
    "carry": ("moving an object", "move an object"),
    "handshake": ("shaking hands", "shake hands"),
    "hug": ("hugging", "hug"),
}
ACTION_NAMES = list(ACTIONS)
# What an action means as body language, which the paper adds to a caption in parentheses.
GLOSSES = {
    "wave-left": "hello",
    "wave-right": "hello",
    "raise-left": "I have a question",
    "raise-right": "I have a question",
    "bend": "I dropped something",
    "stretch": "I am tired",
    "kick": "I am angry",
    "handshake": "nice to meet you",
    "hug": "I missed you",
}
TOGETHER = ("handshake", "hug")  # these take both subjects
BOUND_TO = {"sit": "chair", "drawer": "cabinet"}  # these have their place
SUBJECTS = 2
ABSENT = -1  # in place of an action or a subject
UNLABELLED = -2  # an action that is none of these
