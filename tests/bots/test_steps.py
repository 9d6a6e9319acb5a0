"""The steps of strength between the levels."""

import pytest

import ludotheque
from ludotheque.bots.playing import play_out
from ludotheque.kit.levels import LADDER, LEVELS, ladder_of


def game_at(game_id, level):
    bots = [ludotheque.bot(level, seed, work=300) for seed in (1, 2)]
    return play_out(ludotheque.load(game_id).start(0), bots).record()["moves"]


@pytest.mark.parametrize("game_id", ["babylon", "jungle"])
def test_each_step_plays_a_whole_game_by_its_seed_alone(game_id):
    steps = [level for level in ladder_of(game_id) if level not in LEVELS]
    assert len(steps) >= 3
    for step in steps:
        assert game_at(game_id, step) == game_at(game_id, step)


def test_a_game_plays_a_step_that_it_lacks_as_the_nearest_below():
    assert game_at("babylon", "easy+4") == game_at("babylon", "easy+1")
    assert ladder_of("battle") == list(LEVELS) and game_at("battle", "medium+2") == game_at("battle", "medium")


def test_an_unknown_step_lists_the_known_ones():
    with pytest.raises(ludotheque.Error) as refusal:
        ludotheque.bot("hard+1")
    assert ", ".join(LADDER) in str(refusal.value)
