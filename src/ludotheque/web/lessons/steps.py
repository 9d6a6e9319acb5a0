"""A lesson's answers to a page. Nothing is kept: each question names its step."""

from collections.abc import Sequence

from ludotheque.core.errors import IllegalMove
from ludotheque.core.sentences import LANGUAGES, Catalog, quoted
from ludotheque.kit.lessons import Moment, PlayedStep, has_lesson, lesson_of
from ludotheque.kit.registry import game_ids, presenter_of
from ludotheque.table import game_list, history, reports
from ludotheque.table.errors import Conflict, NotFound
from ludotheque.table.info import Seat, TableInfo
from ludotheque.table.reports import Json, Reporter

say = Catalog("ludotheque.web.lessons")

_LEARNER = "learner"


def taught_games() -> list[str]:
    return [game_id for game_id in game_ids() if has_lesson(game_id)]


def outline(game_id: str) -> list[Json]:
    """What each step says, in both languages, and where it points."""
    return [
        {
            "sentence": {language: taught.text.render(language) for language in LANGUAGES},
            "pictures": taught.text.pictures,
            "points": taught.step.points,
            "plays": bool(taught.step.moves),
        }
        for taught in _lesson(game_id)
    ]


def step_of(game_id: str, number: int) -> PlayedStep:
    """Steps are numbered from 1."""
    lesson = _lesson(game_id)
    if not 1 <= number <= len(lesson):
        raise NotFound(say("refusal.step", value=quoted(number), last=len(lesson)))
    return lesson[number - 1]


def setting(taught: PlayedStep) -> Json:
    """All that a board needs to show the start of a step."""
    game = taught.start.state.game
    return {
        "options": game.options,
        "seat": taught.chapter.seat,
        "aids": game_list.settled_aids(game.id, taught.chapter.aids),
        "reference": reports.reference(presenter_of(game)),
        "frame": _frames(taught, [taught.start])[0],
    }


def attempt(taught: PlayedStep, moves: Sequence[str]) -> Json:
    """The preview of a draft, as at a table, if it is on the way to what was asked."""
    if heard := _judge(taught, moves):
        return heard
    seat = taught.chapter.seat
    return _reporter(taught).trial(seat, *history.trial(taught.start.state.view(seat), moves))


def play(taught: PlayedStep, moves: Sequence[str]) -> Json:
    """The frames of the learner's moves and of the replies, if the moves are all that was asked."""
    if heard := _judge(taught, moves):
        return heard
    if len(moves) < len(taught.step.moves):
        raise _nudge(taught)
    return {"frames": _frames(taught, taught.played)}


def _judge(taught: PlayedStep, moves: Sequence[str]) -> Json | None:
    """Raises the rule against an illegal move, or else a nudge unless the moves begin those asked for.

    The rule is the answer when the step asked for a forbidden move, and these moves are it.
    """
    step, state = taught.step, taught.start.state
    given, asked = ([state.game.rules.parse(move) for move in some] for some in (moves, step.moves))
    try:
        for move in moves:
            state = state.play(move, taught.chapter.seat)
    except IllegalMove as error:
        if step.forbidden and given == asked:
            return {"rule": error.text.to_json()}
        raise
    if given != asked[: len(given)]:
        raise _nudge(taught)
    return None


def _nudge(taught: PlayedStep) -> Conflict:
    if taught.step.moves:
        return Conflict(say("nudge.other").showing("shell/point"))
    return Conflict(say("nudge.read").showing("shell/eyes"))


def _lesson(game_id: str) -> tuple[PlayedStep, ...]:
    if game_id not in taught_games():
        raise NotFound(say("refusal.none", value=quoted(game_id)))
    return lesson_of(game_id)


def _frames(taught: PlayedStep, moments: Sequence[Moment]) -> list[Json]:
    return _reporter(taught).frames([history.Step(ply, seat, state, state.events) for seat, ply, state in moments])


def _reporter(taught: PlayedStep) -> Reporter:
    game = taught.start.state.game
    seats = tuple(Seat(holder=_LEARNER if seat == taught.chapter.seat else None) for seat in range(game.players))
    return Reporter(presenter_of(game), TableInfo.new(_LEARNER, seats, open_hands=False, aids={}), _LEARNER)
