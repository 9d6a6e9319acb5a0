"""The best tree of questions, by exact search.

Every card is as likely as another, and each leaf of a tree gives one name: so the best tree is the one with most
leaves that some card reaches. With `n` cards and `k` questions there are at most `min(n, 2**k)`. The search tries the
most even questions first, drops those that this bound rules out, and remembers each set of cards that it has settled.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from ludotheque.kit import Budget

SETS_PER_WORK = 100
"""One unit of a budget's `work` is so many sets of cards searched."""

Cards: TypeAlias = int
"""A set of cards, one bit each."""


class Fork(NamedTuple):
    question: str
    yes: "Tree"
    no: "Tree"


Tree: TypeAlias = Fork | tuple[str, ...]
"""A question, or else the cards that are left when asking stops."""


class Split(NamedTuple):
    larger: int
    rank: int
    question: str
    yes: Cards


class TreeSearch:
    """The best questions to tell `cards` apart. Among equals it takes the most even, then the first in `yes`.

    Once the budget is spent it follows the most even question alone, and `exact` turns false.
    """

    def __init__(self, cards: Sequence[str], yes: Mapping[str, frozenset[str]], budget: Budget) -> None:
        # Cards that answer every question alike are one card to the search, which keeps its bound tight.
        twins: dict[tuple[bool, ...], list[str]] = {}
        for card in cards:
            twins.setdefault(tuple(card in chosen for chosen in yes.values()), []).append(card)
        self._twins = list(twins.values())
        self._all = (1 << len(twins)) - 1
        self._questions = [
            Split(0, rank, question, sum(answers[rank] << bit for bit, answers in enumerate(twins)))
            for rank, question in enumerate(yes)
        ]
        self._settled: dict[tuple[Cards, int], tuple[int, Split]] = {}
        self._ceilings: dict[tuple[Cards, int], int] = {}
        self._rounds = budget.rounds()
        self._searched = 0
        self.exact = True

    @property
    def distinct(self) -> int:
        """How many cards any number of questions could name."""
        return len(self._twins)

    def named(self, questions: int) -> int:
        """How many of the cards the best tree of that depth names."""
        return self._most(self._all, questions, self._questions, 0)

    def named_after(self, question: str, questions: int) -> int:
        """The same, for the best tree that starts with that question."""
        yes = next(split.yes for split in self._questions if split.question == question)
        return sum(self._most(cards, questions - 1, self._questions, 0) for cards in (yes, self._all ^ yes))

    def question(self, questions: int) -> str | None:
        """The best tree's first question, or `None` if no question would tell anything."""
        self.named(questions)
        best = self._settled.get((self._all, questions))
        return best[1].question if best else None

    def tree(self, questions: int) -> Tree:
        return self._grow(self._all, questions)

    def _grow(self, cards: Cards, questions: int) -> Tree:
        if questions == 0 or cards.bit_count() <= 1:
            return tuple(card for bit, twins in enumerate(self._twins) if cards >> bit & 1 for card in twins)
        self._most(cards, questions, self._questions, 0)
        split = self._settled[cards, questions][1]
        return Fork(split.question, self._grow(split.yes, questions - 1), self._grow(cards ^ split.yes, questions - 1))

    def _most(self, cards: Cards, questions: int, useful: Iterable[Split], to_beat: int) -> int:
        """The most cards that can be named, if that is more than `to_beat`. Otherwise `to_beat` or less."""
        size, key = cards.bit_count(), (cards, questions)
        if questions == 0 or size <= 1:
            return min(size, 1)
        if key in self._settled:
            return self._settled[key][0]
        ceiling = self._ceilings.get(key) or min(size, 1 << questions)
        if ceiling <= to_beat:
            return ceiling
        self._spend()
        splits, half = _splits(cards, useful), 1 << questions - 1
        most, best = to_beat, None
        for split in splits:
            at_best = min(size - split.larger, half)
            if most >= min(ceiling, min(split.larger, half) + at_best):
                break
            larger = split.yes if split.yes.bit_count() == split.larger else cards ^ split.yes
            named = self._most(larger, questions - 1, splits, max(most - at_best, 0))
            if named + at_best > most:
                named += self._most(cards ^ larger, questions - 1, splits, max(most - named, 0))
                if named > most:
                    most, best = named, split
            if not self.exact:
                break
        if best:
            self._settled[key] = most, best
        else:
            self._ceilings[key] = most
        return most

    def _spend(self) -> None:
        if self._searched % SETS_PER_WORK == 0 and next(self._rounds, None) is None:
            self.exact = False
        self._searched += 1


def _splits(cards: Cards, questions: Iterable[Split]) -> list[Split]:
    """Each different way in which a question parts the cards, the most even first."""
    size, found = cards.bit_count(), {}
    for _, rank, question, chosen in questions:
        yes = cards & chosen
        if yes and yes != cards and yes not in found and cards ^ yes not in found:
            count = yes.bit_count()
            found[yes] = Split(max(count, size - count), rank, question, yes)
    return sorted(found.values())


def leaves(tree: Tree) -> Iterator[tuple[str, ...]]:
    if isinstance(tree, Fork):
        yield from leaves(tree.yes)
        yield from leaves(tree.no)
    else:
        yield tree
