"""The coach's answers to a page. It keeps nothing: each question brings its game or its table."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import reduce
from typing import TypeVar

from ludotheque.core.errors import Error
from ludotheque.core.sentences import quoted
from ludotheque.core.sentences import say as core
from ludotheque.core.state import State
from ludotheque.kit import coach
from ludotheque.kit.coach import Effort, Line, Reason
from ludotheque.kit.moments import has_moments
from ludotheque.kit.presenter import who_won
from ludotheque.kit.registry import presenter_of
from ludotheque.table import game_list
from ludotheque.table.errors import Conflict, NotFound, OverLimit, say
from ludotheque.table.history import HistoryEntry
from ludotheque.table.messages import MessageBuilder, standalone_builder
from ludotheque.table.moments import moments_of
from ludotheque.table.protocol import AnalysisBoard, BestLine, BestLines, Chances, CoachMoments, ReviewedMove, sentence
from ludotheque.table.table import Table
from ludotheque.table.workers import NO_ENGINE, WorkerFailed, Workers

MOST_MOVES = 4_000
QUESTION_PLIES = 8
"""The positions that one question may have appraised."""
BEST_LINES = 3
SHOWN_PLIES = 12
"""Of a best line."""
VISITOR_QUESTIONS = 2
WAITING_QUESTIONS = 64
R = TypeVar("R")
T = TypeVar("T", Chances, BestLines, ReviewedMove)


def state_after(game_id: str, options: Mapping[str, object], position: str | None, moves: Sequence[str]) -> State:
    """The state that a question is about."""
    if coach.analysis_of(game_id) is None:
        raise NotFound(say("coach.none", value=quoted(game_id)))
    game = game_list.game_for_table(game_id, options)
    state = game.start(0) if position is None else game.position(position)
    for number, move in enumerate(moves, 1):
        try:
            state = state.play(move)
        except Error as error:
            if number == len(moves):
                raise
            raise Error(core("record.move", number=number, move=quoted(move), reason=error.text)) from None
    return state


def checked_position(state: State) -> str:
    """A position from the editor, as the rules write it."""
    analysis = coach.analysis_of(state.game.id)
    assert analysis
    analysis.check(state)
    return state.position()


def analysis_board(state: State) -> AnalysisBoard:
    """A state for someone who holds every seat, with the record from which a table can play on."""
    presenter, record, outcome = presenter_of(state.game), state.record(), state.outcome
    seat = record["moves"][-1][0] if record["moves"] else None
    frame = _builder(state).frame(HistoryEntry(len(record["moves"]), seat, state, state.events), live=True)
    ending = [who_won(outcome, state.game.players), presenter.why(outcome)] if outcome else []
    return {
        "frame": frame,
        "reference": presenter.reference(),
        "position": state.position(),
        "ending": [sentence(text) for text in ending] or None,
        "record": record,
    }


class Coach:
    """Hands questions to the workers, and refuses those that would pile up."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._asking = Counter[str]()

    async def chances(self, visitor: str, state: State, moves: Sequence[str]) -> Chances:
        reduce(State.play, moves, state)
        return await self._ask(visitor, _chances, state, moves)

    async def lines(self, visitor: str, state: State, *, deep: bool) -> BestLines:
        return await self._ask(visitor, _lines, state, Effort.DEEP if deep else Effort.CAREFUL)

    async def review(self, visitor: str, state: State, move: str) -> ReviewedMove:
        state.play(move)
        return await self._ask(visitor, _review, state, move)

    async def moments(self, visitor: str, table: Table, seat: int) -> CoachMoments:
        table.info.own_seat(visitor, seat)
        if not table.finished:
            raise Conflict(say("unfinished"))
        if not has_moments(game_id := table.history.opening.game):
            raise NotFound(say("coach.no_moments", value=quoted(game_id)))
        with self._question(visitor):
            return await moments_of(self._workers, table.history, table.builder(visitor), seat)

    async def work(self, visitor: str, function: Callable[..., R], *arguments: object) -> R:
        """Any short call that needs no engine."""
        with self._question(visitor):
            return await self._workers.analyse(function, *arguments)

    async def _ask(self, visitor: str, function: Callable[..., T], state: State, detail: object) -> T:
        with self._question(visitor):
            # The second time, after a fallback that had no answer, it waits for the engine.
            for wait in (False, True):
                status = await self._workers.prepare(state.game.id, "hard", wait=wait)
                answer: T | None = await self._workers.analyse(_answer, function, state, detail, status is not None)
                if answer:
                    if status:
                        answer["bot_status"] = sentence(status)
                    return answer
                if status is NO_ENGINE:
                    break
            raise Conflict(say("coach.no_engine" if self._workers.backend.compiles else "coach.full_edition"))

    @contextmanager
    def _question(self, visitor: str) -> Iterator[None]:
        if self._asking[visitor] >= VISITOR_QUESTIONS or self._asking.total() >= WAITING_QUESTIONS:
            raise OverLimit(say("coach.busy").showing("shell/wait"))
        self._asking[visitor] += 1
        try:
            yield
        except WorkerFailed:
            raise Conflict(say("coach.failed")) from None
        finally:
            self._asking -= Counter([visitor])


def _answer(function: Callable[..., T], *arguments: object) -> T | None:
    with suppress(coach.NeedsEngine):
        return function(*arguments)
    return None


def _chances(state: State, moves: Sequence[str], fallback: bool) -> Chances:
    return {"chances": [round(chance, 3) for chance in coach.chances(state, moves, fallback)]}


def _lines(state: State, effort: Effort, fallback: bool) -> BestLines:
    return {
        "lines": [_line(state, line, SHOWN_PLIES) for line in coach.best_lines(state, BEST_LINES, effort, fallback)]
    }


def _review(state: State, move: str, fallback: bool) -> ReviewedMove:
    def told(line: Line, reason: Reason) -> BestLine:
        return {**_line(state, line, reason.plies), "reason": sentence(reason.text)}

    grade, played, better, reasons = coach.review_move(state, move, fallback)
    seat = state.to_move[0]
    if better and reasons:
        return {"seat": seat, "grade": grade, "played": told(played, reasons[0]), "better": told(better, reasons[1])}
    return {"seat": seat, "grade": grade, "played": _line(state, played, 1), "better": None}


def _line(state: State, line: Line, plies: int) -> BestLine:
    builder, moves, known, frames = _builder(state), line.moves[:plies], line.forecast, []
    for ply, move in enumerate(moves, len(state.record()["moves"]) + 1):
        seat, state = state.to_move[0], state.play(move)
        frames.append(builder.frame(HistoryEntry(ply, seat, state, state.events), live=False))
    return {
        "moves": [str(move) for move in moves],
        "frames": frames,
        "chance": round(line.chance, 3),
        "verdict": {"winner": known.winner, "plies": known.plies, "exact": known.exact} if known else None,
    }


def _builder(state: State) -> MessageBuilder:
    return standalone_builder(state.game, range(state.game.players))
