"""Master of the Savanna as an array."""

from collections.abc import Iterator
from typing import get_args

from ludotheque import View
from ludotheque.games.savanna.questions import QUESTIONS, Answer
from ludotheque.games.savanna.rules import QUESTIONS_PER_CARD, Savanna, Step, points_for
from ludotheque.kit import Encoder, Plane, amounts, marks, number
from ludotheque.kit.encoding import by_row, if_any


def planes(rules: Savanna) -> Iterator[Plane]:
    seats, cards, questions = range(rules.players), [*rules.deck], [*QUESTIONS]
    yield marks("master", "Seat of the Master", [seats], lambda view: [view.seen.master])
    yield marks("step", "Ask, answer, suggest, name or over", [get_args(Step)], lambda view: [view.seen.step])
    yield marks("card", "The secret card, for the Master alone", [cards], lambda view: if_any(view.seen.card))
    yield marks("question", "Question that waits for its answer", [questions], lambda view: if_any(view.seen.question))
    yield marks("answers", "Question × no, yes", [questions, [False, True]], _answered)
    yield marks("possible", "Card in play that fits the answers", [cards], lambda view: rules.possible(view.seen))
    yield marks("suggestions", "Seat × card", [seats, cards], lambda view: view.seen.suggestions)
    yield marks("kept", "Seat × card", [seats, cards], lambda view: by_row(view.seen.kept))
    yield marks("found", "Card that was rightly named", [cards], lambda view: view.seen.found)
    most = rules.cards * (points_for(QUESTIONS_PER_CARD) if rules.for_points else 1)
    yield amounts("scores", "Seat", [seats], most, lambda view: enumerate(rules.scores(view.seen)))
    yield number(
        "shown", "Cards finished", rules.cards, lambda view: len(view.seen.found) + sum(map(len, view.seen.kept))
    )
    if rules.for_points:
        yield marks("missed", "Card that was wrongly named", [cards], _missed)
        yield amounts("right_names", "Seat", [seats], rules.cards, lambda view: enumerate(view.seen.right_names))
        yield number("used", "Questions used up", QUESTIONS_PER_CARD, lambda view: len(view.seen.answers))


def _answered(view: View) -> list[Answer]:
    return [answer for answer in view.seen.answers if not answer.missed]


def _missed(view: View) -> list[str]:
    return [answer.missed for answer in view.seen.answers if answer.missed]


def longest(rules: Savanna) -> int:
    return rules.cards * (2 * QUESTIONS_PER_CARD + rules.players)


ENCODER = Encoder(planes, longest)
