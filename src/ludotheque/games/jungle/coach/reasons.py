"""Why one Jungle move is better than another, told from what happens when both lines are played out."""

from typing import NamedTuple, cast

from ludotheque import Event, State
from ludotheque.games.jungle.engine.evaluation import TO_DEN, VALUES, from_side
from ludotheque.games.jungle.rules.game import Jungle
from ludotheque.games.jungle.rules.notation import picture_of, say
from ludotheque.games.jungle.rules.terrain import DENS, EMPTY, SQUARES, TRAPS, Board, Side, rank_of, side_of, species_of
from ludotheque.kit import Player, Text
from ludotheque.kit.coach import Line, Reason

HORIZON = 8
"""The plies that a child is asked to follow, and more only to finish an exchange or a won game."""
_BRIEF_PLIES = 4
_NEAR_THE_DEN = 4
_STILL_WINNING = 0.85


class Loss(NamedTuple):
    """An animal that leaves the board at a ply, counted from 1."""

    ply: int
    animal: str
    event: Event

    @property
    def value(self) -> int:
        return VALUES[rank_of(self.animal)]


class Replay:
    """A line, played out by the plain rules."""

    def __init__(self, state: State, line: Line) -> None:
        self.line, self.side, self.states = line, state.to_move[0], [state]
        for move in line.moves:
            self.states.append(self.states[-1].play(move))
        self.first = self.states[1].events[0].data
        self.end = self.states[-1].outcome
        losses = [
            Loss(ply, event.data.get("prey", event.data["animal"]), event)
            for ply, after in enumerate(self.states)
            for event in (after.events if ply else ())
            if event.kind != "move"
        ]
        self.plies = min(HORIZON, len(line.moves))
        while any(loss.ply == self.plies + 1 for loss in losses):
            self.plies += 1
        last = line.moves[self.plies - 1]
        if self.plies == len(line.moves) > 2 and any(move.target == last.target for move in self.states[-1].moves()):
            # The line stops in the middle of an exchange.
            self.plies -= 1
        self.losses = [loss for loss in losses if loss.ply <= self.plies]
        self.gain = sum(-loss.value if side_of(loss.animal) == self.side else loss.value for loss in self.losses)

    def biggest_loss(self, side: Side, unlike: "Replay | None" = None) -> Loss | None:
        """The best animal that a side loses here, and not in the other replay."""
        anyway = [loss.animal for loss in unlike.losses] if unlike else []
        own = [loss for loss in self.losses if side_of(loss.animal) == side and loss.animal not in anyway]
        return max(own, key=lambda loss: loss.value, default=None)

    def brief(self, key: str, animal: str, *pictures: str) -> Reason:
        text = say(f"coach.{key}", animal=name_with_side(animal)).showing(picture_of(animal), *pictures)
        return Reason(text, min(_BRIEF_PLIES, self.plies))


def name_with_side(animal: str) -> Text:
    """Both sides have each animal, so a reason says whose it means: "the white wolf"."""
    return say(f"coach.animal.{side_of(animal)}.{species_of(animal)}")


def explain(state: State, played: Line, better: Line) -> tuple[Reason, Reason]:
    worse, best = Replay(state, played), Replay(state, better)
    return _fault(worse, best), _merit(best, worse)


def purpose(state: State, line: Line) -> Text:
    """What the first move of a search's best line is for."""
    replay = Replay(state, line)
    side, animal, (origin, target) = replay.side, replay.first["animal"], line.moves[0]
    if line.won_by(side):
        return _win(replay, side, "merit").text
    if line.won_by(1 - side):
        return say("hint.resists", animal=name_with_side(animal)).showing(picture_of(animal), "shell/warning")
    if "prey" in replay.first:
        return _loss(next(loss for loss in replay.losses if side_of(loss.animal) != side), "merit").text
    if replay.gain > 0 and (won := replay.biggest_loss(1 - side)):
        return _loss(won, "merit").text
    if (
        (hunter := _hunter(state, side, origin))
        and not _hunter(replay.states[1], side, target)
        and animal not in (loss.animal for loss in replay.losses)
    ):
        text = say("hint.flees", animal=name_with_side(animal), hunter=name_with_side(hunter))
        return text.showing(picture_of(hunter), "shell/no", picture_of(animal))
    if lost := next((loss for loss in replay.losses if loss.ply <= 2 and side_of(loss.animal) == side), None):
        text = say("hint.gives_up", animal=name_with_side(lost.animal))
        return text.showing(picture_of(lost.animal), "jungle/gone", "shell/wait")
    if _distance(animal, target) < _distance(animal, origin):
        return replay.brief("merit.advances", animal, "shell/arrow", "jungle/den").text
    return replay.brief("merit.place", animal, "jungle/paws", "shell/star").text


