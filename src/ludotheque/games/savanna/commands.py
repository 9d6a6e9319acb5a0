"""`ludotheque solve savanna`."""

import time
from collections.abc import Iterator
from itertools import count
from typing import Annotated, Any, cast

import typer

from ludotheque.games.savanna.questions import QUESTIONS
from ludotheque.games.savanna.rules import QUESTIONS_PER_CARD, Savanna
from ludotheque.games.savanna.tree import Fork, Tree, TreeSearch, leaves
from ludotheque.games.savanna.wording import question_text, say
from ludotheque.kit import Budget
from ludotheque.kit.commands import AsJson, Assignments, Commands, Players, load_game, report

Depth = Annotated[
    int, typer.Option("--questions", metavar="N", min=0, max=len(QUESTIONS), help="How many questions may be asked.")
]
Seconds = Annotated[float, typer.Option("--seconds", metavar="S", help="After so long, give the best tree found.")]


def solve(
    assignments: Assignments = None,
    players: Players = None,
    questions: Depth = QUESTIONS_PER_CARD,
    seconds: Seconds = 30.0,
    as_json: AsJson = False,
) -> None:
    """The tree of questions that names most cards of the deck."""
    rules = cast(Savanna, load_game(Savanna.id, assignments, players).rules)
    started = time.perf_counter()
    search = TreeSearch(list(rules.deck), rules.yes, Budget(seconds))
    tree, named = search.tree(questions), search.named(questions)
    enough = next(depth for depth in count() if search.named(depth) == search.distinct)
    result = {
        "named": named,
        "cards": len(rules.deck),
        "questions": questions,
        "exact": search.exact,
        "distinct": search.distinct,
        "enough": enough,
        "confused": [cards for cards in leaves(tree) if len(cards) > 1],
        "seconds": time.perf_counter() - started,
        "tree": _to_json(tree),
    }
    totals = {"named": named, "cards": len(rules.deck), "distinct": search.distinct}
    summary = [
        say("solve.best" if search.exact else "solve.unproven", count=questions, **totals),
        say("solve.enough" if search.distinct == len(rules.deck) else "solve.twins", count=enough, **totals),
    ]
    report(result, "\n".join([*_lines(tree, rules, "", ""), "", *map(str, summary)]), as_json=as_json)


def _to_json(tree: Tree) -> dict[str, Any]:
    if isinstance(tree, Fork):
        return {"ask": tree.question, "yes": _to_json(tree.yes), "no": _to_json(tree.no)}
    return {"cards": tree}


def _lines(tree: Tree, rules: Savanna, lead: str, indent: str) -> Iterator[str]:
    if isinstance(tree, Fork):
        yield f"{lead}{question_text(tree.question)}"
        yield from _lines(tree.yes, rules, f"{indent}+- yes: ", f"{indent}|  ")
        yield from _lines(tree.no, rules, f"{indent}+- no: ", f"{indent}   ")
    else:
        yield lead + " or ".join(rules.deck[card].name.en for card in tree)


COMMANDS = Commands({"solve": solve})
