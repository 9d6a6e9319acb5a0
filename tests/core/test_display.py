"""States and views print readably, and draw themselves in a notebook."""

from xml.etree.ElementTree import fromstring

import pytest

import ludotheque
from ludotheque.kit.registry import presenter_of
from tests.support.games import OURS, TABLES, random_game, spread


@pytest.mark.parametrize(("game_id", "players"), [table for table in TABLES if table[0] in OURS])
def test_every_view_prints_and_draws_itself(game_id, players):
    states, pictures = spread(random_game(game_id, players, 1), 4), set()
    for state in states:
        for view in (state.view(0), state.view(None)):
            assert str(view) == f"{view!r}\n{presenter_of(state.game).draw(view, 'en')}"
            picture = fromstring(view._repr_svg_())
            stored = {f"#{symbol.get('id')}" for symbol in picture.findall(".//{*}symbol")}
            assert {use.get("href") for use in picture.findall(".//{*}use")} == stored
            assert all(image.get("href").startswith("data:image/") for image in picture.findall(".//{*}image"))
            pictures.add(view._repr_svg_())
    assert len(pictures) > 2


def test_a_state_shows_what_a_spectator_sees():
    state = ludotheque.load("rummy").start(seed=1)
    hand = state.view(0).hand
    assert all(f">{card}<" in state.view(0)._repr_svg_() and card in str(state.view(0)) for card in hand)
    assert not any(f">{card}<" in state._repr_svg_() or f"{card}:" in str(state) for card in hand)
