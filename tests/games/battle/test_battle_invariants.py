"""What holds in every game of the Great Battle: no card is lost, no secret is told, every event has words."""

import json
import random
import re

import pytest

import ludotheque
from ludotheque.core.sentences import LANGUAGES
from ludotheque.games.animals.components.options import default_deck
from ludotheque.games.battle.bench import audited, cards_everywhere
from ludotheque.games.battle.rules import say
from ludotheque.kit.registry import presenter_of
from tests.support.battle import odd_game
from tests.support.games import random_game, random_turns, spread, viewers

IDS = [card.id for card in default_deck()]


def test_in_a_thousand_games_every_card_stays_in_one_place_and_the_game_ends():
    games = [ludotheque.load("battle", players=players) for players in (2, 3, 4)]
    ends, faults = zip(*(audited(games[seed % 3], seed) for seed in range(1000)), strict=True)
    assert sum(faults) == 0
    assert sum(end.outcome.reason == "all_cards" for end in ends) > 990
    assert 70 < sum(end.facts.reveals for end in ends) / 1000 < 95


def test_odd_decks_keep_their_cards_and_every_line_of_the_log_is_used():
    rng, used = random.Random(0), set()
    for seed in range(100):
        game = odd_game(rng)
        presenter, deck = presenter_of(game), list(range(len(game.components["deck"])))
        for _, _, state in random_turns(game.start(seed), rng):
            assert cards_everywhere(state.facts) == deck
            for line in filter(None, map(presenter.narrate, state.events)):
                if line.key not in used:
                    assert all(line.render(language) for language in LANGUAGES) and line.pictures
                used.add(line.key)
    assert used == {re.sub(r"\.(one|other)$", "", key) for key in say.sentences("en") if key.startswith("log.")}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_view_or_event_names_a_card_that_lies_face_down(players):
    states = random_game("battle", players, 3)
    presenter, turned_up = presenter_of(states[0].game), set()
    for state in states:
        turned_up |= {card for card in state.facts.face_up if card is not None}
        on_table = {IDS[card] for card in turned_up} | {e.data["card"] for e in state.events if e.kind == "flip"}
        assert named([event.data for event in state.events]) <= on_table
        if not any(card is not None for card in state.facts.face_up):
            turned_up = set()
        heaps = (state.facts.gone, *(battle.pot for battle in state.facts.battles))
        hidden = {IDS[card] for place in (*state.facts.piles, *(heap.face_down for heap in heaps)) for card in place}
        for seat in viewers(state.game):
            assert not named([state.view(seat).seen, presenter.scene(state.view(seat))]) & hidden


def named(data):
    return set(re.findall(r'"([a-z-]+)"', json.dumps(data))) & set(IDS)


def test_games_that_differ_only_in_hidden_cards_look_the_same():
    game = ludotheque.load("battle")
    one = game.position("lion okapi jackal snail oryx / elephant gorilla hare parrot", seed=1)
    other = game.position("lion parrot jackal oryx gorilla / elephant snail hare okapi", seed=2)
    for seat in (0, 1, 1, 0):
        one, other = one.play("flip", seat), other.play("flip", seat)
        assert one != other and one.events == other.events
        assert all(one.view(viewer) == other.view(viewer) for viewer in viewers(game))


def test_a_sample_holds_the_whole_deck_in_a_new_order():
    rng = random.Random(0)
    for state in spread(random_game("battle", 4, 1)[:100], 20):
        sample = state.view(0).sample(rng)
        assert cards_everywhere(sample.facts) == list(range(60)) and sample.facts.piles != state.facts.piles
