"""A state's twin: the same for one seat, with other secrets.

It is made from the facts, and not by `view.sample`, which would keep a secret that had leaked into the view.
"""

from itertools import islice

from ludotheque.core.chance import Chance
from ludotheque.games.savanna.questions import fitting


def twin(state, seat, rng):
    facts = TWINS[state.game.id](state.game.rules, state.facts, seat, rng)
    return type(state)(state.game, facts, None)


def shuffled(cards, rng):
    return tuple(rng.sample(list(cards), len(cards)))


def delta(rules, facts, seat, rng):
    """Rivals lay other cards face down."""
    programmes = []
    for owner, laid in enumerate(facts.programmes):
        cards = laid if owner == seat else laid[: facts.slot]
        while len(cards) < len(laid):
            cards += (rng.choice(rules.next_cards(owner, cards)),)
        programmes.append(cards)
    return facts._replace(programmes=tuple(programmes))


def drakonia(rules, facts, seat, rng):
    """The piles are shuffled, and rivals trade their cards with the pile that they came from."""
    piles, hands = [list(shuffled(pile, rng)) for pile in facts.piles], [list(hand) for hand in facts.hands]
    for hand in (hand for owner, hand in enumerate(hands) if owner != seat):
        for place, (back, card) in enumerate(hand):
            pile = ("warrior", "mage", "thief", "priest").index(back.klass)
            if piles[pile] and back.shuffle == facts.shuffles[pile]:
                piles[pile].append(card)
                hand[place] = hand[place]._replace(card=piles[pile].pop(0))
    hands = tuple(tuple(sorted(hand)) for hand in hands)
    return facts._replace(hands=hands, piles=tuple(map(tuple, piles)), chance=Chance.redrawn(rng))


def rummy(rules, facts, seat, rng):
    """The cards of the last shuffle that the seat has not seen change places."""
    hidden = sorted(facts.unseen[-1].difference(facts.hands[seat]))
    other = dict(zip(hidden, shuffled(hidden, rng), strict=True))
    hands = tuple(rules.book.in_order(other.get(card, card) for card in hand) for hand in facts.hands)
    return facts._replace(hands=hands, stock=tuple(map(other.get, facts.stock)), chance=Chance.redrawn(rng))


def savanna(rules, facts, seat, rng):
    """The pile is shuffled. For a Tracker, the Master holds any card that agrees with the answers."""
    cards = (facts.card, *facts.pile)
    card = facts.card if seat == facts.hunt.master else rng.choice(fitting(cards, facts.hunt.answers, rules.yes))
    return facts._replace(card=card, pile=shuffled([other for other in cards if other != card], rng))


def battle(rules, facts, seat, rng):
    """The piles are dealt again."""
    cards = iter(shuffled([card for pile in facts.piles for card in pile], rng))
    piles = tuple(tuple(islice(cards, len(pile))) for pile in facts.piles)
    return facts._replace(piles=piles, chance=Chance.redrawn(rng))


TWINS = {make.__name__: make for make in (delta, drakonia, rummy, savanna, battle)}
