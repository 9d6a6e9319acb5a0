"""Games of the Great Battle made for a test."""

import ludotheque
from ludotheque.games.animals.cards import POWERS
from ludotheque.games.animals.components.options import default_deck, default_encounters, write_deck, write_encounters


def odd_game(rng):
    """A few cards and any table, where the rare rulings come up often."""
    table = write_encounters(default_encounters())
    for row, power in enumerate(POWERS):
        for column, other in enumerate(POWERS[:row]):
            pair = rng.choice([("wins", "loses"), ("loses", "wins"), ("battle",) * 2, ("battle",) * 2, ("peace",) * 2])
            table[row][other], table[column][power] = pair
    deck = write_deck(rng.sample(default_deck(), rng.randint(4, 30)))
    return ludotheque.load("battle", players=rng.choice((2, 3, 4, 4)), deck=deck, encounters=table)


def revealed(*tops):
    """The whole deck, dealt under these cards, which have been turned up."""
    game = ludotheque.load("battle", players=len(tops), reveals=30)
    others = [card.id for card in game.rules.deck if card.id not in tops]
    state = game.position(" / ".join(" ".join([top, *others[seat :: len(tops)]]) for seat, top in enumerate(tops)))
    for seat in state.to_move:
        state = state.play("flip", seat)
    return state
