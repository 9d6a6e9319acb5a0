"""The three Trackers. A Master has one legal move, and needs no bot."""

import random
from collections.abc import Sequence
from typing import NamedTuple, cast

from ludotheque import View
from ludotheque.games.savanna.points import PointSearch
from ludotheque.games.savanna.questions import QUESTIONS, fitting
from ludotheque.games.savanna.rules import QUESTIONS_PER_CARD, STOP, Move, Savanna
from ludotheque.games.savanna.tree import TreeSearch
from ludotheque.kit import Bots, Budget

FORGETS = 0.4
"""How often the easy Tracker overlooks one of the answers."""
SHORTLIST = 5
"""The medium Tracker asks any of its so many most even questions."""
WORK = 200
"""Far more than the default deck needs: the budget where a choice must not depend on the clock."""
EASY_RISKS, MEDIUM_RISKS = 4, 2
"""Playing for points, each risks a name among so many cards or fewer."""


class Decision(NamedTuple):
    """The hard Tracker's move, with what it weighed."""

    move: Move
    cards: list[str]
    """Those that fit the answers."""
    named: int | None = None
    """How many of them the best tree names, unless it plays for points."""
    exact: bool = True


def easy(view: View, rng: random.Random, budget: Budget) -> Move:
    """Asks whatever could still go either way, as a child does, and sometimes forgets an answer."""
    rules, answers = _rules(view), list(view.answers)
    if answers and rng.random() < FORGETS:
        forgotten = rng.randrange(len(answers))
        if not answers[forgotten].missed:
            del answers[forgotten]
    cards = fitting(rules.in_play(view.seen), answers, rules.yes)
    if view.step != "ask":
        return _name(view, cards, rng)
    telling = _telling(view, cards)
    if not telling or (rules.for_points and len(cards) <= EASY_RISKS):
        return _make_sure(view, cards, rng)
    return rng.choice(list(telling))


def medium(view: View, rng: random.Random, budget: Budget) -> Move:
    """Forgets nothing and asks a fairly even question, without looking ahead."""
    cards = _rules(view).possible(view.seen)
    if view.step != "ask":
        return _name(view, cards, rng)
    telling = _telling(view, cards)
    if not telling or (_rules(view).for_points and len(cards) <= MEDIUM_RISKS):
        return _make_sure(view, cards, rng)
    return rng.choice(sorted(telling, key=lambda move: (-telling[move], rng.random()))[:SHORTLIST])


def hard(view: View, rng: random.Random, budget: Budget) -> Move:
    return decide(view, rng, budget.or_else(seconds=1)).move


def decide(view: View, rng: random.Random, budget: Budget) -> Decision:
    """Plays the best tree over the cards that are still possible. Its seed picks among equally good ones."""
    rules, left = _rules(view), QUESTIONS_PER_CARD - len(view.answers)
    cards, may_miss = rules.possible(view.seen), rules.may_miss(view.answers)
    if view.step != "ask" and not may_miss:
        return Decision(_name(view, cards, rng), cards)
    yes = {question: rules.yes[question] for question in rng.sample(list(QUESTIONS), len(QUESTIONS))}
    if may_miss:
        points = PointSearch(rng.sample(cards, len(cards)), yes, budget)
        move = points.best(left, "name" if view.step == "name" else None)
        return Decision(move if move.verb == view.step else STOP, cards, exact=points.exact)
    tree = TreeSearch(cards, yes, budget)
    question = tree.question(left)
    move = Move("ask", question) if question else _make_sure(view, cards, rng)
    return Decision(move, cards, tree.named(left), tree.exact)


def _rules(view: View) -> Savanna:
    return cast(Savanna, view.game.rules)


def _telling(view: View, cards: Sequence[str]) -> dict[Move, int]:
    """The questions that could go either way, each with the number of cards on its smaller side."""
    yes = _rules(view).yes
    counts = {move: len(yes[move.subject].intersection(cards)) for move in view.moves() if move != STOP}
    return {move: min(count, len(cards) - count) for move, count in counts.items() if 0 < count < len(cards)}


def _make_sure(view: View, cards: Sequence[str], rng: random.Random) -> Move:
    """With nothing left to learn, stops if it may. Otherwise it asks for a yes, as someone who knows would."""
    moves: tuple[Move, ...] = view.moves()
    if STOP in moves:
        return STOP
    yes = _rules(view).yes
    return rng.choice([move for move in moves if cards[0] in yes[move.subject]] or moves)


def _name(view: View, cards: Sequence[str], rng: random.Random) -> Move:
    """Any card that fits is as likely as another. So it suggests a new one, and names one that was suggested."""
    suggested = [suggestion.card for suggestion in view.suggestions if suggestion.card in cards]
    liked = suggested if view.step == "name" else [card for card in cards if card not in suggested]
    return Move(view.step, rng.choice(liked or cards))


BOTS = Bots(easy, medium, hard, blends={"beginner": 0.6, "easy+1": 0.5})
