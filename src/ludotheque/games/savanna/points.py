"""The questions and names that score most under `scoring=points`, by exact search.

A wrong name only uses up a question, so a name is a question that parts one card from the others, and scores at once
if it is right. The search adds up the points over all the cards, each as likely as another. It tries first what would
score most if later questions could part the cards in any way, and drops what even that could not make the best.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from ludotheque.games.savanna.rules import KEPT_POINTS, Move, points_for
from ludotheque.games.savanna.tree import SETS_PER_WORK, Cards
from ludotheque.kit import Budget


class Try(NamedTuple):
    """An `ask` or a `name`, and the cards that it gets a yes for."""

    move: Move
    yes: Cards


class PointSearch:
    """Among equals it takes a name, then the first in `cards` or `yes`.

    Once the budget is spent it follows the most promising move alone, and `exact` turns false.
    """

    def __init__(self, cards: Sequence[str], yes: Mapping[str, frozenset[str]], budget: Budget) -> None:
        self._count = len(cards)
        self._all = (1 << len(cards)) - 1
        self._names = [Try(Move("name", card), 1 << bit) for bit, card in enumerate(cards)]
        self._questions = [
            Try(Move("ask", question), sum(1 << bit for bit, card in enumerate(cards) if card in chosen))
            for question, chosen in yes.items()
        ]
        self._settled: dict[tuple[Cards, int], int] = {}
        self._ceilings: dict[tuple[Cards, int], int] = {}
        self._rounds = budget.rounds()
        self._searched = 0
        self.exact = True

    def best(self, questions: int, verb: str | None = None) -> Move:
        """The best move with so many questions left, or the best with that verb."""
        if questions == 0 or self._count == 1:
            return self._names[0].move
        tries = [*self._names, *_telling(self._all, self._questions)]
        allowed = [it for it in tries if verb in (None, it.move.verb)]
        return (self._pick(self._all, questions, allowed, self._questions, 0)[1] or allowed[0]).move

    def lead(self, move: Move, questions: int) -> float:
        """The points that the Trackers gain on the Master, on average, by this move and the best ones after it."""
        tried = next((it for it in (*self._names, *self._questions) if it.move == move), Try(move, 0))
        return self._after(self._all, questions, tried, self._questions, 0) / self._count - KEPT_POINTS

    def _most(self, cards: Cards, questions: int, useful: Sequence[Try], to_beat: int) -> int:
        """The most that the cards give in all, if that is more than `to_beat`. Otherwise `to_beat` or less."""
        size, key = cards.bit_count(), (cards, questions)
        if questions == 0 or size <= 2:
            return _ceiling(size, questions)
        if key in self._settled:
            return self._settled[key]
        ceiling = self._ceilings.get(key) or _ceiling(size, questions)
        if ceiling <= to_beat:
            return ceiling
        self._spend()
        useful = _telling(cards, useful)
        worth_naming = _gain(questions) + _ceiling(size - 1, questions - 1) > to_beat
        names = [it for it in self._names if it.yes & cards] if worth_naming else []
        most, best = self._pick(cards, questions, [*names, *useful], useful, to_beat)
        (self._settled if best else self._ceilings)[key] = most
        return most

    def _pick(
        self, cards: Cards, questions: int, tries: Sequence[Try], useful: Sequence[Try], to_beat: int
    ) -> tuple[int, Try | None]:
        most, best = to_beat, None
        for at_best, tried in sorted(_hopes(cards, questions, tries), key=lambda hope: -hope[0]):
            if at_best <= most:
                break
            if (total := self._after(cards, questions, tried, useful, most)) > most:
                most, best = total, tried
            if not self.exact:
                break
        return most, best

    def _after(self, cards: Cards, questions: int, tried: Try, useful: Sequence[Try], to_beat: int) -> int:
        yes, no = cards & tried.yes, cards & ~tried.yes
        if tried.move.verb == "name":
            gain = _gain(questions) if yes else 0
            return gain + (self._most(no, questions - 1, useful, max(to_beat - gain, 0)) if questions else 0)
        at_best = _ceiling(no.bit_count(), questions - 1)
        total = self._most(yes, questions - 1, useful, max(to_beat - at_best, 0))
        if total + at_best <= to_beat:
            return to_beat
        return total + self._most(no, questions - 1, useful, max(to_beat - total, 0))

    def _spend(self) -> None:
        if self._searched % SETS_PER_WORK == 0 and next(self._rounds, None) is None:
            self.exact = False
        self._searched += 1


def _gain(questions: int) -> int:
    """What a right name scores, with what it takes from the Master."""
    return points_for(questions) + KEPT_POINTS


@cache
def _ceiling(size: int, questions: int) -> int:
    """The most that so many cards would give if a question could part them in any way."""
    if size == 0 or questions == 0:
        return min(size, 1) * _gain(0)
    asking = (_ceiling(part, questions - 1) + _ceiling(size - part, questions - 1) for part in range(1, size // 2 + 1))
    return max([_gain(questions) + _ceiling(size - 1, questions - 1), *asking])


def _hopes(cards: Cards, questions: int, tries: Iterable[Try]) -> Iterator[tuple[int, Try]]:
    size = cards.bit_count()
    for tried in tries:
        count = (tried.yes & cards).bit_count()
        if_yes = _gain(questions) if tried.move.verb == "name" else _ceiling(count, questions - 1)
        yield if_yes + _ceiling(size - count, questions - 1), tried


def _telling(cards: Cards, questions: Iterable[Try]) -> list[Try]:
    """One question for each way of parting the cards."""
    found: dict[Cards, Try] = {}
    for question in questions:
        if parted := min(cards & question.yes, cards & ~question.yes):
            found.setdefault(parted, question)
    return list(found.values())
