"""What the board and the terminal are told."""

import pytest

import ludotheque
from ludotheque.games.ark.grid import PLACE_NAMES
from ludotheque.games.ark.rules import say
from ludotheque.kit.registry import presenter_of
from tests.support.ark import MODES, lookalikes, staged


def links(state):
    """Each link as its kind, its two places and the key of its note."""
    shown = presenter_of(state.game).scene(state.view(0))["links"]
    for note in filter(None, (link["note"] for link in shown)):
        assert note["key"].removeprefix("ark.") in say.sentences("fr")
    return [
        (link["kind"], PLACE_NAMES[link["first"]], PLACE_NAMES[link["second"]], link["note"] and link["note"]["key"])
        for link in shown
    ]


def test_a_conflict_points_from_the_winner():
    assert links(staged("both", a1="zebra", b1="lion", b2="elephant")) == [
        ("wins", "b1", "a1", None),
        ("battle", "b1", "b2", None),
    ]


def test_the_truce_is_shown_with_what_it_lifts_and_what_it_does_not():
    state = staged("both", a2="viper", b2="scorpion", c2="meerkat", d2="lion", c3="locust", b1="owl")
    assert links(state) == [
        ("wins", "b1", "b2", "ark.excuse.second_predator"),
        ("calmed", "b2", "a2", "ark.link.calmed"),
        ("truce", "c2", "b2", "ark.link.truce"),
        ("wins", "d2", "c2", "ark.excuse.still_prey"),
        ("calmed", "c2", "c3", "ark.link.calmed"),
    ]


def test_the_meal_is_shown_and_any_other_prey_is_explained():
    assert links(staged("both", a1="okapi", b1="crocodile", c1="zebra", b2="impala")) == [
        ("wins", "b1", "a1", "ark.excuse.wrong_side.both"),
        ("meal", "b1", "c1", "ark.link.meal"),
        ("wins", "b1", "b2", "ark.excuse.second_prey"),
    ]


@pytest.mark.parametrize("mode", MODES)
def test_every_conflict_is_drawn_once(mode):
    for state in map(ludotheque.load("ark", mode=mode).start, range(40)):
        ids = dict(zip(PLACE_NAMES, state.position().split(), strict=True))
        drawn = [{ids[first], ids[second]} for kind, first, second, _ in links(state) if kind in ("wins", "battle")]
        assert drawn == [set(pair) for pair in state.conflicts]


def test_the_terminal_marks_the_sides_within_80_columns():
    state = staged("both", a1="zebra", b1="lion", b2="elephant", c1="hedgehog")
    presenter = presenter_of(state.game)
    lines = presenter.draw(state.view(0), "en").splitlines()
    assert lines[1].startswith(" 1 Zebra        Lion         Hedgehog")
    assert lines[2].startswith("   *3 .SW.   <  R3 .SW.      R1 D...!")
    assert lines[3] == " " * 19 + "x"
    assert lines[-1] == "2 conflicts, 0 swaps."
    start = ludotheque.load("ark", mode="both").start(1)
    assert max(map(len, presenter_of(start.game).draw(start.view(0), "fr").splitlines())) <= 80


@pytest.mark.parametrize(
    ("move", "line"),
    [
        ("a1-b1", "The lion and the zebra swap. Still 2 conflicts."),
        ("a1-f9", "The lion and the gazelle swap. Down to 1 conflict!"),
        ("a5-b5", "The spotted hyena and the impala swap. Up to 3 conflicts."),
    ],
)
def test_the_log_tells_what_a_swap_changed(move, line):
    start = staged("rows", a1="lion", b1="zebra", a5="hyena", b5="impala", c5="giraffe", f9="gazelle")
    assert str(presenter_of(start.game).narrate(start.play(move).events[0])) == line


def test_a_player_is_warned_of_a_deck_that_may_have_no_peaceful_grid():
    game = ludotheque.load("ark", deck=lookalikes(lion=31, parrot=29))
    assert presenter_of(game).reference()["doubtful"]
    assert "no peaceful grid" in presenter_of(game).draw(game.start(1).view(0), "en")
    assert not any(presenter_of(ludotheque.load("ark", mode=mode)).reference()["doubtful"] for mode in MODES)
