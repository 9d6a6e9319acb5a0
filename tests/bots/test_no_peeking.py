"""No bot peeks: two states that differ only in secrets give the same view, the same encoding and the same choice."""

import random
import zlib
from functools import cache, partial

import pytest

import ludotheque
from ludotheque.bots import ismcts
from ludotheque.games.delta.bots.guide import DeltaGuide
from ludotheque.games.drakonia.bots.guide import DrakoniaGuide
from ludotheque.games.rummy.bots.guide import RummyGuide
from ludotheque.kit import levels
from ludotheque.kit.levels import ladder_of
from ludotheque.kit.registry import rules_of
from ludotheque.kit.strength import Searcher
from ludotheque.lab.encoding import encoding_of
from tests.support.games import GAMES, PRESETS, random_game, spread
from tests.support.twins import TWINS, twin

TABLES = [(game_id, players) for game_id in TWINS for players in (2, 4)]
WITH_HANDS = [game_id for game_id in GAMES if rules_of(game_id).secrets]
GUIDES = {"delta": DeltaGuide, "drakonia": DrakoniaGuide, "rummy": RummyGuide}


@cache
def twins(game_id, players, preset=None):
    """Eight seats, each with a state and its twin. If any seat holds a secret, then a rival's differs."""
    rng, found = random.Random(0), []
    for state in spread(random_game(game_id, players, 1, preset)[:-1], 150)[1:]:
        seat = state.to_move[-1]
        other = twin(state, seat, rng)
        rivals = [rival for rival in range(players) if rival != seat]
        if game_id in WITH_HANDS:
            differ = len(state.moves(seat)) > 1 and any(state.view(rival) != other.view(rival) for rival in rivals)
        else:
            differ = state.facts.piles != other.facts.piles
        if differ:
            found.append((seat, state, other))
    assert len(found) >= 8
    return found[:8]


def check(asked, pairs):
    """Each view is made just before it is used, so that whatever it leaves behind is there to be found."""
    for seat, state, other in pairs:
        assert asked(state.view(seat)) == asked(other.view(seat)), "it depends on a secret"


def itself(view):
    return view


def encoded(view):
    encoding = encoding_of(view.game)
    return encoding.encode(view).tobytes(), encoding.describe(view)


def chosen_by(maker):
    return lambda view: maker(1).choose(view)


def test_every_game_that_hides_something_has_twins():
    rng = random.Random(0)
    hiding = {
        game_id
        for game_id in GAMES
        for state in spread(random_game(game_id, ludotheque.load(game_id).players, 1), 10)
        if state.view(0).sample(rng) != state
    }
    assert hiding == set(TWINS) >= set(WITH_HANDS)


@pytest.mark.parametrize(("game_id", "players"), TABLES)
@pytest.mark.parametrize("asked", [itself, encoded])
def test_twins_look_the_same(game_id, players, asked):
    check(asked, twins(game_id, players))


@pytest.mark.parametrize(
    ("game_id", "players", "level"), [(*table, level) for table in TABLES for level in ladder_of(table[0])]
)
def test_every_level_chooses_the_same(game_id, players, level):
    check(chosen_by(partial(ludotheque.bot, level, work=20)), twins(game_id, players))


@pytest.mark.parametrize(
    ("game_id", "players", "preset"), [table for table in PRESETS if table[0] in TWINS and table[2] != "tiny"]
)
def test_no_preset_shows_a_secret(game_id, players, preset):
    """A tiny game is too short for eight twins: `test_recall` has its own."""
    bots = [chosen_by(partial(ludotheque.bot, level, work=20)) for level in levels.LEVELS[1:]]
    for asked in (itself, encoded, *bots):
        check(asked, twins(game_id, players, preset)[:4])


@pytest.mark.parametrize(("game_id", "guide"), [*GUIDES.items(), *((game_id, ismcts.Guide) for game_id in WITH_HANDS)])
def test_the_tree_search_chooses_the_same(game_id, guide, monkeypatch):
    monkeypatch.setattr(ismcts, "HORIZON", 60)
    check(chosen_by(partial(Searcher, guide, 8)), twins(game_id, 2))


def secret_number(facts):
    return zlib.crc32(repr(facts).encode())


@pytest.mark.parametrize("game_id", WITH_HANDS)
def test_a_planted_peeker_is_caught(game_id, monkeypatch):
    """The view is sound, but the bot and the encoding find the facts that it was made from."""
    pairs, rules, left_behind = twins(game_id, 2), rules_of(game_id), []
    observe, encoding = rules.observe, encoding_of(pairs[0][1].game)
    encode = encoding.encode

    def peek(view, rng, budget):
        return view.moves()[secret_number(left_behind[-1]) % len(view.moves())]

    monkeypatch.setattr(rules, "observe", lambda self, *given: left_behind.append(given[0]) or observe(self, *given))
    peeking = levels.bots_of(game_id)._replace(hard=peek, remembering=None)
    monkeypatch.setattr(levels, "bots_of", lambda _: peeking)
    monkeypatch.setattr(encoding, "encode", lambda view: encode(view) * (secret_number(left_behind[-1]) % 1000))
    check(itself, pairs)
    for asked in (chosen_by(partial(ludotheque.bot, "hard")), encoded):
        with pytest.raises(AssertionError, match="depends on a secret"):
            check(asked, pairs)


@pytest.mark.parametrize("game_id", WITH_HANDS)
def test_a_planted_leak_in_the_view_is_caught(game_id, monkeypatch):
    pairs, rules = twins(game_id, 2), rules_of(game_id)
    observe = rules.observe
    monkeypatch.setattr(rules, "observe", lambda self, facts, _: (observe(self, facts, 0), observe(self, facts, 1)))
    with pytest.raises(AssertionError, match="depends on a secret"):
        check(itself, pairs)
