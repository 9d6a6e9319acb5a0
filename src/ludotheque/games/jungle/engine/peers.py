"""What the arena needs to seat another program's engine, and the engines that ours is measured against."""

import random
from collections.abc import Sequence

from ludotheque import State
from ludotheque.games.jungle.rules.notation import read_move
from ludotheque.games.jungle.rules.terrain import EMPTY, Move
from ludotheque.kit.engines import Engines, Peer

OPENING_PLIES = 8


PEERS = {
    "release": Peer("LUDOTHEQUE_RELEASE", {}, 60, 0.05),
    "release_classic": Peer("LUDOTHEQUE_RELEASE", {"preset": "classic"}, 60, 0.05),
    "jungine": Peer("LUDOTHEQUE_JUNGINE", {"preset": "classic"}, 65),
    "animalcraft": Peer("LUDOTHEQUE_ANIMALCRAFT", {"preset": "classic"}, 50),
}


def position_command(moves: Sequence[object]) -> str:
    return " ".join(["position startpos", *["moves"] * bool(moves), *(str(read_move(str(move))) for move in moves)])


def opening(start: State, rng: random.Random) -> list[Move]:
    """Random moves, none of which offers a capture, so that the game is varied and still level."""
    state, moves = start, list[Move]()
    while len(moves) < OPENING_PLIES:
        move = rng.choice(state.moves())
        after = state.play(move)
        if all(after.facts.board[reply.target] == EMPTY for reply in after.moves()):
            state = after
            moves.append(move)
    return moves


ENGINES = Engines(position_command, opening, PEERS)
