"""Finding puzzles and wrong moves, whatever the stored sets hold."""

from ludotheque.kit.puzzles import Attempt, puzzles_of, puzzles_part


def wrong_move(game, puzzle):
    """A first move that the game's judge refutes, or None."""
    attempt = Attempt(puzzle, (), puzzle.state_after(game))
    others = (str(move) for move in attempt.state.moves() if str(move) != puzzle.solution[0])
    return next((move for move in others if not puzzles_part(game).judge(attempt, move).right), None)


def with_a_reply(game):
    """The first puzzle in which the solver moves twice."""
    return next(puzzle for puzzle in puzzles_of(game).values() if len(puzzle.solution) >= 3)


def idle_move(game, puzzle):
    """In a game for one, a move that solves nothing, however often it is played."""
    start = puzzle.state_after(game)
    return next(str(move) for move in start.moves() if not start.play(move).outcome)
