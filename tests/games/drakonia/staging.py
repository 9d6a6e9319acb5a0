"""Short ways to set a road, play a card on it and read it."""

import pytest

import ludotheque


def at(position, **options):
    return ludotheque.load("drakonia", **options).position(position)


def card(state, words):
    """Plays a whole card, given as its id, its hero and its targets: `w7 a1 a1 a2 b1`."""
    name, *chosen = words.split()
    state = state.play(f"play {name}")
    for hero in chosen:
        state = state.play(f"{state.moves()[0].verb} {hero}")
    return state.play("confirm")


def heroes(state):
    names = state.game.rules.names
    return {
        names[place]: f"{hero.klass} {hero.space}{' wounded' * hero.wounded}"
        + ("" if hero.hidden_by is None else f" hidden by {names[hero.hidden_by]}")
        for place, hero in enumerate(state.facts.road)
        if hero
    }


def verbs(state):
    return {move.verb for move in state.moves()}


def kinds(state):
    return [event.kind for event in state.events]


def refused(state, move, seat=None):
    with pytest.raises(ludotheque.IllegalMove) as refusal:
        state.play(move, seat)
    assert refusal.value.text.render("fr")
    return str(refusal.value)