def _fault(replay: Replay, better: Replay) -> Reason:
    side = replay.side
    lost = replay.biggest_loss(side, better) if replay.gain < min(0, better.gain) else None
    far_off = len(replay.line.moves) > HORIZON
    if lost and (lost.ply == 1 or (lost.ply == 2 and far_off)):
        return _loss(lost, "fault")
    if replay.line.won_by(1 - side):
        return _win(replay, 1 - side, "fault")
    if replay.end and not replay.end.winners:
        return Reason(say("coach.fault.draw").showing("shell/handshake"), len(replay.line.moves))
    if better.line.won_by(side) and replay.line.share(side) > _STILL_WINNING:
        return replay.brief("fault.slow", replay.first["animal"], "shell/wait", "shell/trophy")
    if better.line.won_by(side):
        return replay.brief("fault.slip", replay.first["animal"], "shell/no", "shell/trophy")
    if lost:
        return _loss(lost, "fault")
    if better.gain > max(0, replay.gain) and (missed := better.biggest_loss(1 - side, replay)):
        return replay.brief("fault.escapes", missed.animal, "jungle/paws")
    if intruder := _intruder(replay):
        return replay.brief("fault.intruder", intruder, "shell/arrow", "jungle/den")._replace(plies=replay.plies)
    return replay.brief("fault.place", replay.first["animal"], "jungle/paws", "shell/wait")


def _merit(replay: Replay, worse: Replay) -> Reason:
    side, animal = replay.side, replay.first["animal"]
    if replay.line.won_by(side):
        return _win(replay, side, "merit")
    if replay.gain > max(0, worse.gain) and (won := replay.biggest_loss(1 - side, worse)):
        return _loss(won, "merit")
    if worse.line.won_by(1 - side):
        return replay.brief("merit.holds", animal, "jungle/paws", "shell/hand")
    if replay.gain > worse.gain and (saved := worse.biggest_loss(side, replay)):
        if "prey" in replay.first:
            return _loss(replay.losses[0], "merit")
        way = "flees" if saved.animal == animal else "stays" if saved.animal == worse.first["animal"] else "saves"
        return replay.brief(f"merit.{way}", saved.animal, "shell/star")
    origin, target = replay.line.moves[0]
    if _distance(animal, target) < _distance(animal, origin):
        return replay.brief("merit.advances", animal, "shell/arrow", "jungle/den")
    if _intruder(worse) and abs(target - DENS[side]) < abs(origin - DENS[side]) - 1:
        return replay.brief("merit.guards", animal, "shell/hand", "jungle/den")
    return replay.brief("merit.place", animal, "jungle/paws", "shell/star")


def _win(replay: Replay, winner: Side, voice: str) -> Reason:
    """A forced win, with the number of moves that the winner makes."""
    line = replay.line
    assert line.forecast and line.forecast.plies
    plies = len(line.moves) if replay.end else line.forecast.plies
    count = (plies + (winner == replay.side)) // 2
    if replay.end and replay.end.reason == "den" and winner in replay.end.winners:
        animal = replay.states[-1].events[0].data["animal"]
        text = say(f"coach.{voice}.den", animal=name_with_side(animal), count=count)
        return Reason(text.showing(picture_of(animal), "shell/arrow", "jungle/den"), plies)
    text = say(f"coach.{voice}.wins", player=Player(winner), count=max(1, count))
    return Reason(text.showing("jungle/paws", "shell/trophy"), len(line.moves))


def _loss(loss: Loss, voice: str) -> Reason:
    data, prey = loss.event.data, name_with_side(loss.animal)
    if loss.event.kind == "starve":
        text = say(f"coach.{voice}.{'starves' if loss.ply == 1 else 'will_starve'}", animal=prey)
        return Reason(text.showing(picture_of(loss.animal), "jungle/meat", "jungle/gone"), loss.ply)
    trapped = SQUARES[data["target"]] in TRAPS[data["seat"]]
    way = "trap" if trapped else "eats" if loss.ply <= 2 else "will_eat"
    text = say(f"coach.{voice}.{way}", animal=name_with_side(data["animal"]), prey=prey)
    pictures = picture_of(data["animal"]), "jungle/trap" if trapped else "jungle/bite", picture_of(loss.animal)
    return Reason(text.showing(*pictures), loss.ply)


def _intruder(replay: Replay) -> str | None:
    """The enemy that comes nearest to the den in a replay, if it comes near."""
    before: Board = replay.states[0].facts.board
    after: Board = replay.states[replay.plies].facts.board
    near = [
        (distance, animal)
        for square, animal in enumerate(after)
        if animal != EMPTY
        and side_of(animal) != replay.side
        and (distance := _distance(animal, square)) < min(_NEAR_THE_DEN + 1, _distance(animal, before.index(animal)))
    ]
    return min(near)[1] if near else None


def _hunter(state: State, side: Side, square: int) -> str | None:
    """An enemy that could eat a side's animal on a square, were it to move."""
    board: Board = state.facts.board
    moves = cast(Jungle, state.game.rules).legal_moves(board, 1 - side)
    return next((board[move.origin] for move in moves if move.target == square), None)


def _distance(animal: str, square: int) -> int:
    return TO_DEN[rank_of(animal)][from_side(side_of(animal), square)]
