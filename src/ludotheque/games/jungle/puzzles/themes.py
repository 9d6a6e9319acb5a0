"""What happens in a solution: its theme, and the material that it gains."""

from collections.abc import Sequence
from typing import NamedTuple

from ludotheque import State
from ludotheque.games.jungle.engine.evaluation import VALUES
from ludotheque.games.jungle.rules.terrain import EMPTY, TRAPS, WATER, Board, Move, rank_of, side_of, steps

THEMES = {
    "den": "jungle/paws shell/arrow jungle/den",
    "capture": "jungle/wolf jungle/bite jungle/cat",
    "trap": "jungle/cat jungle/trap jungle/elephant",
    "jump": "jungle/lion jungle/water jungle/tiger",
    "rat": "jungle/rat jungle/bite jungle/elephant",
    "race": "jungle/paws jungle/paws jungle/den",
    "bait": "jungle/meat shell/arrow jungle/bite",
    "chase": "jungle/paws shell/arrow jungle/bite",
    "starve": "jungle/meat shell/no jungle/gone",
}


class Ply(NamedTuple):
    move: Move
    animal: str
    prey: str
    """Empty if it captures nothing."""
    starved: str


def plies_of(state: State, moves: Sequence[Move]) -> list[Ply]:
    plies = []
    for move in moves:
        before: Board = state.facts.board
        state = state.play(move)
        prey = before[move.target].strip(EMPTY)
        starved = "".join(sorted(set(before) - set(state.facts.board) - {prey}))
        plies.append(Ply(move, before[move.origin], prey, starved))
    return plies


def gain_of(plies: Sequence[Ply]) -> int:
    """The value of the animals that Black loses, less that of White's."""
    lost = "".join(ply.prey + ply.starved for ply in plies)
    return sum(VALUES[rank_of(animal)] * (1 if side_of(animal) else -1) for animal in lost)


def animal_count(state: State) -> int:
    board: Board = state.facts.board
    return len(board) - board.count(EMPTY)


def theme_of(plies: Sequence[Ply], goal: str) -> str:
    """The rarest idea that White's solution uses."""
    own, replies = plies[::2], plies[1::2]
    if any(ply.starved for ply in replies):
        return "starve"
    if any(ply.animal == "R" and (ply.prey == "e" or WATER.intersection(ply.move)) for ply in own):
        return "rat"
    if any(ply.prey and ply.move.target in TRAPS[0] for ply in own):
        return "trap"
    if any(ply.move.target not in steps(ply.move.origin) for ply in own):
        return "jump"
    if any(not ply.prey and reply.prey == ply.animal for ply, reply in zip(own, replies, strict=False)):
        return "bait"
    if not own[-1].prey and goal == "win":
        return "race" if replies else "den"
    return "chase" if replies else "capture"
