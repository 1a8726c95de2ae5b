"""The simulated subjects, real motion, and how reconstructions of them are scored."""

import os
import re
from pathlib import Path

import numpy as np
import pytest
import torch
import yaml

from invpriors.errors import InputError
from invpriors.studies.metasurface.language.sentences import CaptionSet, captions, state_of
from invpriors.studies.metasurface.motion_capture import read_takes
from invpriors.studies.metasurface.scenes.actions import ACTION_NAMES
from invpriors.studies.metasurface.scenes.body import PARTS, PIXEL, skin
from invpriors.studies.metasurface.scenes.captures import captured_people
from invpriors.studies.metasurface.scenes.people import People, Subjects
from invpriors.studies.metasurface.scenes.recording import RoomSimulator
from invpriors.studies.metasurface.scenes.room import PLACE_CENTRES, PLACES, place_at
from invpriors.studies.metasurface.scenes.skeleton import BONES, JOINTS, PARENTS, facing, turned
from invpriors.studies.metasurface.scores.edits import ActionClassifier, centred
from invpriors.studies.metasurface.scores.poses import picture_scores, pictures, pose_scores

SETTINGS = yaml.safe_load((Path(__file__).parents[3] / "config/config.yaml").read_text())
ROOM = RoomSimulator(SETTINGS["metasurface"] | {"seed": 0, "frames": 8, "device": "cpu"})
SUBJECTS = Subjects(**SETTINGS["metasurface"]["people"])
TIMES = np.arange(8) / 8


@pytest.fixture(scope="module")
def people():
    return SUBJECTS.draw(1500, TIMES, np.random.default_rng(0))


def assert_fixed_bones(people):
    lengths = np.linalg.norm(people.joints[..., 1:, :] - people.joints[..., PARENTS, :], axis=-1)
    wanted = np.outer(SUBJECTS.heights, [length for _, length in BONES.values()])
    assert np.nanmax(np.abs(lengths - wanted)) < 1e-5


def doing(people, action):
    """The joints (person, frame, joint, xyz) of all who do that."""
    return people.joints.swapaxes(1, 2)[people.action == ACTION_NAMES.index(action)]


def test_bones_keep_their_lengths_and_subjects_are_alike(people):
    assert len(JOINTS) == 19 and len(PARTS) == 24
    assert_fixed_bones(people)
    assert np.ptp(SUBJECTS.heights) < 0.0301 and max(SUBJECTS.girths) / min(SUBJECTS.girths) <= 1.1
    assert set(people.present.sum(axis=1)) == {0, 1, 2}
    for subject in range(2):
        counts = np.bincount(people.action[people.present[:, subject], subject])
        assert len(counts) >= 12 and counts.min() > counts.max() / 2
        assert np.nanmin(people.positions[:, subject], axis=0) == pytest.approx([-1.5, 1], abs=0.04)
        assert np.nanmax(people.positions[:, subject], axis=0) == pytest.approx([1.5, 3], abs=0.04)


def test_actions_are_what_their_words_say(people):
    for side, other in (("left", "right"), ("right", "left")):
        height = doing(people, f"raise-{side}")[..., 2]
        wrist, idle, crown = map(JOINTS.index, (f"{side} wrist", f"{other} wrist", "crown"))
        assert (height[..., wrist] > height[..., crown]).all() and (height[..., idle] < 1.2).all()
    standing = doing(people, "stand")  # he faces the surface, so his left is on its right
    assert (standing[..., JOINTS.index("left hip"), 0] > standing[..., 0, 0]).all()
    assert (doing(people, "sit")[..., 0, 2] < 0.7).all()
    walking = doing(people, "walk")
    steps = turned(walking[:, -1, 0] - walking[:, 0, 0], -facing(walking[:, 0]))
    assert (steps[:, 1] < -0.3).all()
    shaking = people.joints[people.action[:, 0] == ACTION_NAMES.index("handshake")]
    hands = shaking[..., JOINTS.index("right wrist"), :]
    assert np.linalg.norm(hands[:, :, 0] - hands[:, :, 1], axis=-1).mean() < 0.35


def test_no_test_pose_is_a_training_pose_and_shards_do_not_change_scenes():
    train, test = (ROOM.people(split, 300) for split in ("train", "test"))
    poses = [centred(each).joints.swapaxes(1, 2)[each.present] for each in (train, test)]
    assert torch.cdist(*(torch.from_numpy(each).flatten(1) for each in poses)).min() > 0.1
    later = ROOM.people("train", 250, start=200)
    np.testing.assert_array_equal(later.joints, train.joints[200:250])


def test_the_map_turns_positions_into_words_and_back():
    assert place_at(PLACE_CENTRES).tolist() == list(range(len(PLACES)))
    assert list(PLACES)[place_at(np.array([-1.2, 2.7, 0.8]))] == "chair-left"


