"""The rules of Dragon Delta: secret programmes, turned up slot by slot. What each card does is in `actions`."""

import random
from collections.abc import Iterable, Sequence
from typing import ClassVar

from ludotheque import Error, Outcome
from ludotheque.core.events import silently
from ludotheque.core.options import FirstSeat
from ludotheque.games.delta.components.board_file import BOARD, RIVER, shipped_board
from ludotheque.games.delta.rules.actions import Actions, Layout
from ludotheque.games.delta.rules.facts import Facts, Programmes, Seen
from ludotheque.games.delta.rules.notation import read_move, read_position, write_position
from ludotheque.games.delta.rules.pieces import (
    ACTIONS,
    DOUBLE_CARDS,
    DRAGON_OF,
    DRAGONS,
    PAWN_CARDS,
    SLOTS,
    TINY_SLOTS,
    Card,
    Move,
    say,
)
from ludotheque.games.delta.rules.refusals import broken_rule, obstacle
from ludotheque.games.delta.rules.river import river_of
from ludotheque.kit import Chance, Choice, Number, Rules, Settings, Tell, Text

MOST_ROUNDS = 1000


class Delta(Rules[Facts, Seen, Move]):
    id = "delta"
    say = say
    shelf = 30
    player_counts = range(2, 7)
    secrets = True
    options = (
        Choice("falls", "any", ("any", "moves"), required=True),
        FirstSeat("first", 0, 0, lambda settings: settings["players"] - 1, required=True),
        Number("rounds", 40, 1, MOST_ROUNDS, required=True),
        RIVER,
        Choice("scale", "full", ("full", "tiny"), omit_default=True),
        BOARD,
    )
    presets: ClassVar = {"contest": {"river": "contest"}, "tiny": {"scale": "tiny", "rounds": 1}}

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.falling_cards = ACTIONS if settings["falls"] == "any" else PAWN_CARDS
        self.first: int = settings["first"]
        self.rounds: int = settings["rounds"]
        self.tiny: bool = settings["scale"] == "tiny"
        self.slots = TINY_SLOTS if self.tiny else SLOTS
        if self.tiny and (self.players, settings["river"], settings["board"]) != (2, "usual", shipped_board("tiny")):
            raise Error(say("tiny.only"))
        self.river = river_of(settings["board"])
        self.actions = Actions(self.river, self.players)
        for home, goal in zip(self.actions.homes, self.actions.goals, strict=True):
            if home not in self.river.hops_to(goal):
                raise Error(say("chart.no_route", home=say(f"village.{home}"), goal=say(f"village.{goal}")))
        self.dragon_against = tuple(DRAGON_OF[home] for home in self.actions.homes)
        self.hands = tuple(
            (*ACTIONS, *(dragon for dragon in self.dragon_against if dragon != own)) for own in self.dragon_against
        )
        self._lay = {card: Move("card", card) for card in (*ACTIONS, *self.dragon_against)}

    def oya(self, round_number: int) -> int:
        return (self.first + round_number - 1) % self.players

    def next_cards(self, seat: int, programme: tuple[Card, ...]) -> list[Card]:
        """A programme is five of a player's cards, with at most one dragon."""
        if len(programme) == self.slots:
            return []
        hand = self.hands[seat] if DRAGONS.isdisjoint(programme) else ACTIONS
        return [card for card in hand if card not in programme]

    def apply(self, facts: Facts, seat: int, move: Move, tell: Tell) -> Facts:
        layout, number, programmes, slot = facts[:4]
        if slot:
            return self._play_on(facts, move, tell)
        programme = (*programmes[seat], move.target)
        tell("lay", seat=seat, slot=len(programme), secret={"card": move.target}, audience=(seat,))
        programmes = (*programmes[:seat], programme, *programmes[seat + 1 :])
        if len(programme) < self.slots or min(map(len, programmes)) < self.slots:
            return Facts(layout, number, programmes)
        return self.turn_up_first(layout, number, programmes, tell)

    def turn_up_first(self, layout: Layout, number: int, programmes: Programmes, tell: Tell) -> Facts:
        """Starts to play out full programmes."""
        tell("turn_up", reveals=True, slot=1, cards=[programme[0] for programme in programmes])
        return self._play_on(Facts(layout, number, programmes, 1, self.oya(number)), None, tell)

    def _play_on(self, facts: Facts, move: Move | None, tell: Tell) -> Facts:
        """Carries out cards clockwise from the oya, slot after slot, until somebody has a choice to make."""
        layout, number, programmes, slot, seat, second_half = facts[:6]
        assert seat is not None
        actions, oya = self.actions, self.oya(number)
        cards = [programme[slot - 1] for programme in programmes]
        while True:
            card = cards[seat]
            if move is None and not self._dragons_settle(cards, seat, tell):
                moves = actions.choices(layout, seat, card)
                if len(moves) > 1:
                    return Facts(layout, number, programmes, slot, seat, second_half, moves)
                if moves:
                    move = moves[0]
                else:
                    layout = self.fail(layout, seat, card, tell)
            if move is not None:
                layout, move = actions.carry_out(layout, seat, card, move, tell), None
                if layout.pawns[seat] == actions.goals[seat]:
                    return Facts(layout, number, programmes, slot, outcome=self._ending(layout, number))
                if card in DOUBLE_CARDS and not second_half:
                    second_half = True
                    continue
            seat, second_half = (seat + 1) % self.players, False
            if seat == oya:
                if slot == self.slots:
                    return self._next_round(layout, number + 1, tell)
                cards, slot = [programme[slot] for programme in programmes], slot + 1
                tell("turn_up", reveals=True, slot=slot, cards=cards)

    def cancelled(self, cards: Sequence[Card], seat: int) -> bool:
        """A dragon cancels the card of the player of its colour, wherever they sit, but never another dragon."""
        return self.dragon_against[seat] in cards and cards[seat] not in DRAGONS

    def _dragons_settle(self, cards: list[Card], seat: int, tell: Tell) -> bool:
        """Whether a seat has nothing to carry out, because its card is a dragon or is cancelled by one."""
        card = cards[seat]
        if self.cancelled(cards, seat):
            by = [other for other, shown in enumerate(cards) if shown == self.dragon_against[seat]]
            tell("cancel", seat=seat, card=card, by=by)
            return True
        if card in DRAGONS and not self.cancelled(cards, victim := self.dragon_against.index(card)):
            tell("stand_off", seat=seat, victim=victim)
        return card in DRAGONS

    def fail(self, layout: Layout, seat: int, card: Card, tell: Tell) -> Layout:
        """A card that cannot be carried out drops the pawn in the water, and it swims home."""
        cause = None if tell is silently else obstacle(self.actions, layout, seat, card)
        if card not in self.falling_cards:
            tell("pass", seat=seat, card=card, cause=cause)
            return layout
        tell("fall", seat=seat, card=card, origin=layout.pawns[seat], target=self.actions.homes[seat], cause=cause)
        return self.actions.sent_home(layout, seat)

    def _next_round(self, layout: Layout, number: int, tell: Tell) -> Facts:
        """Everyone takes back their cards, and the next player becomes oya."""
        outcome = self._ending(layout, number)
        if outcome is None:
            tell("round", round=number, oya=self.oya(number))
        return Facts(layout, number, ((),) * self.players, outcome=outcome)

    def _ending(self, layout: Layout, number: int) -> Outcome | None:
        for seat, goal in enumerate(self.actions.goals):
            if layout.pawns[seat] == goal:
                return Outcome((seat,), "crossed")
        return Outcome((), "rounds", truncated=True) if number > self.rounds else None

    def setup(self, chance: Chance) -> Facts:
        return Facts(self.actions.face_to_face() if self.tiny else self.actions.first_layout(), 1, ((),) * self.players)

    def all_moves(self) -> Iterable[Move]:
        return [*self._lay.values(), *self.actions.all_moves()]

    def outcome(self, facts: Facts) -> Outcome | None:
        return facts.outcome

    def to_move(self, facts: Facts) -> tuple[int, ...]:
        if facts.actor is not None:
            return (facts.actor,)
        return tuple([seat for seat, programme in enumerate(facts.programmes) if len(programme) < self.slots])

    def moves(self, facts: Facts, seat: int) -> tuple[Move, ...]:
        if facts.slot:
            return facts.moves if seat == facts.actor else ()
        return tuple([self._lay[card] for card in self.next_cards(seat, facts.programmes[seat])])

    def unfinished(self, facts: Facts, seat: int) -> bool:
        return 0 < len(facts.programmes[seat]) < self.slots

    def observe(self, facts: Facts, seat: int | None) -> Seen:
        layout, number, programmes, slot, actor, second_half = facts[:6]
        shown = tuple(
            cards if owner == seat else cards[:slot] + (None,) * (len(cards) - slot)
            for owner, cards in enumerate(programmes)
        )
        return Seen(*layout, number, self.oya(number), shown, slot, actor, second_half)

    def sample(self, seen: Seen, seat: int | None, rng: random.Random) -> Facts:
        programmes = []
        for owner, shown in enumerate(seen.programmes):
            cards = seen.known(owner)
            while len(cards) < len(shown):
                cards += (rng.choice(self.next_cards(owner, cards)),)
            programmes.append(cards)
        return self.supposing(seen, tuple(programmes))

    def supposing(self, seen: Seen, programmes: Programmes) -> Facts:
        """The facts behind a view, if these were the programmes."""
        layout, actor = seen.layout, seen.actor
        moves = () if actor is None else self.actions.choices(layout, actor, programmes[actor][seen.slot - 1])
        outcome = self._ending(layout, seen.round)
        return Facts(layout, seen.round, programmes, seen.slot, actor, seen.second_half, moves, outcome)

    def refusal(self, seen: Seen, seat: int, move: Move) -> Text:
        if self.tiny and not seen.slot and move.verb != "card":
            return say("tiny.plan_first").showing("delta/cards")
        return broken_rule(self.actions, seen, seat, move)

    def idle_refusal(self, seen: Seen, seat: int, move: Move) -> Text:
        if move.verb == "card":
            return say("tiny.final" if self.tiny else "refusal.final").showing("delta/cards", "shell/no")
        return super().idle_refusal(seen, seat, move)

    def parse(self, notation: str) -> Move | None:
        return read_move(self.river, notation)

    def read(self, text: str, chance: Chance) -> Facts:
        layout, number = read_position(self.actions, text, self.rounds)
        return Facts(layout, number, ((),) * self.players)

    def write(self, facts: Facts) -> str:
        if any(facts.programmes) or facts.outcome:
            raise Error(say("position.mid_round"))
        return write_position(self.actions, facts.layout, facts.round)
