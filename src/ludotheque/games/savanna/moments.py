"""A Tracker's mistakes, judged by the answers so far and never by the secret card."""

from collections.abc import Sequence
from typing import Any, cast

from ludotheque import View
from ludotheque.games.animals.presenting import name_of, picture_of
from ludotheque.games.savanna.bots import WORK
from ludotheque.games.savanna.points import PointSearch
from ludotheque.games.savanna.questions import fitting
from ludotheque.games.savanna.rules import KEPT_POINTS, QUESTIONS_PER_CARD, STOP, Move, Savanna, Seen, points_for
from ludotheque.games.savanna.tree import TreeSearch
from ludotheque.games.savanna.wording import animal_pictures, answered, question_pictures, say, split_text
from ludotheque.kit import Budget, Text
from ludotheque.kit.hints import Mistake

LEAST_CHANCE, LEAST_POINTS = 0.1, 0.25
"""A move is a mistake if it loses so much of the chance to find the card, or so many points on average."""


def judge(view: View, played: Sequence[Any]) -> Mistake | None:
    """An answer is forced, and a suggestion decides nothing."""
    if view.step not in ("ask", "name"):
        return None
    position, move = _Position(cast(Savanna, view.game.rules), view.seen), played[0]
    if position.rules.may_miss(view.answers):
        return position.judge_points(move)
    return position.judge_question(move) if view.step == "ask" else position.judge_last_name(move)


class _Position:
    def __init__(self, rules: Savanna, seen: Seen) -> None:
        self.rules, self.seen = rules, seen
        self.cards = rules.possible(seen)
        self.left = QUESTIONS_PER_CARD - len(seen.answers)

    def judge_last_name(self, move: Move) -> Mistake | None:
        if move.subject in self.cards:
            return None
        stake = points_for(0) + KEPT_POINTS if self.rules.for_points else 1
        better = Move("name", self.cards[0])
        return Mistake(stake / len(self.cards), (better,), self._why_worse(move, better), self._about("fitted", better))

    def judge_question(self, move: Move) -> Mistake | None:
        tree = TreeSearch(self.cards, self.rules.yes, Budget(work=WORK))
        question, named = tree.question(self.left), tree.named(self.left)
        loss = (named - (1 if move == STOP else tree.named_after(move.subject, self.left))) / len(self.cards)
        if not question or not tree.exact or loss < LEAST_CHANCE:
            return None
        better, rule = Move("ask", question), "ask_sure" if named == len(self.cards) else "ask"
        why_better = split_text(f"moment.{rule}", question, self.cards, self.rules.yes, named=named)
        return Mistake(loss, (better,), self._why_worse(move, better), why_better)

    def judge_points(self, move: Move) -> Mistake | None:
        search = PointSearch(self.cards, self.rules.yes, Budget(work=WORK))
        best = search.best(self.left, "name" if self.seen.step == "name" else None)
        tried = search.best(self.left, "name") if move == STOP else move
        loss = search.lead(best, self.left) - search.lead(tried, self.left)
        ruled_out = move.verb == "name" and move.subject not in self.cards
        if not search.exact or loss <= 0 or (loss < LEAST_POINTS and not ruled_out):
            return None
        if best.verb == "ask":
            why_better = split_text("moment.ask_points", best.subject, self.cards, self.rules.yes)
        elif move.verb == "name":
            why_better = self._about("fitted" if ruled_out else "easier", best)
        else:
            risk = say("moment.risk", count=len(self.cards), points=points_for(self.left))
            best, why_better = STOP, risk.showing(*animal_pictures(self.cards, self.rules.deck))
        return Mistake(loss, (best,), self._why_worse(move, best), why_better)

    def _why_worse(self, move: Move, better: Move) -> Text:
        if move == STOP:
            return say("moment.hasty", count=len(self.cards)).showing("shell/no", "savanna/idea")
        if move.verb == "name":
            return self._about("harder", move) if move.subject in self.cards else self._ruled_out(move.subject)
        if self._larger_side(move) == len(self.cards):
            return say("moment.useless").showing(*question_pictures(move.subject), "shell/no")
        if better == STOP:
            return say("moment.slow").showing(*question_pictures(move.subject), "shell/wait")
        rule = "uneven" if self._larger_side(move) > self._larger_side(better) else "awkward"
        return split_text(f"moment.{rule}", move.subject, self.cards, self.rules.yes)

    def _larger_side(self, question: Move) -> int:
        count = len(self.rules.yes[question.subject].intersection(self.cards))
        return max(count, len(self.cards) - count)

    def _ruled_out(self, card: str) -> Text:
        answer = next(it for it in self.seen.answers if not fitting([card], [it], self.rules.yes))
        question, word = answered(answer, self.rules.deck), "yes" if answer.yes else "no"
        animal = self.rules.deck[card]
        line = say("moment.ruled_out", animal=name_of(animal), question=question, answer=say(f"answer.{word}"))
        return line.showing(picture_of(animal), *question.pictures, f"savanna/{word}")

    def _about(self, rule: str, name: Move) -> Text:
        card = self.rules.deck[name.subject]
        return say(f"moment.{rule}", animal=name_of(card)).showing(picture_of(card), "savanna/track")
