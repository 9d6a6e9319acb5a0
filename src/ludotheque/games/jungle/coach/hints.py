"""The hard bot's move, with what happens in the line that made its search choose it."""

import random

from ludotheque import View
from ludotheque.games.jungle.bots.levels import hard_search, plain_hard_search
from ludotheque.games.jungle.coach.analysis import line_of
from ludotheque.games.jungle.coach.reasons import purpose
from ludotheque.games.jungle.engine.scores import SearchResult
from ludotheque.kit import Budget
from ludotheque.kit.hints import Advice, Hints


def advise(view: View, rng: random.Random, budget: Budget) -> Advice:
    return _advice(view, rng, hard_search(view, rng, budget))


def plain_advise(view: View, rng: random.Random, budget: Budget) -> Advice:
    return _advice(view, rng, plain_hard_search(view, rng, budget))


def _advice(view: View, rng: random.Random, result: SearchResult) -> Advice:
    return Advice(result.line[:1], purpose(view.sample(rng), line_of(result, view.to_move[0])))


HINTS = Hints(advise, plain_advise)
