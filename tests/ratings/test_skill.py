"""The arithmetic of ratings."""

from random import Random

import pytest

from games.model import Command
from games.offers import NumberRange, Offer, PickList
from projections.ratings.skill import ANCHORS, Skill, rate, without_gain
from projections.ratings.verdict import _is_a_choice


def test_a_newcomer_has_1000_and_places_order_the_changes():
    third, first, second, tied = rate([Skill()] * 4, [3, 0, 1, 1])

    assert Skill().rating == 1000
    assert first.rating > second.rating == tied.rating > third.rating


def test_beating_a_better_level_is_worth_more():
    after = [rate([Skill(), anchor], [0, 1])[0].rating for anchor in ANCHORS.values()]

    assert after == sorted(set(after)) and after[0] > 1000


@pytest.mark.parametrize("level", ANCHORS)
def test_an_even_score_against_a_level_leads_to_its_skill(level):
    skill = Skill()
    for game in range(200):
        skill = rate([skill, ANCHORS[level]], [game % 2, 1 - game % 2])[0]

    assert skill.mu == pytest.approx(ANCHORS[level].mu, abs=1)
    assert skill.rating < ANCHORS[level].rating


def test_a_seat_that_may_not_gain_never_does_but_still_loses():
    rng, losses = Random(1), 0
    for _ in range(500):
        skills = [Skill(rng.uniform(5, 45), rng.uniform(1, 8.4)) for _ in range(rng.randint(2, 6))]
        places = rng.sample(range(len(skills)), len(skills))
        kept = without_gain(skills[0], rate(skills, places)[0])
        assert kept.mu <= skills[0].mu and kept.rating <= skills[0].rating
        losses += kept.rating < skills[0].rating
    assert losses > 100


@pytest.mark.parametrize(
    ("varies", "is_choice"),
    [
        ([None], False),
        ([None, None], True),
        ([NumberRange("bid", 5, 9, 5)], False),
        ([NumberRange("bid", 5, 10, 5)], True),
        ([PickList("marks", [1, 2], 2, 2, [], ["a", "b"])], False),
        ([PickList("marks", [1, 2], 1, 1, [1], ["a", "b"])], False),
        ([PickList("marks", [1, 2], 1, 1, [], ["a", "b"])], True),
    ],
)
def test_a_real_choice_has_more_than_one_answer(varies, is_choice):
    assert _is_a_choice([Offer("", Command(), vary) for vary in varies]) is is_choice
