"""The command `play`: any game in a terminal."""

import random
import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from ludotheque.bots.budget import Budget
from ludotheque.bots.playing import Chooser, observes, tell
from ludotheque.cli.replay import ending, save, say, story
from ludotheque.core.errors import Error, IllegalMove
from ludotheque.core.sentences import LanguageCode, Player, Text, quoted
from ludotheque.core.state import State, reveals
from ludotheque.kit.commands import (
    Assignments,
    Language,
    Players,
    Position,
    Seed,
    first_state,
    load_game,
    progress,
)
from ludotheque.kit.hints import hint
from ludotheque.kit.levels import LADDER, bot, prepare, users_bot
from ludotheque.kit.registry import presenter_of

PERSON = "person"


def play(
    game: Annotated[str, typer.Argument(metavar="GAME")],
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="WHO,WHO", help="For each seat, person, a level or module:object. You and easy bots if unset."
        ),
    ] = None,
    assignments: Assignments = None,
    players: Players = None,
    position: Position = None,
    seed: Seed = None,
    save_to: Annotated[
        Path | None, typer.Option("--save", metavar="FILE", help="Keep the record in a new file.")
    ] = None,
    language: Language = LanguageCode.EN,
) -> None:
    """Play in the terminal."""
    who = [word.strip() if ":" in word else word.strip().lower() for word in seats.split(",")] if seats else []
    loaded = load_game(game, assignments, len(who) if players is None and who else players)
    who = who or [PERSON, *["easy"] * (loaded.players - 1)]
    if len(who) != loaded.players or not all(":" in word or word in (PERSON, *LADDER) for word in who):
        words = ", ".join((PERSON, *LADDER, "module:object"))
        raise Error(say("seats", value=quoted(seats), count=loaded.players, words=words))
    if save_to and save_to.exists():
        raise Error(say("file.exists", path=str(save_to)))
    TerminalGame(first_state(loaded, position, seed), who, language, seed).run(save_to)


def bot_for(word: str, seed: int) -> Chooser:
    return bot(word, seed) if word in LADDER else users_bot(word)


class TerminalGame:
    """One game at one keyboard."""

    def __init__(self, state: State, who: list[str], language: str, seed: int | None) -> None:
        self.rng = rng = random.Random(seed)
        self.state = state
        self.language = language
        self.presenter = presenter_of(state.game)
        self.people = [seat for seat, word in enumerate(who) if word == PERSON]
        self.bots = {seat: bot_for(word, rng.getrandbits(64)) for seat, word in enumerate(who) if word != PERSON}
        self.who = who
        self.viewer = self.people[0] if len(self.people) == 1 else None
        """The seat whose secrets may stay on the screen, when only one person plays."""
        self.holder = self.viewer
        self.earlier: list[State] = []
        """The states at which a person moved, for `undo`."""
        self.unread: list[str] = []
        """What has happened since the screen was last cleared."""
        with progress(say("preparing").render(language)):
            for level in set(who).intersection(LADDER):
                prepare(state.game.id, level)

    def run(self, save_to: Path | None) -> None:
        for seat in self.bots:
            self.tell(say("bot", player=Player(seat), level=self.who[seat]))
        if self.people:
            self.tell(say("help", example=self.state.game.rules.say("notation")))
        try:
            while True:
                if save_to:
                    save(self.state, save_to)
                if self.state.outcome:
                    break
                seat = self.state.to_move[0]
                if seat in self.bots:
                    self.advance(self.state.play(self.bots[seat].choose(self.state.view(seat)), seat))
                else:
                    self.ask(seat)
        except EOFError:
            self.tell(say("unfinished"))
            return
        print(f"\n{self.presenter.draw(self.state.view(self.viewer), self.language)}\n")
        print(ending(self.state, self.state.outcome, self.language))

    def ask(self, seat: int) -> None:
        """Shows a person their view, and reads lines until one changes the game."""
        self.pass_the_keyboard(seat)
        view, before = self.state.view(seat), self.state
        print(f"\n{self.presenter.draw(view, self.language)}\n")
        while self.state is before:
            line = input(say("prompt", player=Player(seat)).render(self.language)).strip()
            match line.lower():
                case "quit":
                    raise EOFError
                case "" if len(view.moves()) == 1:
                    self.try_move(str(view.moves()[0]), seat)
                case "" | "?" | "moves":
                    print(", ".join(map(str, view.moves())))
                case "hint":
                    with progress(say("preparing").render(self.language)):
                        prepare(view.game.id, "hard")
                    moves, reason = hint(view, Budget())
                    self.tell(say("hint", moves=", ".join(moves)))
                    if reason:
                        self.tell(reason)
                case "undo":
                    self.undo()
                case _:
                    self.try_move(line, seat)

    def try_move(self, line: str, seat: int) -> None:
        try:
            after = self.state.play(line, seat)
        except IllegalMove as refusal:
            self.tell(refusal.text)
        else:
            self.earlier.append(self.state)
            self.advance(after)

    def advance(self, state: State) -> None:
        self.state = state
        if len(self.people) > 1 and reveals(state):
            self.earlier.clear()
        for line in story(state, self.viewer, self.language):
            self.unread.append(line)
            print(line)
        tell(self.bots.items(), state)

    def undo(self) -> None:
        """A bot that observes is made again, and told only what still stands."""
        if not self.earlier:
            self.tell(say("no_undo"))
            return
        self.state = self.earlier.pop()
        for seat in self.bots:
            if observes(self.bots[seat]) and observes(anew := bot_for(self.who[seat], self.rng.getrandbits(64))):
                self.bots[seat] = anew
                for event in self.state.history(seat):
                    anew.observe(event)

    def pass_the_keyboard(self, seat: int) -> None:
        seats = {seat, seat if self.holder is None else self.holder}
        if seat != self.holder and any(self.presenter.private(self.state.view(one)) for one in seats):
            if sys.stdout.isatty():
                Console().clear()
                print("\n".join(self.unread))
            self.unread.clear()
            input(say("curtain", player=Player(seat)).render(self.language))
        self.holder = seat

    def tell(self, text: Text) -> None:
        print(text.render(self.language))