def test_captions_name_subjects_actions_and_places(people):
    said = captions(people, ["Ann", "Bo"], with_places=True)
    assert "Nobody is there." in said and "Bo is sitting on the chair." in said
    assert "Ann and Bo are shaking hands in front of the computer." in said
    glossed = captions(people, ["Ann", "Bo"], with_places=False, glossed=True)
    assert "Ann and Bo are hugging (I missed you)." in glossed
    caption_set = CaptionSet(["Ann", "Bo"], placed=True)
    assert len(set(caption_set.texts)) == len(caption_set.texts)
    states = state_of(np.array([1, 0]), np.array([ACTION_NAMES.index(a) for a in ("bend", "sit")]))
    rows = caption_set.rows(states, np.full(2, [*PLACES].index("door")))
    assert [caption_set.texts[row] for row in rows] == [
        "Bo is bending over by the door.",
        "Ann is sitting on the chair.",
    ]


def test_the_skin_has_a_persons_area_and_the_picture_his_outline(people):
    standing = people[(people.action == [0, -1]).all(axis=1)]
    joints = torch.from_numpy(standing.joints[:, 0, 0])
    points, area = skin(joints, torch.ones(len(joints)), torch.zeros(len(joints), 24), 400)
    assert 1.5 < 400 * area.mean() < 2
    image = pictures(standing, [1.15, 1.15])  # a little fuller, to cover the pixels at the edge
    rows, columns = (points[..., 2] / PIXEL).long(), (points[..., 0] / PIXEL + 50).long()
    assert (image[np.arange(len(image))[:, None], rows, columns] > 0).mean() > 0.9
    assert (image > 0).sum(axis=(1, 2)).mean() * PIXEL**2 == pytest.approx(0.6, rel=0.25)


def test_the_nearer_person_covers_the_other(people):
    one = people[(people.action == [0, -1]).all(axis=1)][:1]
    both = People(one.joints[:, :, [0, 0]] + np.float32([[[0, 0, 0]], [[0.1, 1, 0]]]), one.action)
    alone, together = pictures(one, [1, 1]), pictures(both, [1, 1])
    assert (together == alone)[alone > 0].all() and (together > 0).sum() > (alone > 0).sum()


def test_scores_count_a_missed_person_as_a_metre_and_a_wrong_name_apart(people):
    truth = people[people.present.all(axis=1)][:20]
    shifted = People(truth.joints[:, :, ::-1] + np.float32([0.03, 0.04, 0]), truth.action[:, ::-1])
    scores = pose_scores(shifted, truth)
    assert scores["joint_error"] == pytest.approx(0.05, abs=1e-5)
    assert scores["action_right"].all() and not scores["identity_right"].any()
    one = type(truth)(truth.joints.copy(), truth.action.copy())
    one.joints[:, :, 0], one.action[:, 0] = np.nan, -1
    for pair in ((one, truth), (truth, one)):
        assert pose_scores(*pair)["joint_error"] == pytest.approx(0.5)
    found, real = np.array([[[1, 1, 2, 0]]]), np.array([[[1, 2, 2, 3]]])
    assert picture_scores(found, real) == pytest.approx({"silhouette": 0.75, "parts": 1 / 3})


def test_the_classifier_of_edits_knows_the_actions(people):
    unseen = SUBJECTS.draw(200, TIMES, np.random.default_rng(1))
    assert (ActionClassifier(people)(unseen) == unseen.action).mean() > 0.97


def bvh(path, frames=40, hand="Hand"):
    """A Y-up figure in centimetres who faces +z, holds his left arm out, and goes 1 m/s."""

    def chain(*links):
        (name, *offset), *rest = links
        inner = chain(*rest) if rest else "End Site\n{\nOFFSET 0 -5 10\n}"
        channels = "CHANNELS 3 Zrotation Xrotation Yrotation"
        return f"JOINT {name}\n{{\nOFFSET {' '.join(map(str, offset))}\n{channels}\n{inner}\n}}"

    limbs = [chain(("Head", 0, 65, 0))]
    for side, x, arm in (("Left", 1, (28, 0, 0)), ("Right", -1, (0, -28, 0))):
        limbs += [
            chain((f"{side}Arm", 18 * x, 50, 0), (f"{side}ForeArm", *arm), (f"{side}{hand}", *arm)),
            chain(
                (f"{side}UpLeg", 9 * x, 0, 0), (f"{side}Leg", 0, -43, 0), (f"{side}Foot", 0, -43, 0)
            ),
        ]
    root = "ROOT Hips\n{\nOFFSET 0 0 0\nCHANNELS 6 Xposition Yposition Zposition "
    root += "Zrotation Xrotation Yrotation"
    motion = [f"0 91 {2.5 * frame}" + " 0" * 42 for frame in range(frames)]
    lines = [
        "HIERARCHY",
        root,
        *limbs,
        "}",
        "MOTION",
        f"Frames: {frames}",
        "Frame Time: 0.025",
        *motion,
    ]
    path.write_text("\n".join(lines) + "\n")
    return [{"files": [str(path)], "action": "walk"}]


