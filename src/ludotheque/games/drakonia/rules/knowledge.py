"""What a seat knows of the cards, and a deal that agrees with it."""

import random
from bisect import insort
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, starmap

from ludotheque.games.drakonia.components.contents import CLASSES
from ludotheque.games.drakonia.rules.facts import Back, Facts, Held, Play, Seen
from ludotheque.games.drakonia.rules.setup import Setup
from ludotheque.kit import Chance


def observe(rules: Setup, facts: Facts, seat: int | None) -> Seen:
    unseen = list(_piled(facts.shuffles, facts.piles))
    for other, hand in enumerate(facts.hands):
        for held in hand if other != seat else ():
            insort(unseen, held)
    return Seen(
        road=facts.road,
        reserves=facts.reserves,
        scores=rules.scores(facts.road),
        hand=() if seat is None else tuple(held.card for held in facts.hands[seat]),
        backs=tuple([tuple([held.back for held in hand]) for hand in facts.hands]),
        pile_sizes=tuple(map(len, facts.piles)),
        discards=facts.discards,
        shuffles=facts.shuffles,
        unseen=tuple(unseen),
        turn=facts.turn,
        round=facts.round,
        step=facts.step,
        play=facts.play if seat == facts.turn else None,
        owed=facts.owed,
        changed=facts.changed,
    )


def _piled(shuffles: tuple[int, ...], piles: tuple[tuple[str, ...], ...]) -> Iterator[Held]:
    """The cards of the piles, in order."""
    return chain.from_iterable(starmap(_with_backs, sorted(zip(CLASSES, shuffles, piles, strict=True))))


@lru_cache(maxsize=4096)
def _with_backs(klass: str, shuffle: int, pile: tuple[str, ...]) -> tuple[Held, ...]:
    back = Back(klass, shuffle)
    return tuple([Held(back, card) for card in sorted(pile)])


def sample(rules: Setup, seen: Seen, seat: int | None, rng: random.Random) -> Facts:
    unseen, play = list(seen.unseen), seen.play
    rng.shuffle(unseen)
    hands: list[list[Held]] = [[] for _ in seen.backs]
    backs = [list(hand) for hand in seen.backs]
    if seat is not None:
        hands[seat], backs[seat] = list(map(Held, backs[seat], seen.hand)), []
    if seen.step == "targets" and play is None:
        # Whoever is choosing targets holds a card that can be played.
        mover = seen.turn
        held = next(
            held for held in unseen if held.back in backs[mover] and rules.playable(seen.road, mover, held.card)
        )
        unseen.remove(held)
        rng.shuffle(unseen)
        backs[mover].remove(held.back)
        hands[mover].append(held)
        play = Play(held.card)
    cards: defaultdict[Back, list[str]] = defaultdict(list)
    for back, card in unseen:
        cards[back].append(card)
    for hand, missing in zip(hands, backs, strict=True):
        hand += [Held(back, cards[back].pop()) for back in missing]
    return Facts(
        road=seen.road,
        reserves=seen.reserves,
        hands=tuple(tuple(sorted(hand)) for hand in hands),
        piles=tuple(tuple(cards[back]) for back in map(Back, CLASSES, seen.shuffles)),
        discards=seen.discards,
        shuffles=seen.shuffles,
        chance=Chance.redrawn(rng),
        turn=seen.turn,
        round=seen.round,
        step=seen.step,
        play=play,
        owed=seen.owed,
        changed=seen.changed,
        outcome=rules.ending(seen.road, seen.round),
    )
