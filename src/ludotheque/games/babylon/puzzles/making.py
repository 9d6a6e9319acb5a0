"""Making Babylon's puzzles: of all the positions that play can reach, those where the fewest moves win."""

import random
from collections.abc import Iterator
from itertools import chain, islice, zip_longest
from typing import NamedTuple, cast

from ludotheque import State, load
from ludotheque.games.babylon.lookahead import branches, layers, shape
from ludotheque.games.babylon.puzzles.best_play import best_play, solver
from ludotheque.games.babylon.rules import Babylon, Move
from ludotheque.kit.puzzles import Puzzle, puzzle_id


class Stage(NamedTuple):
    level: int
    stacks: int
    sets: tuple[tuple[int, ...], ...]
    """Values of the option `tiles`."""
    puzzles: int


_BOX = ((3, 3, 3, 3),)
STAGES = (
    Stage(1, 3, ((2, 2), (3, 2), (2, 2, 2), (3, 3), (3, 2, 2)), 6),
    Stage(2, 4, ((3, 2), (2, 2, 2), (3, 3, 2)), 6),
    Stage(3, 5, ((3, 3, 2), (3, 3, 3)), 6),
    Stage(4, 6, _BOX, 6),
    Stage(5, 7, _BOX, 6),
    Stage(6, 8, _BOX, 6),
    Stage(7, 9, _BOX, 3),
    Stage(7, 10, _BOX, 3),
    Stage(8, 11, _BOX, 2),
    Stage(8, 12, ((4, 4, 4), (5, 4, 3), (6, 3, 3), (4, 4, 3, 1), (3, 3, 2, 2, 2), (3, 3, 3, 2, 1), (4, 2, 2, 2, 2)), 4),
)
"""The box's own twelve tiles are lost for the first player, so the last stage shares them out in other ways."""
_FULL_FROM = 11


class Candidate(NamedTuple):
    share: float
    """Of the moves, those that win."""
    theme: str
    state: State


def puzzles_of_stage(stage: Stage) -> Iterator[Puzzle]:
    """Takes the hardest position of each theme in turn, and gives the easiest of them first."""
    different = {shape(found.state.facts): found for found in _candidates(stage)}
    themes: dict[str, list[Candidate]] = {}
    for found in sorted(different.values(), key=lambda found: found.share):
        themes.setdefault(found.theme, []).append(found)
    chosen = islice(filter(None, chain(*zip_longest(*themes.values()))), stage.puzzles)
    for _, theme, state in sorted(chosen, key=lambda found: -found.share):
        options, position = {"tiles": state.game.options["tiles"]}, state.position()
        yield Puzzle(puzzle_id(options, position), stage.level, options, position, "win", (*best_play(state),), theme)


def _candidates(stage: Stage) -> Iterator[Candidate]:
    rng = random.Random(stage.stacks)
    for tiles in stage.sets:
        game = load(Babylon.id, tiles=tiles)
        rules = cast(Babylon, game.rules)
        for facts, _ in next(islice(layers(rules, game.start(0).facts), sum(tiles) - stage.stacks, None)):
            words = rules.write(facts).split()
            state = game.position(" ".join(rng.sample(words, len(words))))
            options = branches(rules, state.facts)
            winning = [move for moves, after in options if not solver().wins(after.stacks) for move in moves]
            if 0 < len(winning) < len(facts.moves) and (theme := _theme(stage, state, winning)):
                yield Candidate(len(winning) / len(facts.moves), theme, state)


def _theme(stage: Stage, state: State, winning: list[Move]) -> str | None:
    """What all the winning moves have in common, if anything."""
    pairs = [(state.facts.stacks[origin], state.facts.stacks[target]) for origin, target in winning]
    themes = {
        "full": stage.stacks >= _FULL_FROM,
        "last": all(state.play(move).outcome for move in winning),
        "top": all(Move(target, origin) not in winning for origin, target in winning),
        "colour": all(moved.top == below.top for moved, below in pairs),
        "height": all(moved.height == below.height for moved, below in pairs),
    }
    return next((theme for theme, fits in themes.items() if fits), None)
