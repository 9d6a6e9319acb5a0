"""Safari Rummy for people."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, ClassVar, cast

from ludotheque import Event, Game, Outcome, View
from ludotheque.games.animals.cards import POWERS
from ludotheque.games.animals.presenting import card_line, deck_reference, sign
from ludotheque.games.rummy.rules.facts import REFILLS, Meld, Seen, say, totals
from ludotheque.games.rummy.rules.game import Rummy
from ludotheque.games.rummy.rules.melds import POWER_RUN, Cards
from ludotheque.games.rummy.rules.notation import laying_written
from ludotheque.games.rummy.rules.wording import kind_text, names, pictures, place_picture
from ludotheque.kit import Choice, Player, Presenter, Text

SHEET_LINES = 8
"""The score sheet adds older deals up in one line, so that a scene does not grow with the game."""


class RummyPresenter(Presenter):
    age = 7
    minutes = 15
    open_hands = True
    aids: ClassVar = {"partners": True}
    pages = ("book",)
    table_options = (Choice("scale", "full", ("full",)),)
    rules: Rummy

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.book = self.rules.book
        self._laid = lru_cache(maxsize=512)(self._meld)

    def reference(self) -> dict[str, Any]:
        return {
            "deck": deck_reference(self.rules.settings),
            "jokers": self.book.cards(self.book.jokers),
            "deals": self.rules.deals,
        }

    def scene(self, view: View) -> dict[str, Any]:
        """The page lays a meld in one go, so the cards of one that is only begun are still drawn in their hand."""
        seen: Seen = view.seen
        begun = [seen.draft.cards if seen.draft and seat == seen.turn else () for seat in range(self.game.players)]
        own = () if view.seat is None else begun[view.seat]
        return {
            "hand": seen.hand + own,
            "begun": own,
            "hand_sizes": [size + len(cards) for size, cards in zip(seen.hand_sizes, begun, strict=True)],
            "known": [known + cards for known, cards in zip(seen.known, begun, strict=True)],
            "stock": seen.stock_size,
            "last_stock": len(seen.unseen) > REFILLS,
            "discards": seen.discards,
            "melds": list(map(self._laid, seen.melds)),
            "drawn": seen.drawn,
            "may_meld": seen.may_meld,
            "needs_square": view.seat is not None and self.rules.needs_square(seen.melds, view.seat),
            "deal": min(len(seen.sheet) + 1, self.rules.deals),
            "sheet": [score._asdict() for score in seen.sheet[-SHEET_LINES:]],
            "earlier_deals": max(0, len(seen.sheet) - SHEET_LINES),
            "totals": totals(seen.sheet, self.game.players),
            "layable": list(self._layable(view)),
        }

    def _meld(self, meld: Meld) -> dict[str, Any]:
        """A meld, with the power that each end of a run waits for, and what its joker is sure to stand for."""
        places = self.book.stands_for(meld.kind, meld.cards)
        symbols = (
            [name for name in place_picture(places[0]) if all(name in place_picture(p) for p in places)]
            if places
            else []
        )
        ends: dict[str, int] = {}
        if meld.kind == POWER_RUN:
            run = self.book.begun(meld.kind, meld.cards, len(meld.cards))[0].places
            powers = {"low": cast(int, run[0].power) - 1, "high": cast(int, run[-1].power) + 1}
            ends = {end: power for end, power in powers.items() if power in range(len(POWERS))}
        return {**meld._asdict(), "ends": ends, "stands_for": symbols}

    def _layable(self, view: View) -> Iterator[dict[str, Any]]:
        """Each whole meld that the seat can lay now, with its short moves, so that the page lays it in one go."""
        if not view.moves():
            return
        draft, hand, done = view.seen.draft, self.book.mask(view.seen.hand), 0
        book = self.rules.book_for(view.seen.melds, view.seen.turn)
        melds: Sequence[tuple[str, Cards]] = ()
        if draft:
            melds = [(draft.kind, cards) for cards in book.completions(draft.kind, draft.cards, hand)]
            done = 1 + len(draft.cards)
        elif any(move.verb == "meld" for move in view.moves()):
            melds = book.layable(hand)
        for kind, cards in melds:
            yield {"kind": kind, "cards": cards, "moves": laying_written(kind, cards)[done:]}

    def draw(self, view: View, language: str) -> str:
        seen: Seen = view.seen

        def detailed(card: str, width: int = 16) -> str:
            face = self.book.card[card]
            text = say("terminal.joker", name=face.name).render(language) if self.book.is_joker(card) else ""
            return f"{card + ':':<{width}} {text or card_line(face, language, details=True)}"

        deal = min(len(seen.sheet) + 1, self.rules.deals)
        lines: list[Text | str] = [say("board.deal", deal=deal, deals=self.rules.deals)]
        for seat, total in enumerate(totals(seen.sheet, self.game.players)):
            sheet = " + ".join(str(score.points[seat]) for score in seen.sheet) + " = " if len(seen.sheet) > 1 else ""
            line = say("terminal.seat", player=Player(seat), count=seen.hand_sizes[seat], points=f"{sheet}{total}")
            known = seen.known[seat] if seat != view.seat else ()
            lines.append(say("terminal.known", line=line, cards=" ".join(known)) if known else line)
        for number, (kind, owner, cards) in enumerate((*seen.melds, *filter(None, [seen.draft])), 1):
            laid = " ".join((*cards, "…") if number > len(seen.melds) else cards)
            lines.append(
                say("terminal.meld", number=number, kind=say(f"kind.{kind}.name"), player=Player(owner), cards=laid)
            )
        top = detailed(seen.discards[-1], 0) if seen.discards else "-"
        lines.append(say("terminal.piles", stock=seen.stock_size, top=top))
        if view.moves() and self.rules.needs_square(seen.melds, seen.turn):
            lines.append(say("contest"))
        if seen.hand:
            by_power = sorted(seen.hand, key=lambda card: (self.book.is_joker(card), self.book.card[card].power))
            lines += [say("terminal.hand"), *(f"  {detailed(card)}" for card in by_power)]
        return "\n".join(line if isinstance(line, str) else line.render(language) for line in lines)

    def narrate(self, event: Event) -> Text | None:
        data, book = {**event.data, **event.secret}, self.book
        if event.kind == "refill":
            return say("log.refill").showing(sign("pile"))
        if event.kind == "deal":
            return say("log.deal", deal=data["deal"], player=Player(data["first"])).showing(sign("pile"))
        if event.kind == "score":
            scored = enumerate(data["points"])
            points = [say("log.points", player=Player(seat), points=count) for seat, count in scored if count]
            line = say(
                f"log.end.{data['reason']}",
                player=Player(data["winner"] or 0),
                points=points,
                turns=self.rules.most_turns,
            )
            return line.showing("shell/trophy" if data["reason"] == "out" else "shell/flag")
        player = Player(data["seat"])
        if event.kind == "meld":
            line = say("log.meld", player=player, kind=kind_text(data["kind"]), cards=names(book, data["cards"]))
            return line.showing(*pictures(book, data["cards"][-3:]))
        if "card" not in data:
            return say("log.hidden_draw", player=player).showing(sign("pile"), "shell/hand")
        card = pictures(book, [data["card"]])
        jokers = [data["joker"]] if event.kind == "swap" else []
        shown = {
            "draw": [sign("pile"), *card],
            "take": [*card, "shell/hand"],
            "discard": [*card, "rummy/discard"],
            "add": [*card, "rummy/meld"],
            "swap": [*card, "rummy/swap", *pictures(book, jokers)],
        }
        line = say(f"log.{event.kind}", player=player, card=names(book, [data["card"]]), joker=names(book, jokers))
        return line.showing(*shown[event.kind])

    def why(self, outcome: Outcome) -> Text:
        least = int(min(outcome.scores or (0,)))
        winners = [Player(seat) for seat in outcome.winners]
        return say("ending.lowest", winners=winners, count=len(winners), points=say("points", count=least))
