"""Why one Jungle move is better than another, told from what happens when both lines are played out."""

from typing import NamedTuple

from ludotheque import Event, State
from ludotheque.games.jungle.engine.evaluation import TO_DEN, WORTH, from_side
from ludotheque.games.jungle.rules.notation import name_of, picture_of, say
from ludotheque.games.jungle.rules.terrain import DENS, EMPTY, SQUARES, TRAPS, Board, Side, rank_of, side_of
from ludotheque.kit import Player
from ludotheque.kit.coach import Line, Reason

HORIZON = 8
"""The plies that a child is asked to follow, and more only to finish an exchange or a won game."""
_GLIMPSE = 4
_NEAR_THE_DEN = 4
_STILL_WINNING = 0.85


class Loss(NamedTuple):
    """An animal that leaves the board at a ply, counted from 1."""

    ply: int
    animal: str
    event: Event

    @property
    def worth(self) -> int:
        return WORTH[rank_of(self.animal)]


class Story:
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
        self.gain = sum(-loss.worth if side_of(loss.animal) == self.side else loss.worth for loss in self.losses)

    def dearest(self, side: Side, unlike: "Story | None" = None) -> Loss | None:
        """The best animal that a side loses here, and not in the other story."""
        anyway = [loss.animal for loss in unlike.losses] if unlike else []
        own = [loss for loss in self.losses if side_of(loss.animal) == side and loss.animal not in anyway]
        return max(own, key=lambda loss: loss.worth, default=None)

    def glimpse(self, key: str, animal: str, *pictures: str) -> Reason:
        text = say(f"coach.{key}", animal=name_of(animal)).showing(picture_of(animal), *pictures)
        return Reason(text, min(_GLIMPSE, self.plies))


def explain(state: State, played: Line, better: Line) -> tuple[Reason, Reason]:
    worse, best = Story(state, played), Story(state, better)
    return _fault(worse, best), _merit(best, worse)


def _fault(story: Story, better: Story) -> Reason:
    side = story.side
    lost = story.dearest(side, better) if story.gain < min(0, better.gain) else None
    far_off = len(story.line.moves) > HORIZON
    if lost and (lost.ply == 1 or (lost.ply == 2 and far_off)):
        return _loss(lost, "fault")
    if story.line.won_by(1 - side):
        return _win(story, 1 - side, "fault")
    if story.end and not story.end.winners:
        return Reason(say("coach.fault.draw").showing("shell/handshake"), len(story.line.moves))
    if better.line.won_by(side) and story.line.share(side) > _STILL_WINNING:
        return story.glimpse("fault.slow", story.first["animal"], "shell/wait", "shell/trophy")
    if better.line.won_by(side):
        return story.glimpse("fault.slip", story.first["animal"], "shell/no", "shell/trophy")
    if lost:
        return _loss(lost, "fault")
    if better.gain > max(0, story.gain) and (missed := better.dearest(1 - side, story)):
        return story.glimpse("fault.escapes", missed.animal, "jungle/paws")
    if intruder := _intruder(story):
        return story.glimpse("fault.intruder", intruder, "shell/arrow", "jungle/den")._replace(plies=story.plies)
    return story.glimpse("fault.place", story.first["animal"], "jungle/paws", "shell/wait")


def _merit(story: Story, worse: Story) -> Reason:
    side, animal = story.side, story.first["animal"]
    if story.line.won_by(side):
        return _win(story, side, "merit")
    if story.gain > max(0, worse.gain) and (won := story.dearest(1 - side, worse)):
        return _loss(won, "merit")
    if worse.line.won_by(1 - side):
        return story.glimpse("merit.holds", animal, "jungle/paws", "shell/hand")
    if story.gain > worse.gain and (saved := worse.dearest(side, story)):
        if "prey" in story.first:
            return _loss(story.losses[0], "merit")
        way = "flees" if saved.animal == animal else "stays" if saved.animal == worse.first["animal"] else "saves"
        return story.glimpse(f"merit.{way}", saved.animal, "shell/star")
    origin, target = story.line.moves[0]
    if _distance(animal, target) < _distance(animal, origin):
        return story.glimpse("merit.advances", animal, "shell/arrow", "jungle/den")
    if _intruder(worse) and abs(target - DENS[side]) < abs(origin - DENS[side]) - 1:
        return story.glimpse("merit.guards", animal, "shell/hand", "jungle/den")
    return story.glimpse("merit.place", animal, "jungle/paws", "shell/star")


def _win(story: Story, winner: Side, voice: str) -> Reason:
    """A forced win, with the number of moves that the winner makes."""
    line = story.line
    assert line.verdict and line.verdict.plies
    plies = len(line.moves) if story.end else line.verdict.plies
    count = (plies + (winner == story.side)) // 2
    if story.end and story.end.reason == "den" and winner in story.end.winners:
        animal = story.states[-1].events[0].data["animal"]
        text = say(f"coach.{voice}.den", animal=name_of(animal), count=count)
        return Reason(text.showing(picture_of(animal), "shell/arrow", "jungle/den"), plies)
    text = say(f"coach.{voice}.wins", player=Player(winner), count=max(1, count))
    return Reason(text.showing("jungle/paws", "shell/trophy"), len(line.moves))


def _loss(loss: Loss, voice: str) -> Reason:
    data, prey = loss.event.data, name_of(loss.animal)
    if loss.event.kind == "starve":
        text = say(f"coach.{voice}.{'starves' if loss.ply == 1 else 'will_starve'}", animal=prey)
        return Reason(text.showing(picture_of(loss.animal), "jungle/meat", "jungle/gone"), loss.ply)
    trapped = SQUARES[data["target"]] in TRAPS[data["seat"]]
    way = "trap" if trapped else "eats" if loss.ply <= 2 else "will_eat"
    if rank_of(data["animal"]) == rank_of(loss.animal):
        prey = say("coach.rival")
    text = say(f"coach.{voice}.{way}", animal=name_of(data["animal"]), prey=prey)
    pictures = picture_of(data["animal"]), "jungle/trap" if trapped else "jungle/bite", picture_of(loss.animal)
    return Reason(text.showing(*pictures), loss.ply)


def _intruder(story: Story) -> str | None:
    """The enemy that comes nearest to the den in a story, if it comes near."""
    before: Board = story.states[0].facts.board
    after: Board = story.states[story.plies].facts.board
    near = [
        (distance, animal)
        for square, animal in enumerate(after)
        if animal != EMPTY
        and side_of(animal) != story.side
        and (distance := _distance(animal, square)) < min(_NEAR_THE_DEN + 1, _distance(animal, before.index(animal)))
    ]
    return min(near)[1] if near else None


def _distance(animal: str, square: int) -> int:
    return TO_DEN[rank_of(animal)][from_side(side_of(animal), square)]
