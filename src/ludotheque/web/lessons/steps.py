"""A lesson's answers to a page. Nothing is kept: each question names its step."""

from collections.abc import Sequence

from ludotheque.core.errors import IllegalMove
from ludotheque.core.sentences import Catalog, LanguageCode, quoted
from ludotheque.kit.lessons import Moment, PlayedStep, has_lesson, lesson_of
from ludotheque.kit.registry import game_ids, presenter_of
from ludotheque.table import game_list, history, messages
from ludotheque.table.errors import Conflict, NotFound
from ludotheque.table.messages import MessageBuilder
from ludotheque.table.protocol import BrokenRule, Frame, Frames, StepOutline, StepSetup, Trial, sentence

say = Catalog("ludotheque.web.lessons")


def taught_games() -> list[str]:
    return [game_id for game_id in game_ids() if has_lesson(game_id)]


def outline(game_id: str) -> list[StepOutline]:
    """What each step says, in both languages, and where it points."""
    return [
        {
            "sentence": {language: taught.text.render(language) for language in LanguageCode},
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


def setup(taught: PlayedStep) -> StepSetup:
    """All that a board needs to show the start of a step."""
    game = taught.start.state.game
    return {
        "options": game.options,
        "seat": taught.chapter.seat,
        "aids": game_list.settled_aids(game.id, taught.chapter.aids),
        "reference": messages.reference(presenter_of(game)),
        "frame": _frames(taught, [taught.start])[0],
    }


def attempt(taught: PlayedStep, moves: Sequence[str]) -> Trial | BrokenRule:
    """The preview of a draft, as at a table, if it is on the way to what was asked."""
    if rule := _check_moves(taught, moves):
        return rule
    seat = taught.chapter.seat
    return _builder(taught).trial(seat, *history.trial(taught.start.state.view(seat), moves))


def play(taught: PlayedStep, moves: Sequence[str]) -> Frames | BrokenRule:
    """The frames of the learner's moves and of the replies, if the moves are all that was asked."""
    if rule := _check_moves(taught, moves):
        return rule
    if len(moves) < len(taught.step.moves):
        raise _not_asked(taught)
    return {"frames": _frames(taught, taught.played)}


def _check_moves(taught: PlayedStep, moves: Sequence[str]) -> BrokenRule | None:
    """Raises the rule against an illegal move, or else a conflict unless the moves begin those asked for.

    The rule is the answer when the step asked for a forbidden move, and these moves are it.
    """
    step, state = taught.step, taught.start.state
    given, asked = ([state.game.rules.parse(move) for move in some] for some in (moves, step.moves))
    try:
        for move in moves:
            state = state.play(move, taught.chapter.seat)
    except IllegalMove as error:
        if step.forbidden and given == asked:
            return {"rule": sentence(error.text)}
        raise
    if given != asked[: len(given)]:
        raise _not_asked(taught)
    return None


def _not_asked(taught: PlayedStep) -> Conflict:
    if taught.step.moves:
        return Conflict(say("nudge.other").showing("shell/point"))
    return Conflict(say("nudge.read").showing("shell/eyes"))


def _lesson(game_id: str) -> tuple[PlayedStep, ...]:
    if game_id not in taught_games():
        raise NotFound(say("refusal.none", value=quoted(game_id)))
    return lesson_of(game_id)


def _frames(taught: PlayedStep, moments: Sequence[Moment]) -> list[Frame]:
    return _builder(taught).frames(
        [history.HistoryEntry(ply, seat, state, state.events) for seat, ply, state in moments]
    )


def _builder(taught: PlayedStep) -> MessageBuilder:
    return messages.standalone_builder(taught.start.state.game, [taught.chapter.seat])
