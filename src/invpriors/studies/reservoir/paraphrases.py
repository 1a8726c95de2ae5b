"""Other wordings of a reservoir's description. They are model-written.

Each list has a part for training and a part for testing, which share no entry. A test wording
takes an unseen sentence form, and an unseen synonym for one of its parts.
"""

import numpy as np

# For each phrase of a description: the synonyms of training, then those of the test.
SYNONYMS = {
    "one": (["one", "a single", "1", "just one", "a", "only one"], ["a lone", "a solitary"]),
    "two": (["two", "2", "a pair of", "exactly two"], ["a couple of", "twin"]),
    "three": (["three", "3", "exactly three", "a group of three"], ["a trio of", "triple"]),
    "narrow": (["narrow", "thin", "slim", "small", "fine"], ["slender", "skinny"]),
    "wide": (["wide", "thick", "large", "big", "fat"], ["broad", "massive"]),
    "channel": (
        ["channel", "sand channel", "sand belt", "river", "stream"],
        ["conduit", "fairway"],
    ),
    "east to west": (
        ["east to west", "west to east", "east-west", "horizontally", "left to right"],
        ["eastward", "from side to side"],
    ),
    "north to south": (
        ["north to south", "south to north", "north-south", "vertically", "top to bottom"],
        ["northward", "up and down"],
    ),
    "north-east to south-west": (
        ["north-east to south-west", "south-west to north-east", "northeast-southwest", "NE-SW"],
        ["towards the north-east", "southwestward"],
    ),
    "north-west to south-east": (
        ["north-west to south-east", "south-east to north-west", "northwest-southeast", "NW-SE"],
        ["towards the north-west", "southeastward"],
    ),
}
FORMS = (
    [
        "{count} {width} {channel} running {heading}",
        "{count} {width} {channel}, oriented {heading}",
        "the reservoir has {count} {width} {channel} trending {heading}",
        "running {heading}, {count} {width} {channel}",
        "{count} {channel}, {width}, going {heading}",
        "we see {count} {width} {channel} in the shale, heading {heading}",
        "{count} {channel} of {width} size, aligned {heading}",
    ],
    [
        "the field is crossed {heading} by {count} {width} {channel}",
        "i expect {count} {width} {channel} flowing {heading}",
        "{width} {channel}, {count} in all, striking {heading}",
    ],
)


def paraphrase(description: str, unseen: bool, random: np.random.Generator) -> str:
    """`description` in other words, which are those of the test if it is to be `unseen`."""
    count, width, _, _, heading = description.split(" ", 4)
    parts = {"count": count, "width": width, "channel": "channel", "heading": heading}
    new = random.choice(list(parts)) if unseen else None
    words = {name: str(random.choice(SYNONYMS[x][int(name == new)])) for name, x in parts.items()}
    words["channel"] += "s" * (count != "one")
    return str(random.choice(FORMS[int(unseen)])).format(**words)
