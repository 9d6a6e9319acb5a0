"""Master of the Savanna as an array."""

from collections.abc import Iterable, Iterator
from typing import get_args

from ludotheque.games.savanna.questions import QUESTIONS, Answer
from ludotheque.games.savanna.rules import QUESTIONS_PER_CARD, Savanna, Step, points_for
from ludotheque.kit import Encoder, Plane, amounts, marks, number
from ludotheque.kit.encoding import by_row, from_seat, if_any, part


def planes(rules: Savanna) -> Iterator[Plane]:
    seats, cards, questions = from_seat(range(rules.players)), [*rules.deck], [*QUESTIONS]
    yield marks("master", "Seat of the Master", [seats], part("master", if_any))
    yield marks("step", "Ask, answer, suggest, name or over", [get_args(Step)], part("step", if_any))
    yield marks("card", "The secret card, for the Master alone", [cards], part("card", if_any))
    yield marks("question", "Question that waits for its answer", [questions], part("question", if_any))
    yield marks("answers", "Question × no, yes", [questions, [False, True]], part("answers", _answered))
    yield marks("possible", "Card in play that fits the answers", [cards], lambda view: rules.possible(view.seen))
    yield marks("suggestions", "Seat × card", [seats, cards], part("suggestions"))
    yield marks("kept", "Seat × card", [seats, cards], part("kept", by_row))
    yield marks("found", "Card that was rightly named", [cards], part("found"))
    most = rules.cards * (points_for(QUESTIONS_PER_CARD) if rules.for_points else 1)
    yield amounts("scores", "Seat", [seats], most, lambda view: enumerate(rules.scores(view.seen)))
    yield number("shown", "Cards finished", rules.cards, part(lambda seen: len(seen.found) + sum(map(len, seen.kept))))
    if rules.for_points:
        yield marks("missed", "Card that was wrongly named", [cards], part("answers", _missed))
        yield amounts("right_names", "Seat", [seats], rules.cards, part("right_names", enumerate))
        yield number("used", "Questions used up", QUESTIONS_PER_CARD, part("answers", len))


def _answered(answers: Iterable[Answer]) -> list[Answer]:
    return [answer for answer in answers if not answer.missed]


def _missed(answers: Iterable[Answer]) -> list[str]:
    return [answer.missed for answer in answers if answer.missed]


def longest(rules: Savanna) -> int:
    return rules.cards * (2 * QUESTIONS_PER_CARD + rules.players)


ENCODER = Encoder(planes, longest)
