"""The game's sentences, and the questions as words and pictures."""

from ludotheque.games.animals.cards import POWERS
from ludotheque.games.animals.presenting import power_sign, sign
from ludotheque.games.savanna.questions import QUESTIONS, WEIGHTS_KG
from ludotheque.kit import Catalog, Text

say = Catalog("ludotheque.games.savanna")


def question_text(question: str) -> Text:
    return say(f"question.{question}")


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
