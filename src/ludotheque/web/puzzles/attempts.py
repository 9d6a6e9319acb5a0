"""A puzzle's answers to a page. Nothing is kept: each question brings its puzzle and the moves so far."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from ludotheque.core.sentences import quoted
from ludotheque.core.state import State
from ludotheque.kit.puzzles import (
    Attempt,
    Puzzle,
    Verdict,
    games_with_puzzles,
    most_moves,
    puzzles_of,
    puzzles_part,
    stars_for,
)
from ludotheque.kit.registry import presenter_of
from ludotheque.table import game_list, history, messages
from ludotheque.table.coach import Coach, state_after
from ludotheque.table.errors import Conflict, NotFound
from ludotheque.table.protocol import PuzzleOutline, PuzzleSetup, PuzzleVerdict, Trial, sentence
from ludotheque.web.puzzles.wording import length_text, rules_texts, say, theme_text

MISTAKE = "mistake"
"""The theme of a puzzle that comes from a player's own game."""


def stored_set(game_id: str) -> Mapping[str, Puzzle]:
    if game_id not in games_with_puzzles():
        raise NotFound(say("refusal.none", value=quoted(game_id)))
    return puzzles_of(game_id)


def outline(game_id: str) -> PuzzleOutline:
    puzzles = stored_set(game_id).values()
    return {
        "themes": {theme: sentence(theme_text(game_id, theme, "title")) for theme in {it.theme: 0 for it in puzzles}},
        "puzzles": [{"id": puzzle.id, "level": puzzle.level, "theme": puzzle.theme} for puzzle in puzzles],
    }


def stored_attempt(game_id: str, puzzle_id: str, played: Sequence[str]) -> Attempt:
    if (puzzle := stored_set(game_id).get(puzzle_id)) is None:
        raise NotFound(say("refusal.unknown", value=quoted(puzzle_id)))
    state = puzzle.state_after(game_id, played)
    attempt = Attempt(puzzle, tuple(move for _, move in state.record()["moves"]), state)
    strayed = puzzles_part(game_id).hint is None and puzzle.next_move(attempt.played) is None
    if strayed or state.to_move != puzzle.state_after(game_id).to_move:
        raise Conflict(say("refusal.played"))
    return attempt


def mistake_attempt(game_id: str, options: Mapping[str, Any], position: str, move: str, better: str) -> Attempt:
    """A puzzle of one move, where a player once chose `move` and the coach a `better` one."""
    state = state_after(game_id, options, position, ())
    move, better = _written(state, move), _written(state, better)
    return Attempt(Puzzle("", 0, options, position, "gain", (better,), MISTAKE, notes={"move": move}), (), state)


def setup(attempt: Attempt) -> PuzzleSetup:
    """All that a board needs to show a puzzle."""
    puzzle, played, state = attempt
    game, own = state.game, puzzle.theme == MISTAKE
    goal = say("mistake.goal").showing("shell/hard", "shell/eyes") if own else theme_text(game.id, puzzle.theme, "goal")
    return {
        "options": game.options,
        "seat": state.to_move[0],
        "aids": game_list.settled_aids(game.id, {}),
        "reference": messages.reference(presenter_of(game)),
        "frame": _builder(attempt).frame(history.HistoryEntry(len(played), None, state, ()), live=True),
        "goal": sentence(goal),
        "details": [sentence(text) for text in (*([] if own else [length_text(puzzle)]), *rules_texts(puzzle, game))],
        "par": puzzle.par,
        "most_moves": most_moves(puzzle),
    }


def trial(attempt: Attempt, moves: Sequence[str]) -> Trial:
    """A preview, as at a table. It says nothing of whether the moves are right."""
    seat = attempt.state.to_move[0]
    return _builder(attempt).trial(seat, *history.trial(attempt.state.view(seat), moves))


async def hint(coach: Coach, visitor: str, attempt: Attempt) -> str:
    return attempt.puzzle.next_move(attempt.played) or await coach.work(visitor, _hint, attempt)


async def play(coach: Coach, visitor: str, attempt: Attempt, move: str) -> PuzzleVerdict:
    """Judges a move, in a worker unless the stored solution or the par settles it."""
    puzzle, played, state = attempt
    move, reason = _written(state, move), None
    if puzzle.par is not None or _wins(state.play(move), attempt):
        verdict = Verdict(True)
    elif move == puzzle.next_move(played):
        verdict = Verdict(True, puzzle.solution[len(played) + 1 :][:1])
    elif puzzle.theme == MISTAKE:
        review = await coach.review(visitor, state, move)
        right = review["grade"] in ("best", "good") and move != puzzle.notes["move"]
        verdict = Verdict(right, () if right else tuple(review["played"]["moves"][1:]))
        reason = review["played"].get("reason")
    else:
        verdict = await coach.work(visitor, _judge, attempt, move)
    moves, entries = (move, *verdict.line), list[history.HistoryEntry]()
    for ply, step in enumerate(moves, len(played) + 1):
        seat, state = state.to_move[0], state.play(step)
        entries.append(history.HistoryEntry(ply, seat, state, state.events))
    result, builder = _result(attempt, verdict, (*played, *moves), state), _builder(attempt)
    return {
        "result": result,
        "moves": list(moves),
        "frames": [builder.frame(entry, live=result == "right" and entry is entries[-1]) for entry in entries],
        "stars": stars_for(puzzle, len(played) + 1) if result == "solved" else 0,
        "reason": reason,
    }


def _result(
    attempt: Attempt, verdict: Verdict, moves: tuple[str, ...], end: State
) -> Literal["right", "wrong", "solved"]:
    puzzle, limit = attempt.puzzle, most_moves(attempt.puzzle)
    if not verdict.right:
        return "wrong"
    if _wins(end, attempt) or (limit is None and (not verdict.line or moves == puzzle.solution)):
        return "solved"
    return "wrong" if end.outcome or (limit is not None and len(moves) >= limit) else "right"


def _wins(state: State, attempt: Attempt) -> bool:
    return state.outcome is not None and state.outcome.winners == attempt.state.to_move


def _written(state: State, move: str) -> str:
    """A move as the rules write it. Raises the rule against an illegal one."""
    state.play(move)
    return str(state.game.rules.parse(move))


def _judge(attempt: Attempt, move: str) -> Verdict:
    return puzzles_part(attempt.state.game.id).judge(attempt, move)


def _hint(attempt: Attempt) -> str:
    find = puzzles_part(attempt.state.game.id).hint
    assert find
    return find(attempt)


def _builder(attempt: Attempt) -> messages.MessageBuilder:
    return messages.standalone_builder(attempt.state.game, attempt.state.to_move)
