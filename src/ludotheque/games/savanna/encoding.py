"""Master of the Savanna as an array."""

from collections.abc import Iterator
from typing import get_args

from ludotheque.games.savanna.questions import QUESTIONS
from ludotheque.games.savanna.rules import QUESTIONS_PER_CARD, Savanna, Step
from ludotheque.kit import Encoder, Plane, amounts, marks, number
from ludotheque.kit.encoding import by_row, if_any


def planes(rules: Savanna) -> Iterator[Plane]:
    seats, cards, questions = range(rules.players), [*rules.deck], [*QUESTIONS]
    yield marks("master", "Seat of the Master", [seats], lambda view: [view.seen.master])
    yield marks("step", "Ask, answer, suggest, name or over", [get_args(Step)], lambda view: [view.seen.step])
    yield marks("card", "The secret card, for the Master alone", [cards], lambda view: if_any(view.seen.card))
    yield marks("question", "Question that waits for its answer", [questions], lambda view: if_any(view.seen.question))
    yield marks("answers", "Question × no, yes", [questions, [False, True]], lambda view: view.seen.answers)
    yield marks("possible", "Card in play that fits the answers", [cards], lambda view: rules.possible(view.seen))
    yield marks("suggestions", "Seat × card", [seats, cards], lambda view: view.seen.suggestions)
    yield marks("kept", "Seat × card", [seats, cards], lambda view: by_row(view.seen.kept))
    yield marks("found", "Card that was rightly named", [cards], lambda view: view.seen.found)
    yield amounts("scores", "Seat", [seats], rules.cards, lambda view: enumerate(map(len, view.seen.kept)))
    yield number(
        "shown", "Cards finished", rules.cards, lambda view: len(view.seen.found) + sum(map(len, view.seen.kept))
    )


def longest(rules: Savanna) -> int:
    return rules.cards * (2 * QUESTIONS_PER_CARD + rules.players)


ENCODER = Encoder(planes, longest)
