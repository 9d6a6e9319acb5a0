"""The Great Battle: the deal, the flip and the end. `reveal` holds what happens once the cards are up."""

import random
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import ClassVar

from ludotheque import Error, Outcome
from ludotheque.core.sentences import quoted
from ludotheque.games.animals import cards
from ludotheque.games.animals.components.options import DECK, ENCOUNTERS
from ludotheque.games.battle.facts import Battle, Cards, Facts, Heap, Seen, SeenBattle, SeenHeap
from ludotheque.games.battle.matchups import Matchups
from ludotheque.games.battle.reveal import largest, resolve
from ludotheque.kit import Catalog, Chance, Number, Rules, Settings, Tell, Text

say = Catalog("ludotheque.games.battle")

FLIP = "flip"


class GreatBattle(Rules[Facts, Seen, str]):
    id = "battle"
    say = say
    shelf = 50
    player_counts = range(2, 5)
    options = (Number("reveals", 1000, 1, 10_000, required=True), DECK, ENCOUNTERS)
    presets: ClassVar[Mapping[str, Settings]] = {"short": {"reveals": 30}}

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.deck: cards.Deck = settings["deck"]
        self.places = {card.id: place for place, card in enumerate(self.deck)}
        self.matchups = Matchups(self.deck, settings["encounters"])
        if len(self.deck) < self.players:
            raise Error(cards.say("deck.too_few", least=self.players, found=len(self.deck)))

    def setup(self, chance: Chance) -> Facts:
        order, chance = chance.shuffled(range(len(self.deck)))
        return _dealt([order[seat :: self.players] for seat in range(self.players)], chance)

    def all_moves(self) -> Iterable[str]:
        return (FLIP,)

    def outcome(self, facts: Facts) -> Outcome | None:
        if facts.battles:
            return None
        left = facts.in_reveal
        if len(left) <= 1:
            reason = "all_cards" if left else "nobody_left"
        elif facts.stalled:
            reason = "stalled"
        elif facts.reveals >= self.settings["reveals"]:
            reason = "reveals"
        else:
            return None
        return Outcome(largest(facts.piles, left), reason, tuple(map(len, facts.piles)), truncated=reason == "reveals")

    def to_move(self, facts: Facts) -> tuple[int, ...]:
        return tuple(seat for seat in facts.in_reveal if facts.face_up[seat] is None)

    def moves(self, facts: Facts, seat: int) -> tuple[str, ...]:
        return (FLIP,) if seat in self.to_move(facts) else ()

    def apply(self, facts: Facts, seat: int, move: str, tell: Tell) -> Facts:
        piles, face_up, battles = list(facts.piles), list(facts.face_up), list(facts.battles)
        if battles and battles[0].fresh:
            tell("face_down", seat=seat)
            pot = battles[0].pot.plus(Heap(face_down=piles[seat][:1]))
            battles[0] = Battle(battles[0].fighters, pot, fresh=self.to_move(facts) != (seat,))
            piles[seat] = piles[seat][1:]
        card, piles[seat] = piles[seat][0], piles[seat][1:]
        face_up[seat] = card
        tell("flip", seat=seat, card=self.deck[card].id, reveals=True)
        facts = facts._replace(piles=tuple(piles), face_up=tuple(face_up), battles=tuple(battles))
        return facts if self.to_move(facts) else resolve(facts, self.matchups, tell)

    def observe(self, facts: Facts, seat: int | None) -> Seen:
        def seen(heap: Heap) -> SeenHeap:
            return SeenHeap(tuple(self.deck[card].id for card in heap.face_up), len(heap.face_down))

        return Seen(
            tuple(map(len, facts.piles)),
            tuple(None if card is None else self.deck[card].id for card in facts.face_up),
            tuple(SeenBattle(fighters, seen(pot), fresh) for fighters, pot, fresh in facts.battles),
            seen(facts.gone),
            facts.reveals,
            facts.idle,
            facts.stalled,
        )

    def sample(self, seen: Seen, seat: int | None, rng: random.Random) -> Facts:
        heaps = (seen.gone, *(battle.pot for battle in seen.battles))
        visible = {*seen.face_up, *(card for heap in heaps for card in heap.face_up)}
        hidden = [place for card, place in self.places.items() if card not in visible]
        drawn = iter(rng.sample(hidden, len(hidden)))

        def filled(heap: SeenHeap) -> Heap:
            return Heap(tuple(self.places[card] for card in heap.face_up), tuple(sorted(islice(drawn, heap.face_down))))

        return Facts(
            tuple(tuple(islice(drawn, size)) for size in seen.pile_sizes),
            tuple(None if card is None else self.places[card] for card in seen.face_up),
            tuple(Battle(fighters, filled(pot), fresh) for fighters, pot, fresh in seen.battles),
            filled(seen.gone),
            seen.reveals,
            seen.idle,
            seen.stalled,
            Chance.redrawn(rng),
        )

    def refusal(self, seen: Seen, seat: int, move: str) -> Text:
        """An awaited seat may always flip, so only the others are ever refused."""
        if seen.face_up[seat] is not None:
            return say("refusal.flipped").showing("shell/wait")
        if not seen.pile_sizes[seat] and not any(seat in battle.fighters for battle in seen.battles):
            return say("refusal.out").showing("battle/empty")
        return say("refusal.battle").showing("animals/sign-battle", "shell/wait")

    idle_refusal = refusal

    def read(self, text: str, chance: Chance) -> Facts:
        piles = [pile.lower().replace(",", " ").split() for pile in text.split("/")]
        if len(piles) != self.players:
            raise Error(say("position.piles", players=self.players, count=len(piles)))
        named: set[str] = set()
        for card in (card for pile in piles for card in pile):
            if card not in self.places or card in named:
                raise Error(say("position.twice" if card in named else "position.unknown", value=quoted(card)))
            named.add(card)
        if not named:
            raise Error(say("position.empty"))
        return _dealt([tuple(self.places[card] for card in pile) for pile in piles], chance)


def _dealt(piles: list[Cards], chance: Chance) -> Facts:
    return Facts(tuple(piles), (None,) * len(piles), (), Heap(), reveals=0, idle=0, stalled=False, chance=chance)
