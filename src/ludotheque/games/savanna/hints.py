"""Why the hard Tracker plays a move."""

import random
from collections.abc import Sequence
from typing import cast

from ludotheque import View
from ludotheque.games.animals.presenting import name_of, picture_of
from ludotheque.games.savanna.bots import WORK, Decision, decide
from ludotheque.games.savanna.moments import judge
from ludotheque.games.savanna.rules import QUESTIONS_PER_CARD, STOP, Savanna, Seen, points_for
from ludotheque.games.savanna.wording import animal_pictures, question_pictures, say, split_text
from ludotheque.kit import Budget, Text
from ludotheque.kit.hints import Advice, Hints


def advise(view: View, rng: random.Random, budget: Budget) -> Advice:
    """A reason may be read aloud, so the Master's says nothing of the card."""
    if view.question:
        return Advice(view.moves(), say("hint.answer").showing("savanna/look", *question_pictures(view.question)))
    decision = decide(view, rng, budget.or_else(work=WORK))
    return Advice((decision.move,), _reason(cast(Savanna, view.game.rules), view.seen, decision))


def _reason(rules: Savanna, seen: Seen, decision: Decision) -> Text:
    move, cards = decision.move, decision.cards
    if len(cards) == 1:
        card = rules.deck[cards[0]]
        rule = "known_wait" if move.verb == "ask" else "known"
        return say(f"hint.{rule}", animal=name_of(card)).showing(picture_of(card), "savanna/yes")
    if move.verb == "ask" and _parts(rules.yes[move.subject], cards):
        return _question_reason(rules, decision)
    points = points_for(QUESTIONS_PER_CARD - len(seen.answers))
    if move == STOP or move.verb == "ask":
        reason = say("hint.risk" if rules.for_points else "hint.alike", count=len(cards), points=points)
        return reason.showing(*animal_pictures(cards, rules.deck))
    backed = move.verb == "name" and any(card == move.subject for _, card in seen.suggestions)
    rule, card = "try" if rules.may_miss(seen.answers) else "backed" if backed else "guess", rules.deck[move.subject]
    reason = say(f"hint.{rule}", animal=name_of(card), count=len(cards), points=points)
    return reason.showing(picture_of(card), "savanna/idea" if backed else "savanna/track")


def _parts(yes: frozenset[str], cards: Sequence[str]) -> bool:
    return 0 < len(yes.intersection(cards)) < len(cards)


def _question_reason(rules: Savanna, decision: Decision) -> Text:
    """It claims that no move is better only if the search has finished."""
    move, cards, named, exact = decision
    rule = "split" if not exact else "points" if named is None else "sure" if named == len(cards) else "most"
    return split_text(f"hint.{rule}", move.subject, cards, rules.yes, named=named or 0)


HINTS = Hints(advise, judge=judge)
