"""The rules of Safari Rummy. What makes a meld is in `melds`."""

import random
from collections.abc import Iterator
from functools import reduce
from itertools import filterfalse
from operator import or_
from typing import ClassVar

from ludotheque import Error, Outcome
from ludotheque.games.animals.cards import POWERS, Deck
from ludotheque.games.animals.components.options import DECK, ENCOUNTERS
from ludotheque.games.rummy.rules.facts import (
    DONE,
    DRAW,
    ENDS,
    HAND,
    JOKER_POINTS,
    LOW,
    MELDS_EACH,
    REFILLS,
    TAKE,
    TINY_HAND,
    TINY_TURNS,
    TURNS,
    Facts,
    Meld,
    Move,
    Score,
    Seen,
    Unseen,
    has_melded,
    say,
    totals,
)
from ludotheque.games.rummy.rules.melds import JOKER_ROLES, KINDS, POWER_RUN, SIZES, SQUARES, Cards, MeldBook
from ludotheque.games.rummy.rules.notation import read_move, read_position
from ludotheque.games.rummy.rules.refusals import refusal
from ludotheque.kit import Chance, Choice, Number, Rules, Settings, Tell, Text


class Rummy(Rules[Facts, Seen, Move]):
    id = "rummy"
    say = say
    shelf = 60
    player_counts = range(2, 5)
    secrets = True
    options = (
        Number("deals", lambda settings: 4 if settings["players"] == 2 else settings["players"], 1, 100, required=True),
        Choice("melds", "one", ("one", "any"), required=True),
        Choice("runs", "any", ("any", "territory"), required=True),
        Choice("first_meld", "any", ("any", "square"), omit_default=True),
        Choice("scale", "full", ("full", "tiny"), omit_default=True),
        DECK,
        ENCOUNTERS,
    )
    presets: ClassVar = {
        "short": {"deals": 1},
        "printed": {"melds": "any"},
        "contest": {"first_meld": "square"},
        "tiny": {"scale": "tiny", "deals": 1},
    }

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.deals: int = settings["deals"]
        self.any_melds: bool = settings["melds"] == "any"
        tiny = settings["scale"] == "tiny"
        deck = _tiny_deck(settings["deck"]) if tiny else settings["deck"]
        self.hand_size, self.most_turns = (TINY_HAND, TINY_TURNS) if tiny else (HAND, TURNS)
        needed = self.hand_size * self.players + 2
        if len(deck) < needed:
            raise Error(say("small_deck", players=self.players, needed=needed, found=len(deck)))
        self.book = MeldBook(deck, by_territory=settings["runs"] == "territory")
        self.first_book = self.book
        """The melds that a player may lay first in a deal."""
        if settings["first_meld"] == "square":
            self.first_book = MeldBook(deck, by_territory=False, kinds=SQUARES, jokers=False)
            if not self.first_book.possible:
                raise Error(say("no_square"))
        self._starts = [Move("meld", kind=kind) for kind in KINDS]
        self._lays = {card: Move("lay", (card,)) for card in self.book.card}
        self._discards = {card: Move("discard", (card,)) for card in self.book.card}

    def book_for(self, melds: tuple[Meld, ...], seat: int) -> MeldBook:
        """The new melds that a seat may lay."""
        return self.book if has_melded(melds, seat) else self.first_book

    def needs_square(self, melds: tuple[Meld, ...], seat: int) -> bool:
        """Whether the seat must lay a square, with no joker, before anything else."""
        return self.book_for(melds, seat) is not self.book

    def setup(self, chance: Chance) -> Facts:
        return self._deal((), chance)

    def _deal(self, sheet: tuple[Score, ...], chance: Chance) -> Facts:
        """Ten cards each, and one turned up to start the discards. The first player moves on one seat each deal."""
        cards, chance = chance.shuffled(self.book.card)
        size = self.hand_size
        hands = tuple(self.book.in_order(cards[seat * size : (seat + 1) * size]) for seat in range(self.players))
        stock, discards = cards[self.players * size : -1], cards[-1:]
        return Facts(hands, stock, discards, (frozenset(cards[:-1]),), len(sheet) % self.players, sheet, chance)

    def moves(self, facts: Facts, seat: int) -> tuple[Move, ...]:
        """Draw from the stock or take the top discard, lay cards if you wish, then discard one."""
        if seat != facts.turn:
            return ()
        if not facts.drawn:
            return (DRAW, TAKE) if facts.stock else (TAKE,)
        melded, hand = has_melded(facts.melds, seat), facts.hands[seat]
        book = self.book if melded else self.first_book
        held = book.mask(hand)
        if draft := facts.draft:
            moves = [self._lays[card] for card in book.cards(book.next_cards(draft.kind, draft.cards, held))]
            return (*moves, DONE) if len(draft.cards) >= SIZES[draft.kind] else tuple(moves)
        moves = [move for move in self._starts if book.can_lay(move.kind, held)] if facts.may_meld else []
        if melded:
            moves += self.table_moves(facts.melds, held)
        return (*moves, *[self._discards[card] for card in hand if card != facts.taken or len(hand) == 1])

    def table_moves(self, melds: tuple[Meld, ...], held: int) -> Iterator[Move]:
        """Add a card at either end of anyone's power run, or take a joker by putting a card in its place."""
        book = self.book
        for number, meld in enumerate(melds, 1):
            low, high, swap = book.openings(meld.kind, meld.cards)
            if not (low | high | swap) & held:
                continue
            for end, accepted in zip(ENDS, (low, high), strict=True):
                yield from (Move("add", (card,), meld=number, end=end) for card in book.cards(accepted & held))
            if joker := book.joker_in(meld.cards):
                yield from (Move("swap", (card, joker)) for card in book.cards(swap & held))

    def table_after(self, melds: tuple[Meld, ...], move: Move) -> tuple[Meld, ...]:
        """The melds after one of `table_moves`."""
        if move.verb == "add":
            old = melds[move.meld - 1]
            cards = move.cards + old.cards if move.end == LOW else old.cards + move.cards
        else:
            card, joker = move.cards
            old = next(meld for meld in melds if joker in meld.cards)
            cards = self.book.arranged(old.kind, tuple(card if other == joker else other for other in old.cards))
        return tuple(old._replace(cards=cards) if meld is old else meld for meld in melds)

    def apply(self, facts: Facts, seat: int, move: Move, tell: Tell) -> Facts:
        match move.verb:
            case "draw":
                card = facts.stock[-1]
                tell("draw", seat=seat, reveals=True, secret={"card": card}, audience=(seat,))
                return facts._replace(hands=self._given(facts, card), stock=facts.stock[:-1], drawn=True)
            case "take":
                card = facts.discards[-1]
                tell("take", seat=seat, card=card)
                hands = self._given(facts, card)
                return facts._replace(hands=hands, discards=facts.discards[:-1], drawn=True, taken=card)
            case "meld":
                return facts._replace(draft=Meld(move.kind, seat, ()))
            case "discard":
                tell("discard", seat=seat, card=move.cards[0])
                return self._end_turn(_shown(facts, move.cards[0]), facts.discards + move.cards, tell)
            case "add":
                tell("add", seat=seat, card=move.cards[0], meld=move.meld, end=move.end)
                facts = _shown(facts, move.cards[0])._replace(melds=self.table_after(facts.melds, move))
            case "swap":
                card, joker = move.cards
                tell("swap", seat=seat, card=card, joker=joker)
                facts = _shown(facts, card)
                facts = facts._replace(hands=self._given(facts, joker), melds=self.table_after(facts.melds, move))
            case _:
                facts = self._go_on_laying(facts, move, tell)
        return facts if facts.hands[seat] or facts.draft else self._end_deal(facts, "out", tell)

    def _go_on_laying(self, facts: Facts, move: Move, tell: Tell) -> Facts:
        """A meld is whole at its last card, but for a power run, whose player says when it is done."""
        assert facts.draft is not None
        kind, seat, cards = facts.draft
        if move != DONE:
            facts, cards = _shown(facts, move.cards[0]), cards + move.cards
            if kind == POWER_RUN or len(cards) < SIZES[kind]:
                return facts._replace(draft=Meld(kind, seat, cards))
        meld = Meld(kind, seat, self.book.arranged(kind, cards))
        tell("meld", seat=seat, meld=len(facts.melds) + 1, kind=kind, cards=list(meld.cards))
        return facts._replace(melds=(*facts.melds, meld), draft=None, may_meld=self.any_melds)

    def _given(self, facts: Facts, card: str) -> tuple[Cards, ...]:
        """The hands, once the player whose turn it is has a card more."""
        hands, seat = facts.hands, facts.turn
        return (*hands[:seat], self.book.in_order((*hands[seat], card)), *hands[seat + 1 :])

    def _end_turn(self, facts: Facts, discards: Cards, tell: Tell) -> Facts:
        """An empty stock is remade from the discards, all but the top one, unless the deal ends."""
        facts = facts._replace(discards=discards, turns=facts.turns + 1, drawn=False, taken=None, may_meld=True)
        if not facts.hands[facts.turn]:
            return self._end_deal(facts, "out", tell)
        if not facts.stock and (len(facts.unseen) > REFILLS or len(discards) == 1):
            return self._end_deal(facts, "stock", tell)
        if self.first_book is not self.book and _blocked(facts):
            return self._end_deal(facts, "blocked", tell)
        if facts.turns >= self.most_turns:
            return self._end_deal(facts, "turns", tell)
        if not facts.stock:
            stock, chance = facts.chance.shuffled(discards[:-1])
            tell("refill", cards=len(stock), reveals=True)
            unseen = (*facts.unseen, frozenset(stock))
            facts = facts._replace(stock=stock, discards=discards[-1:], unseen=unseen, chance=chance)
        return facts._replace(turn=(facts.turn + 1) % self.players)

    def points(self, hand: Cards) -> int:
        """Five for each joker in hand, and one for each other card."""
        return sum(JOKER_POINTS if self.book.is_joker(card) else 1 for card in hand)

    def _end_deal(self, facts: Facts, reason: str, tell: Tell) -> Facts:
        """Everyone shows and scores their hand."""
        points, winner = tuple(map(self.points, facts.hands)), facts.turn if reason == "out" else None
        sheet = (*facts.sheet, Score(points, reason, winner, facts.hands))
        hands = [list(hand) for hand in facts.hands]
        tell("score", deal=len(sheet), reason=reason, winner=winner, points=list(points), hands=hands, reveals=True)
        if len(sheet) == self.deals:
            return facts._replace(sheet=sheet, unseen=tuple(cards.intersection(facts.stock) for cards in facts.unseen))
        facts = self._deal(sheet, facts.chance)
        tell("deal", deal=len(sheet) + 1, first=facts.turn, card=facts.discards[-1], reveals=True)
        return facts

    def outcome(self, facts: Facts) -> Outcome | None:
        """After the last deal the lowest total wins, and ties are shared."""
        if len(facts.sheet) < self.deals:
            return None
        scores = totals(facts.sheet, self.players)
        winners = tuple(seat for seat, score in enumerate(scores) if score == min(scores))
        return Outcome(winners, "lowest", scores, truncated=facts.sheet[-1].reason == "turns")

    def to_move(self, facts: Facts) -> tuple[int, ...]:
        return (facts.turn,)

    def unfinished(self, facts: Facts, seat: int) -> bool:
        return facts.draft is not None and seat == facts.turn

    def observe(self, facts: Facts, seat: int | None) -> Seen:
        hands, hidden = facts.hands, reduce(or_, facts.unseen).__contains__
        unseen = [
            Unseen(self.book.sorted_set(cards), tuple(map(len, map(cards.intersection, hands))))
            for cards in facts.unseen
        ]
        return Seen(
            () if seat is None else hands[seat],
            tuple(map(len, hands)),
            tuple([tuple(filterfalse(hidden, hand)) for hand in hands]),
            len(facts.stock),
            facts.discards,
            tuple(unseen),
            facts.turn,
            facts.sheet,
            facts.melds,
            facts.turns,
            facts.drawn,
            facts.taken,
            facts.may_meld,
            facts.draft,
        )

    def sample(self, seen: Seen, seat: int | None, rng: random.Random) -> Facts:
        """Known cards stay in their hands, and each shuffle's unseen cards are dealt again among their holders."""
        hands = [list(seen.hand if other == seat else known) for other, known in enumerate(seen.known)]
        promised = self._promised(seen, rng) if seen.draft and seat != seen.turn else ()
        hands[seen.turn] += promised
        stock: list[str] = []
        for cards, held in seen.unseen:
            stock = [card for card in cards if card not in seen.hand and card not in promised]
            rng.shuffle(stock)
            for other, hand in enumerate(hands):
                hand += [stock.pop() for _ in range(held[other] - len(set(cards).intersection(hand)))]
        return Facts(
            tuple(map(self.book.in_order, hands)),
            tuple(stock),
            seen.discards,
            tuple(frozenset(unseen.cards) for unseen in seen.unseen),
            seen.turn,
            seen.sheet,
            Chance.redrawn(rng),
            seen.melds,
            seen.turns,
            seen.drawn,
            seen.taken,
            seen.may_meld,
            seen.draft,
        )

    def _promised(self, seen: Seen, rng: random.Random) -> Cards:
        """Hidden cards that complete a rival's meld: whoever has begun one is known to hold the rest."""
        assert seen.draft is not None
        kind, seat, laid = seen.draft
        book = self.book_for(seen.melds, seat)
        shuffles = [(book.mask(cards) & ~book.mask(seen.hand), held[seat]) for cards, held in seen.unseen]
        possible = book.mask(seen.known[seat]) | sum(cards for cards, held in shuffles if held)

        def completed(cards: Cards) -> Cards | None:
            rest = book.mask(cards[len(laid) :])
            if any((rest & shuffle).bit_count() > held for shuffle, held in shuffles):
                return None
            if len(cards) >= SIZES[kind]:
                return cards
            choices = book.cards(book.next_cards(kind, cards, possible & ~rest))
            return next(filter(None, (completed((*cards, card)) for card in rng.sample(choices, len(choices)))), None)

        return tuple(card for card in (completed(laid) or ())[len(laid) :] if card not in seen.known[seat])

    def all_moves(self) -> Iterator[Move]:
        yield from (DRAW, TAKE, *self._starts, *self._lays.values(), DONE, *self._discards.values())
        for card in self.book.card:
            for number in range(1, MELDS_EACH * self.players + 1):
                yield from (Move("add", (card,), meld=number, end=end) for end in ENDS)
            if not self.book.is_joker(card):
                yield from (Move("swap", (card, joker)) for joker in self.book.cards(self.book.jokers))

    def refusal(self, seen: Seen, seat: int, move: Move) -> Text:
        return refusal(self.book, self.book_for(seen.melds, seat), seen, seat, move)

    def parse(self, notation: str) -> Move | None:
        return read_move(notation, self.book.card)

    def read(self, text: str, chance: Chance) -> Facts:
        return read_position(text, self.book, self.first_book, self.players, chance)


def _tiny_deck(deck: Deck) -> Deck:
    """The first two cards of each of the three lowest powers, jokers aside: enough for two power runs."""
    plain = [card for card in deck if card.role not in JOKER_ROLES]
    return tuple(card for power in range(3) for card in [it for it in plain if it.power == power][:2])


def _blocked(facts: Facts) -> bool:
    """Whether nobody can ever go out: each has one card, and no run can grow. Squares make that common."""
    growing = (meld.kind == POWER_RUN and len(meld.cards) < len(POWERS) for meld in facts.melds)
    return all(len(hand) == 1 for hand in facts.hands) and not any(growing)


def _shown(facts: Facts, card: str) -> Facts:
    """The facts once the player whose turn it is has put a card face up."""
    hands, seat = facts.hands, facts.turn
    at = hands[seat].index(card)
    return facts._replace(
        hands=(*hands[:seat], hands[seat][:at] + hands[seat][at + 1 :], *hands[seat + 1 :]),
        unseen=tuple([cards - {card} for cards in facts.unseen]),
    )
