"""A view holds what its seat knows and remembers, and nothing else."""

import json
import random

import pytest

import ludotheque
from ludotheque.games.animals.components.options import default_deck, write_deck
from ludotheque.kit.registry import presenter_of
from tests.support.games import play, random_game, random_turns, spread, viewers

GAME = ludotheque.load("rummy")


def held_in_samples(view, seat):
    return [set(view.sample(random.Random(seed)).facts.hands[seat]) for seed in range(30)]


def test_states_that_differ_only_in_secrets_look_the_same():
    one, other = (
        GAME.position(f"lion jackal hare / {rival}; discards owl; meld 1 power snail vervet impala", seed)
        for seed, rival in enumerate(("zebra okapi", "crocodile elephant"))
    )
    for move in ("take", "discard hare", "draw"):
        for attempt in ("meld square", "lay lion jackal", "discard zebra", "swap lion crocodile", "add lion 1 high"):
            reasons = []
            for state in (one, other):
                with pytest.raises(ludotheque.IllegalMove) as refusal:
                    state.play(attempt, 0)
                reasons.append(refusal.value.text)
            assert reasons[0] == reasons[1]
        one, other = one.play(move), other.play(move)
        for seat in (0, None):
            assert one.view(seat) == other.view(seat)
            assert [event.seen_by(seat) for event in one.events] == [event.seen_by(seat) for event in other.events]
    assert one.view(1) != other.view(1) and one.events != other.events


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_scene_or_event_names_a_card_that_its_seat_has_not_seen(players):
    states = random_game("rummy", players, 1)
    presenter = presenter_of(states[0].game)
    for state in spread(states, 60):
        facts = state.facts
        hidden = frozenset().union(*facts.unseen)
        if any(event.kind == "score" for event in state.events):
            continue
        for seat in viewers(state.game):
            scene = presenter.scene(state.view(seat)) | {"sheet": None}
            shown = json.dumps([scene, [[event.data, event.seen_by(seat).secret] for event in state.events]])
            secret = hidden - set(() if seat is None else facts.hands[seat]) - {"scorpion"}
            assert not [card for card in secret if f'"{card}"' in shown]


def test_the_discard_that_a_rival_took_is_remembered_until_it_is_played():
    state = play(GAME.position("lion hare / zebra okapi; discards owl"), "take", "discard hare")
    assert state.view(1).known == state.view(None).known == (("owl",), ())
    hands = held_in_samples(state.view(1), 0)
    assert set.intersection(*hands) == {"owl"} and not set.union(*hands) & {"zebra", "okapi", "hare"}
    state = play(state, "draw", "discard zebra", "draw", "discard owl")
    assert state.view(1).known == ((), ())


def test_a_joker_taken_back_is_remembered():
    state = GAME.position("lion hare / zebra; meld 0 power jackal crocodile elephant; drawn").play(
        "swap lion crocodile"
    )
    assert state.view(1).known[0] == ("crocodile",)
    assert set.intersection(*held_in_samples(state.view(1), 0)) == {"crocodile"}


def test_a_remade_stock_holds_only_cards_that_were_discarded():
    state = play(GAME.position("lion hare / zebra okapi; stock viper"), "draw", "discard hare")
    assert all(hand == {"zebra", "okapi"} for hand in held_in_samples(state.view(0), 1))
    hands = held_in_samples(state.play("draw").view(0), 1)
    assert set.intersection(*hands) == {"zebra", "okapi"} and len(set.union(*hands)) > 10


def test_a_rival_who_has_begun_a_meld_can_finish_it_in_every_sample():
    state = play(GAME.position("meerkat fennec baboon owl / zebra; drawn"), "meld scorpion", "lay owl")
    for seed in range(30):
        sample = state.view(1).sample(random.Random(seed))
        for _ in range(3):
            sample = sample.play(sample.moves()[0])
        assert sample.view(1).sheet[0].winner == 0


def test_samples_agree_with_their_views_through_several_shuffles():
    game, rng = ludotheque.load("rummy", players=3, deck=write_deck(default_deck()[24:])), random.Random(0)
    shuffles = set()
    for _, _, state in random_turns(game.start(2), rng):
        shuffles.add(len(state.facts.unseen))
        for seat in viewers(game):
            sample = state.view(seat).sample(rng)
            assert sample.view(seat) == state.view(seat) and (sample.outcome or sample.moves())
    assert shuffles == {1, 2, 3}
