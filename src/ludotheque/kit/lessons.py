"""A game's guided lesson: a script that the learner plays on the real rules. See docs/lessons.md."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from ludotheque.core.errors import Error, IllegalMove, MalformedMove
from ludotheque.core.sentences import Catalog, Text
from ludotheque.core.state import State
from ludotheque.kit.registry import load, spec_of
from ludotheque.kit.spec import resolve


@dataclass(frozen=True, slots=True)
class Step:
    """One idea. Without `moves`, the learner only reads it."""

    sentence: str
    """Its key in the lesson's texts."""
    pictures: str
    """Names as in `Text.showing`, with spaces between them."""
    moves: Sequence[str] = ()
    """What the learner is asked to play, as the board sends it in one go."""
    points: Sequence[str] = ()
    """CSS selectors within the board: what to tap, in order, or what to look at if there is no move."""
    replies: Sequence[str] = ()
    """What the other seats then play, the lowest awaited seat first."""
    forbidden: bool = False
    """Whether the last of the moves is illegal, and asked for so that the learner hears the rule."""


@dataclass(frozen=True, slots=True)
class Chapter:
    """Steps that follow each other in one game. The last is only read, so that the learner sees how it ended."""

    steps: Sequence[Step]
    position: str | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    opening: Sequence[str] = ()
    """Moves that are played before the first step, each by the lowest awaited seat."""
    seat: int = 0
    """The learner's."""
    aids: Mapping[str, bool] = field(default_factory=dict)
    """Those that differ from the presenter's defaults on a large screen."""


class Moment(NamedTuple):
    """The state after a move of `seat`, or at the start."""

    seat: int | None
    ply: int
    state: State

    def after(self, move: str, seat: int) -> "Moment":
        return Moment(seat, self.ply + 1, self.state.play(move, seat))


class PlayedStep(NamedTuple):
    """A step, played out."""

    chapter: Chapter
    step: Step
    text: Text
    start: Moment
    played: tuple[Moment, ...]
    """After each of its moves and replies."""


def has_lesson(game_id: str) -> bool:
    return spec_of(game_id).lesson is not None


@cache
def lesson_of(game_id: str) -> tuple[PlayedStep, ...]:
    """Every step of a game's lesson, or none if it has no lesson. A script that breaks the rules is a `ValueError`."""
    spec = spec_of(game_id)
    if spec.lesson is None:
        return ()
    say = Catalog(f"{spec.package}.{spec.lesson.partition(':')[0]}")
    chapters: Sequence[Chapter] = resolve(spec.package, spec.lesson)
    return tuple(step for chapter in chapters for step in play_chapter(game_id, chapter, say))


def play_chapter(game_id: str, chapter: Chapter, say: Catalog) -> Iterator[PlayedStep]:
    if not chapter.steps or chapter.steps[-1].moves:
        raise ValueError(f"a chapter of the lesson of {game_id} does not end with a step that is only read")
    place = "the start of a chapter"
    try:
        game = load(game_id, **chapter.options)
        now = Moment(None, 0, game.start(0) if chapter.position is None else game.position(chapter.position))
        for move in chapter.opening:
            now = now.after(move, min(now.state.to_move, default=0))
        for step in chapter.steps:
            place = f"the step {step.sentence!r}"
            played = tuple(_play(step, now, chapter.seat))
            yield PlayedStep(chapter, step, say(step.sentence).showing(*step.pictures.split()), now, played)
            now = played[-1] if played else now
    except (Error, ValueError) as error:
        raise ValueError(f"the lesson of {game_id} fails at {place}: {error}") from error


def _play(step: Step, now: Moment, learner: int) -> Iterator[Moment]:
    if step.replies and (step.forbidden or not step.moves):
        raise ValueError("only a move that is played has replies")
    if step.forbidden:
        _check_forbidden(step, now, learner)
        return
    for move in step.moves:
        yield (now := now.after(move, learner))
    for move in step.replies:
        others = [seat for seat in now.state.to_move if seat != learner]
        if not others:
            raise ValueError(f"no other seat is awaited to play {move!r}")
        yield (now := now.after(move, others[0]))


def _check_forbidden(step: Step, now: Moment, learner: int) -> None:
    if not step.moves:
        raise ValueError("no move is given")
    *first, last = step.moves
    for move in first:
        now = now.after(move, learner)
    try:
        now.after(last, learner)
    except MalformedMove:
        raise
    except IllegalMove:
        return
    raise ValueError(f"{last!r} is not forbidden")
