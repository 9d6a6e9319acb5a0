"""What the page is given, so that it needs no rule."""

import ludotheque
from ludotheque.kit.registry import presenter_of
from tests.support.games import play, random_game, spread

GAME = ludotheque.load("rummy")


def scene(state, seat=0):
    return presenter_of(state.game).scene(state.view(seat))


def test_each_meld_offered_is_laid_by_its_moves_even_when_half_laid():
    offers = 0
    states = [state for state in random_game("rummy", 2, 1)[:-1] if state.facts.drawn]
    for state in spread(states, 40) + [state for state in states if state.facts.draft][:20]:
        seat = state.to_move[0]
        layable = scene(state, seat)["layable"]
        assert bool(layable) == any(move.verb in ("meld", "lay", "done") for move in state.moves())
        assert scene(state, 1 - seat)["layable"] == scene(state, None)["layable"] == []
        for way in layable[:8]:
            laid = play(state, *way["moves"]).events[0].data
            assert (laid["kind"], set(laid["cards"])) == (way["kind"], set(way["cards"]))
            assert set(way["cards"]) <= set(scene(state, seat)["hand"])
            offers += 1
    assert offers > 40


def test_a_meld_shows_its_open_ends_and_only_what_its_joker_is_sure_to_be():
    text = "hare / okapi; meld 0 power crocodile lion elephant; meld 1 diet scorpion owl baboon"
    run, diets = scene(GAME.position(text))["melds"]
    assert (run["ends"], run["stands_for"]) == ({"low": 3}, ["animals/sign-power-4"])
    assert (diets["ends"], diets["stands_for"]) == ({}, [])


def test_the_scene_says_whether_a_new_meld_is_still_allowed():
    run = ("meld power", "lay jackal", "lay lion", "lay elephant", "done")
    for melds, again in (("one", False), ("any", True)):
        state = ludotheque.load("rummy", melds=melds).position("jackal lion elephant hare / okapi; drawn")
        assert (scene(state)["may_meld"], scene(play(state, *run))["may_meld"]) == (True, again)


def test_the_terminal_shows_the_ids_to_type_and_no_other_hand():
    state = GAME.position("lion crocodile / okapi zebra; discards owl; meld 1 power snail hare impala")
    drawn = presenter_of(GAME).draw(state.view(0), "fr")
    assert all(word in drawn for word in ("lion:", "Crocodile (joker)", "owl:", "snail hare impala"))
    assert "okapi" not in drawn.lower() and "zebra" not in drawn
