"""The hints of Safari Rummy, and the coach's opinion of a decision. Both are the hard bot's, from a view alone."""

import random
from typing import cast

from ludotheque import View
from ludotheque.games.rummy.bots.levels import hard_budget
from ludotheque.games.rummy.bots.planning import MeldPlanner
from ludotheque.games.rummy.hints.mistakes import judge
from ludotheque.games.rummy.hints.reasons import first_card_reason, turn_reason
from ludotheque.games.rummy.rules.game import Rummy
from ludotheque.kit import Budget
from ludotheque.kit.hints import Advice, Hints


def advise(view: View, rng: random.Random, budget: Budget) -> Advice:
    planner = MeldPlanner(cast(Rummy, view.game.rules), view.seen)
    if not view.seen.drawn:
        choice = planner.draw_or_take()
        return Advice([choice.move], first_card_reason(planner, choice).text("hint"))
    turn = planner.best_turn(hard_budget(budget))
    return Advice(planner.first_moves(turn), turn_reason(planner, turn).text("hint"))


HINTS = Hints(advise, judge=judge)
