"""Why the solver suggests a move."""

import random
from typing import cast

from ludotheque import View
from ludotheque.games.babylon.bots import Choice, hard_choice, plain_choice
from ludotheque.games.babylon.lookahead import LOSS, forced_result
from ludotheque.games.babylon.presenter import stack_name
from ludotheque.games.babylon.rules import Babylon, say
from ludotheque.kit import Budget
from ludotheque.kit.hints import Advice, Hints


def advise(view: View, rng: random.Random, budget: Budget) -> Advice:
    return _advice(view, rng, hard_choice(view, rng, budget))


def plain_advise(view: View, rng: random.Random, budget: Budget) -> Advice:
    return _advice(view, rng, plain_choice(view, rng, budget))


def _advice(view: View, rng: random.Random, choice: Choice) -> Advice:
    after = view.sample(rng).play(choice.move)
    moved, below = (after.events[0].data[name] for name in ("moved", "below"))
    if after.outcome:
        key = "coach.merit.ends"
    elif choice.wins:
        soon = forced_result(cast(Babylon, view.game.rules), after.facts, 2, {}) == LOSS
        key = "coach.merit.soon" if soon else "coach.merit.answers"
    else:
        key = "hint.unsolved" if choice.wins is None else "hint.traps" if choice.traps else "hint.lost"
    names = {"moved": stack_name(moved, "coach.stack"), "below": stack_name(below, "coach.stack")}
    text = say(key, **names, count=choice.traps, replies=len(after.moves()))
    sign = "shell/trophy" if choice.wins else "shell/wait"
    return Advice(
        [choice.move], text.showing(f"babylon/tile-{moved[-1]}", "shell/arrow", f"babylon/tile-{below[-1]}", sign)
    )


HINTS = Hints(advise, plain_advise)
