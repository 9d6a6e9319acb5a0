"""Jungle positions for tests."""

from itertools import product

import ludotheque
from ludotheque.games.jungle.rules.notation import write_position
from ludotheque.games.jungle.rules.terrain import ANIMALS, DENS, EMPTY, FILES, SQUARES, WATER

RULE_SETS = [
    {"capture": capture, "elephant_takes_rat": elephant, "bank_captures": bank}
    for capture, elephant, bank in product(("hungry", "forced", "free"), (True, False), (True, False))
]


def rule_set_id(options):
    return "-".join(map(str, options.values()))


def at(animals, side="w", **options):
    """The state with animals such as `Ea3 rb5`."""
    board = [EMPTY] * len(SQUARES)
    for word in animals.split():
        board[SQUARES[word[1:]]] = word[0]
    return ludotheque.load("jungle", **options).position(write_position("".join(board), "wb".index(side)))


def animals(state):
    board = state.facts.board
    return {board[square] + name for name, square in SQUARES.items() if board[square] != EMPTY}


def crowded(game, rng):
    """Two to sixteen animals, packed into a few ranks so that they meet."""
    ranks = rng.choice((3, 4, 5, 9))
    first = rng.randrange(10 - ranks) * FILES
    free = [square for square in range(first, first + ranks * FILES) if square not in DENS]
    board = [EMPTY] * len(SQUARES)
    for side in ANIMALS:
        for animal in rng.sample(side, rng.choice((1, 2, 3, 5, 8, 8))):
            places = [square for square in free if board[square] == EMPTY and (square not in WATER or animal in "Rr")]
            if places:
                board[rng.choice(places)] = animal
    return game.position(write_position("".join(board), rng.randrange(2)))


def plain_perft(state, depth):
    """Too shallow for the draw rules to play a part."""
    moves = state.moves()
    return len(moves) if depth == 1 else sum(plain_perft(state.play(move), depth - 1) for move in moves)


def quiet_for(state, plies):
    """The same position, after so many plies without a loss or a repetition."""
    board, turn, history = state.view(None).seen
    earlier = tuple(f"#{ply:03}w" for ply in range(plies))
    facts = state.game.rules.sample((board, turn, earlier + history), None, None)
    return ludotheque.State(state.game, facts, None)