def test_a_bvh_file_keeps_its_handedness_and_speed(tmp_path):
    takes = read_takes(bvh(tmp_path / "walk.bvh"))
    people = captured_people(takes, 6, TIMES, SUBJECTS, np.random.default_rng(0))
    assert_fixed_bones(people)
    joints = doing(people, "walk")
    own = turned(joints - joints[:, :1, :1], -facing(joints[:, :1])[..., None])
    assert own[:, -1, 0] == pytest.approx(np.tile([0, -0.875, 0], (6, 1)), abs=0.03)
    assert (own[:, 0, JOINTS.index("left wrist"), 0] > 0.7).all()
    assert (own[:, 0, JOINTS.index("right wrist"), 2] < 0.05).all()


def renamed(text, names):
    return re.sub(r"(?<=ROOT ).*|(?<=JOINT ).*", lambda found: names(found[0]), text)


def with_smpl_names(text):
    """There, a foot and a hand lie beyond the ankle and the wrist."""
    parts = {"ForeArm": "elbow", "Arm": "shoulder", "Hand": "wrist", "UpLeg": "hip", "Leg": "knee"}
    parts["Foot"] = "ankle"
    beyond = r"(JOINT (\w+)_(%s)\n(?:.*\n){3})End Site"
    text = renamed(
        text, lambda n: re.sub("(Left|Right)(.*)", lambda m: f"{m[1].lower()}_{parts[m[2]]}", n)
    )
    text = re.sub(beyond % "ankle", r"\1JOINT \2_foot", text)
    return re.sub(beyond % "wrist", r"\1JOINT \2_hand", text)


def with_six_channels(text):
    hierarchy, _, frames = text.partition("0.025\n")
    offsets = re.findall(r"OFFSET (.*)\nCHANNELS 3", hierarchy)
    rest = "".join(f" {offset} 0 0 0" for offset in offsets)
    hierarchy = hierarchy.replace("CHANNELS 3", "CHANNELS 6 Xposition Yposition Zposition")
    return hierarchy + "0.025\n" + frames.replace(" 0" * 42, " 0 0 0" + rest)


@pytest.mark.parametrize(
    "saved",
    [
        with_smpl_names,
        with_six_channels,
        lambda text: renamed(text, "mixamorig:{}".format),
        lambda text: renamed(text, "Character1_{}".format),
        lambda text: renamed(text, "{}_jnt".format).replace("\n", "\r\n"),
    ],
)
def test_rigs_of_other_programs_give_the_same_take(tmp_path, saved):
    (clean,) = read_takes(bvh(tmp_path / "a.bvh"))
    (tmp_path / "B.BVH").write_text(saved((tmp_path / "a.bvh").read_text()))
    (other,) = read_takes([{"files": [str(tmp_path / "B.BVH")]}])
    for expected, found in zip(clean[1:4], other[1:4], strict=True):
        np.testing.assert_allclose(found, expected)


def test_neither_lying_at_first_nor_long_arms_turn_the_take_over(tmp_path):
    entry = bvh(path := tmp_path / "a.bvh")
    hierarchy = path.read_text().partition("0.025\n")[0].replace("OFFSET 28", "OFFSET 128")
    tilts = np.linspace(-150, 10, 40).clip(-90, 0)
    frames = [f"0 {91 * np.cos(np.radians(t))} 0 0 {t} 0" + " 0" * 39 for t in tilts]
    path.write_text(hierarchy + "0.025\n" + "\n".join(frames))
    spine = read_takes(entry)[0][2][:, 0, JOINTS.index("spine") - 1]
    np.testing.assert_allclose(spine[:, 2], 25 * np.cos(np.radians(tilts[1:])), atol=1e-9)


def test_a_bad_bvh_file_gets_a_message_that_names_the_cause(tmp_path):
    path = tmp_path / "take.bvh"
    with pytest.raises(InputError, match="left wrist"):
        read_takes(bvh(path, hand="Paw"))
    with pytest.raises(InputError, match=r"lasts 0\.20 s"):
        captured_people(read_takes(bvh(path, 10)), 1, TIMES, SUBJECTS, np.random.default_rng(0))
    entry = bvh(path)
    path.write_text(path.read_text()[:-300])
    with pytest.raises(InputError, match="not a whole BVH file"):
        read_takes(entry)


def test_the_cmu_takes_stand_upright_and_walk_forwards():
    if not (Path(os.environ.get("INVPRIORS_DATA", "")) / "mocap").is_dir():
        pytest.skip("INVPRIORS_DATA holds no mocap folder")
    takes = read_takes(SETTINGS["metasurface"]["captures"]["test"])
    people = captured_people(takes, 70, TIMES, SUBJECTS, np.random.default_rng(0))
    assert_fixed_bones(people)
    assert 1.5 < np.nanmedian(people.joints[..., JOINTS.index("crown"), 2]) < 1.8
    walking = doing(people, "walk")
    steps = turned(walking[:, -1, 0] - walking[:, 0, 0], -facing(walking.mean(axis=1)))
    assert (steps[:, 1] < -0.7).all()
