"""How a deck plays: which cards the questions cannot tell apart."""

from ludotheque import Game
from ludotheque.games.animals.cards import Card
from ludotheque.games.savanna.questions import QUESTIONS
from ludotheque.games.savanna.wording import say
from ludotheque.kit.components import Findings


def findings(game: Game) -> Findings:
    alike: dict[tuple[bool, ...], list[Card]] = {}
    for card in game.rules.settings["deck"]:
        alike.setdefault(tuple(question.true_of(card) for question in QUESTIONS.values()), []).append(card)
    twins = [cards for cards in alike.values() if len(cards) > 1]
    lines = [say("report.twins", cards=[card.name for card in cards]) for cards in twins] or [say("report.distinct")]
    return Findings(lines, {"twins": [[card.id for card in cards] for cards in twins]})
