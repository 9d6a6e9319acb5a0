"""What follows when all the cards of a reveal are up, until someone has to flip again."""

from collections.abc import Iterable
from itertools import combinations
from typing import Any

from ludotheque.games.animals.cards import TERRITORIES, in_order
from ludotheque.games.battle.facts import Battle, Facts, Heap, Seats
from ludotheque.games.battle.matchups import Matchups
from ludotheque.kit import Tell


def resolve(facts: Facts, matchups: Matchups, tell: Tell) -> Facts:
    return _Reveal(facts, matchups, tell).resolved()


def largest(piles: Iterable[tuple[int, ...]], seats: Iterable[int]) -> Seats:
    """Those of the seats that have most cards."""
    sizes = [len(pile) for pile in piles]
    among = tuple(seats)
    return tuple(seat for seat in among if sizes[seat] == max(sizes[other] for other in among))


class _Reveal:
    """A working copy of the facts, on which the cards are moved."""

    def __init__(self, facts: Facts, matchups: Matchups, tell: Tell) -> None:
        self.before, self.matchups, self.tell = facts, matchups, tell
        self.shown = {seat: card for seat, card in enumerate(facts.face_up) if card is not None}
        self.piles = list(facts.piles)
        self.battles = list(facts.battles)
        self.gone, self.chance = facts.gone, facts.chance
        self.idle, self.stalled = 0, False
        self.playing = {seat for seat, pile in enumerate(facts.piles) if pile or seat in self.shown}
        self.playing.update(*(battle.fighters for battle in facts.battles))

    def resolved(self) -> Facts:
        self.tell("reveal", **self.naming(self.shown), links=self.links())
        encounters = self.matchups.encounters(self.shown)
        if pairs := self.matchups.two_battles(self.shown):
            self.start_two_battles(pairs)
        elif encounters:
            self.resolve_encounters(encounters)
        else:
            self.go_back("apart", self.shown)
            self.prevent_endless_game()
        self.drop_short_fighters()
        self.see_who_is_out()
        return Facts(
            tuple(self.piles),
            (None,) * len(self.piles),
            tuple(self.battles),
            self.gone,
            self.before.reveals + 1,
            self.idle,
            self.stalled,
            self.chance,
        )

    def resolve_encounters(self, encounters: list[Seats]) -> None:
        met = tuple(sorted(seat for encounter in encounters for seat in encounter))
        self.go_back("apart", [seat for seat in self.shown if seat not in met])
        contenders_in = {
            seats: self.matchups.contenders(self.shown, seats) for seats in ([met] if self.battles else encounters)
        }
        for encounter, contenders in sorted(contenders_in.items(), key=lambda item: len(item[1]) > 1):
            if not contenders:
                self.leave_in_peace(encounter)
            elif len(contenders) == 1:
                self.take(contenders[0], encounter)
            else:
                self.start_battle(contenders, encounter)

    def go_back(self, kind: str, seats: Iterable[int]) -> None:
        if going := list(seats):
            self.tell(kind, **self.naming(going))
        for seat in going:
            self.piles[seat] += (self.shown[seat],)

    def leave_in_peace(self, encounter: Seats) -> None:
        self.tell("peace", **self.naming(encounter), territories=self.territories(encounter))
        self.gone = self.gone.plus(self.heap(encounter))

    def take(self, winner: int, encounter: Seats) -> None:
        cards = {seat: self.shown[seat] for seat in encounter}
        self.tell(
            "take",
            seat=winner,
            **self.naming(encounter),
            prey=[seat for seat in encounter if self.matchups.meeting(cards[winner], cards[seat]) == "wins"],
            territories=self.territories(encounter),
            prevents_battle=bool(self.matchups.pairs(cards, "battle")),
            in_battle=bool(self.battles),
        )
        if self.battles:
            self.add_to_pot(self.heap(encounter))
            self.end_battle((winner,))
        else:
            self.win(winner, self.heap(encounter))

    def win(self, seat: int, heap: Heap) -> None:
        won, self.chance = self.chance.shuffled(heap.cards)
        self.piles[seat] += won

    def start_battle(self, fighters: Seats, encounter: Seats) -> None:
        self.go_back("spared", [seat for seat in encounter if seat not in fighters])
        territories = self.territories(fighters) or self.territories(encounter)
        self.tell("battle", **self.naming(fighters), territories=territories, in_battle=bool(self.battles))
        self.battles[:1] = [Battle(fighters, self.pot().plus(self.heap(fighters)))]

    def start_two_battles(self, pairs: list[Seats]) -> None:
        first, second = pairs
        self.tell("two_battles", **self.naming(first + second))
        self.battles = [Battle(first, self.pot().plus(self.heap(first))), Battle(second, self.heap(second))]

    def drop_short_fighters(self) -> None:
        """Ends each battle that cannot go on. Fighters who lack cards leave the game, and theirs go to the pot."""
        while self.battles:
            battle = self.battles[0]
            staying = tuple(seat for seat in battle.fighters if len(self.piles[seat]) >= (2 if battle.fresh else 1))
            if not staying and len(richest := largest(self.piles, battle.fighters)) == 1:
                staying = richest
            for seat in battle.fighters:
                if seat not in staying:
                    self.tell("short", seat=seat, count=len(self.piles[seat]))
                    self.add_to_pot(Heap(face_down=self.piles[seat]))
                    self.piles[seat] = ()
                    self.playing.remove(seat)
            if len(staying) > 1:
                self.battles[0] = self.battles[0]._replace(fighters=staying)
                if not battle.fresh:
                    self.tell("again", seats=list(staying))
                return
            self.end_battle(staying)

    def end_battle(self, winners: Seats) -> None:
        """Settles the battle being fought, which has one winner or none."""
        pot, self.idle = self.battles.pop(0).pot, 0
        if self.battles and len(self.battles[0].fighters) == 2:
            self.tell("second_battle", seats=list(self.battles[0].fighters), winners=list(winners))
            self.battles.append(Battle(winners, pot))
            return
        if self.battles:
            first = self.battles.pop()
            winners, pot = tuple(sorted(first.fighters + winners)), first.pot.plus(pot)
        if len(winners) == 2:
            self.tell("final_battle", seats=list(winners), count=len(pot.cards))
            self.battles = [Battle(winners, pot)]
        elif winners:
            self.tell("pot_won", seat=winners[0], count=len(pot.cards))
            self.win(winners[0], pot)
        else:
            self.tell("pot_gone", count=len(pot.cards))
            self.gone = self.gone.plus(pot)

    def prevent_endless_game(self) -> None:
        seats, self.idle = list(self.shown), self.before.idle + 1
        if not self.matchups.can_meet(self.piles[seat] for seat in seats):
            self.tell("stalled", seats=seats, in_battle=bool(self.battles))
            if self.battles:
                richest = largest(self.piles, seats)
                self.end_battle(richest if len(richest) == 1 else ())
            else:
                self.stalled = True
        elif self.idle >= max(len(self.piles[seat]) for seat in seats):
            self.tell("shuffle", seats=seats, reveals=True)
            self.idle = 0
            for seat in seats:
                self.piles[seat], self.chance = self.chance.shuffled(self.piles[seat])

    def see_who_is_out(self) -> None:
        fighting = {seat for battle in self.battles for seat in battle.fighters}
        for seat in sorted(self.playing - fighting):
            if not self.piles[seat]:
                self.tell("out", seat=seat)

    def pot(self) -> Heap:
        return self.battles[0].pot if self.battles else Heap()

    def add_to_pot(self, heap: Heap) -> None:
        self.battles[0] = self.battles[0]._replace(pot=self.pot().plus(heap))

    def heap(self, seats: Seats) -> Heap:
        return Heap(tuple(sorted(self.shown[seat] for seat in seats)))

    def naming(self, seats: Iterable[int]) -> dict[str, Any]:
        listed = list(seats)
        return {"seats": listed, "cards": [self.matchups.deck[self.shown[seat]].id for seat in listed]}

    def links(self) -> list[dict[str, Any]]:
        """Each pair that meets: what the first seat's card does against the second's, and where."""
        return [
            {"seats": list(pair), "meeting": meeting, "territories": self.territories(pair)}
            for meeting in ("wins", "loses", "battle", "peace")
            for pair in self.matchups.pairs(self.shown, meeting)
        ]

    def territories(self, seats: Seats) -> list[str]:
        """Where at least two of these seats' cards meet."""
        cards = (self.matchups.deck[self.shown[seat]] for seat in seats)
        return in_order(
            TERRITORIES, frozenset().union(*(a.territories & b.territories for a, b in combinations(cards, 2)))
        )
