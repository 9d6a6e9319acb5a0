"""The steps of strength between the levels."""

from itertools import count, islice
from types import SimpleNamespace

import pytest

import ludotheque
from ludotheque.bots.playing import play_out, turns
from ludotheque.kit import levels
from ludotheque.kit.levels import LADDER, LEVELS, levels_of
from ludotheque.table.game_list import entries
from tests.support.games import GAMES


def game_at(game_id, level):
    bots = [ludotheque.bot(level, seed, work=300) for seed in (1, 2)]
    return play_out(ludotheque.load(game_id).start(0), bots).record()["moves"]


@pytest.mark.parametrize("game_id", ["babylon", "jungle"])
def test_each_step_plays_a_whole_game_by_its_seed_alone(game_id):
    steps = [level for level in levels_of(game_id) if level not in LEVELS]
    assert len(steps) >= 3
    for step in steps:
        assert game_at(game_id, step) == game_at(game_id, step)


def test_a_game_plays_a_step_that_it_lacks_as_the_nearest_below():
    assert game_at("babylon", "easy+4") == game_at("babylon", "easy+1")
    assert levels_of("battle") == list(LEVELS) and game_at("battle", "medium+2") == game_at("battle", "medium")


def test_an_unknown_step_lists_the_known_ones():
    with pytest.raises(ludotheque.Error) as refusal:
        ludotheque.bot("hard+1")
    assert ", ".join(LADDER) in str(refusal.value)


def test_every_game_with_choices_has_a_ladder_from_beginner_to_hard():
    for entry in entries(()):
        ladder = entry["ladder"]
        assert ladder == sorted(ladder, key=LADDER.index) and "beginner" not in entry["levels"]
        if entry["choices"]:
            assert (ladder[:2], ladder[-1]) == (["beginner", "easy"], "hard") and set(entry["levels"]) <= set(ladder)
        else:
            assert ladder == []


@pytest.mark.parametrize("game_id", GAMES)
def test_a_beginner_ends_a_game_by_its_seed_alone_and_needs_no_compiler(game_id):
    game = ludotheque.load(game_id, **{"drakonia": {"rounds": 4}, "rummy": {"deals": 1}}.get(game_id, {}))
    one, other = (play_out(game.start(0), [ludotheque.bot("beginner", 1)] * game.players) for _ in range(2))
    assert one.outcome and one.record() == other.record()
    assert not levels.compiles(game_id, "beginner")


def noting_levels(game_id, monkeypatch):
    """The list of the levels that are asked for a move. They all play as easy."""
    asked, bots = [], levels.bots_of(game_id)

    def noted(level):
        return lambda *given: asked.append(level) or bots.easy(*given)

    spies = bots._replace(**{level: noted(level) for level in LEVELS[1:]}, remembering=None)
    monkeypatch.setattr(levels, "bots_of", lambda _: spies)
    return asked


def test_a_blend_plays_as_the_level_above_on_its_share_of_decisions(monkeypatch):
    asked, view = noting_levels("rummy", monkeypatch), ludotheque.load("rummy").start(0).view(0)
    for seed in range(1000):
        ludotheque.bot("easy+2", seed).choose(view)
    assert set(asked) == {"easy", "medium"}
    assert asked.count("medium") / 1000 == pytest.approx(levels.bots_of("rummy").blends["easy+2"], abs=0.05)


@pytest.mark.parametrize(("game_id", "level"), [("delta", "medium+2"), ("drakonia", "easy+1")])
def test_one_level_plays_a_whole_long_decision_though_each_move_has_a_new_bot(game_id, level, monkeypatch):
    asked, seeds, decisions = noting_levels(game_id, monkeypatch), count(), [[]]
    fresh = SimpleNamespace(choose=lambda view: ludotheque.bot(level, next(seeds)).choose(view))
    game = ludotheque.load(game_id, players=2)
    for seat, _, state in islice(turns(game.start(0), [fresh] * 2), 300):
        decisions[-1] += asked
        asked.clear()
        if not game.rules.unfinished(state.facts, seat):
            decisions.append([])
    kinds = {frozenset(decision) for decision in decisions if len(decision) > 1}
    assert len(kinds) == 2 and all(len(kind) == 1 for kind in kinds)
