"""The game's sentences, and the questions as words and pictures."""

from collections.abc import Mapping, Sequence

from ludotheque.games.animals.cards import POWERS, Card
from ludotheque.games.animals.presenting import name_of, picture_of, power_sign, sign
from ludotheque.games.savanna.questions import QUESTIONS, WEIGHTS_KG, Answer
from ludotheque.kit import Catalog, Text

say = Catalog("ludotheque.games.savanna")


def question_text(question: str) -> Text:
    return say(f"question.{question}")


def answered(answer: Answer, deck: Mapping[str, Card]) -> Text:
    """The question of an answer, with its pictures. It may be a wrong name."""
    if card := answer.missed:
        return say("is_it", animal=name_of(deck[card])).showing(picture_of(deck[card]))
    return question_text(answer.question).showing(*question_pictures(answer.question))


def split_text(
    key: str, question: str, cards: Sequence[str], yes: Mapping[str, frozenset[str]], named: int = 0
) -> Text:
    """A sentence about how a question splits the cards."""
    count = len(yes[question].intersection(cards))
    line = say(key, yes=count, no=len(cards) - count, cards=len(cards), named=named)
    return line.showing(*question_pictures(question), "savanna/yes", "savanna/no")


def animal_pictures(cards: Sequence[str], deck: Mapping[str, Card]) -> list[str]:
    """As many as a sentence has room for."""
    return [picture_of(deck[card]) for card in cards[:4]]


def question_pictures(question: str) -> tuple[str, ...]:
    _, topic, subject = QUESTIONS[question]
    match topic:
        case "power":
            return (power_sign(POWERS.index(subject)),)
        case "above":
            return ("savanna/above", power_sign(POWERS.index(subject)))
        case "red":
            return ("savanna/red-crowns",)
        case "weight":
            return ("savanna/above", f"savanna/weight-{WEIGHTS_KG.index(subject)}")
    return (sign(subject),)
