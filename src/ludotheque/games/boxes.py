"""An owner's components: finding what each folder offers for them, exporting them, and telling how they play.

A folder that defines a `Component` has a module `box`, with `PARTS`, a tuple of `Part`, and `preview(settings)`, the
JSON that its `board/preview.js` draws. Its sentences are `component.title`, and `component.<option>.label` and `.help`.
A game that has something to say of its components has a module `report`, with `findings(game)`.
"""

import os
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ludotheque.core import files
from ludotheque.core.errors import Error, refuse_any
from ludotheque.core.files import File
from ludotheque.core.game import Game, configure
from ludotheque.core.options import Component, Settings, settle
from ludotheque.core.words import LANGUAGES, Catalog, Text, Value, quoted, say
from ludotheque.games.discovery import folders, game_ids, part, rules_of


class Pictures(NamedTuple):
    """How a component holds its owner's pictures."""

    of: Callable[[Any], Iterable[bytes]]
    added: Callable[[Any, Mapping[str, bytes]], Any]
    """The component with more of them, given by file name."""


class Part(NamedTuple):
    option: Component
    key: str
    """What a command's JSON calls its contents."""
    read: Callable[[File], Any]
    formats: tuple[str, ...]
    export: Callable[[Any, str, str], bytes]
    """The file for a value, in one of `formats` and a language."""
    summary: Callable[[Any], Text]
    pictures: Pictures | None = None


class Box(NamedTuple):
    """The components of one folder, by their options' names."""

    folder: str
    parts: Mapping[str, Part]
    preview: Callable[[Settings], Any]

    @property
    def games(self) -> list[str]:
        options = [found.option for found in self.parts.values()]
        return [game_id for game_id in game_ids() if all(option in rules_of(game_id).options for option in options)]

    def part(self, name: object) -> Part:
        if not isinstance(name, str) or name not in self.parts:
            raise Error(say("component.unknown", name=quoted(name), names=", ".join(self.parts)))
        return self.parts[name]

    def settled(self, given: Mapping[str, object], *, files: bool) -> dict[str, Any]:
        """A value for each part, or the faults of them all."""
        settings = {name: found.option.default_for({}) for name, found in self.parts.items()}
        faults: list[Text] = []
        for name, value in given.items():
            try:
                settings |= settle([self.part(name).option], {name: value}, files=files)
            except Error as error:
                faults += error.faults
        refuse_any(faults)
        return settings

    def contents(self, settings: Settings) -> dict[str, Any]:
        return {name: found.option.write(settings[name]) for name, found in self.parts.items()}


class Findings(NamedTuple):
    """What a game says of its components: to people, and as JSON."""

    lines: Iterable[Text] = ()
    facts: Mapping[str, Any] = {}


class Verdict(NamedTuple):
    """How components play in one game. `players` lists the numbers of players that they allow."""

    game: str
    players: list[int]
    lines: list[Text]
    facts: Mapping[str, Any]

    @property
    def headline(self) -> Text:
        title, players = rules_of(self.game).say("title"), self.players
        if not players:
            return say("component.unplayable", game=title)
        unbroken = len(players) > 1 and players[-1] - players[0] == len(players) - 1
        counts: Value = say("component.span", least=players[0], most=players[-1]) if unbroken else players
        return say("component.playable", game=title, counts=counts, count=players[-1])


class Report:
    """Components as they were understood, and how they play. `str(report)` tells it in English."""

    def __init__(self, box: Box, settings: Settings) -> None:
        self.components = box.contents(settings)
        self._box, self._settings = box, settings
        self._verdicts = verdicts(box, self.components)
        self.games = {verdict.game: {"players": verdict.players, **verdict.facts} for verdict in self._verdicts}

    def render(self, language: str) -> str:
        words = Catalog(folders()[self._box.folder])
        lines = [
            say("entry.top", title=words(f"component.{name}.label"), fault=found.summary(self._settings[name]))
            for name, found in self._box.parts.items()
        ]
        told = [line.render(checked_language(language)) for line in lines]
        for verdict in self._verdicts:
            told += ["", verdict.headline.render(language), *(f"  {line.render(language)}" for line in verdict.lines)]
        return "\n".join(told)

    def __str__(self) -> str:
        return self.render("en")


@cache
def boxes() -> tuple[Box, ...]:
    found = ((folder, part(folder, "box")) for folder in folders())
    return tuple(Box(folder, {it.option.name: it for it in box.PARTS}, box.preview) for folder, box in found if box)


@cache
def box_of(game_id: str) -> Box | None:
    """The components that a game is played with, if it has any."""
    rules_of(game_id)
    return next((box for box in boxes() if game_id in box.games), None)


def box_with(name: object) -> Box:
    for box in boxes():
        if isinstance(name, str) and name in box.parts:
            return box
    names = ", ".join(name for box in boxes() for name in box.parts)
    raise Error(say("component.unknown", name=quoted(name), names=names))


def check(**components: object) -> Report:
    """Reads components, each a file or its contents, and tells how they play: `check(deck="my-deck.xlsx")`."""
    box = box_with(next(iter(components), ""))
    return Report(box, box.settled(components, files=True))


def export(
    name: str, file: str | os.PathLike[str], source: object = None, *, language: str = "en", overwrite: bool = False
) -> Any:
    """Writes a component to a file whose ending gives the format, and returns its contents.

    It is the stand-in, unless `source` gives another, as a file or as contents.
    """
    if not isinstance(file, str | os.PathLike):
        raise Error(say("component.path", value=quoted(file)))
    box, path = box_with(name), Path(os.fsdecode(file))
    value = box.settled({} if source is None else {name: source}, files=True)[name]
    files.write(path, exported(box.part(name), value, path.name, language), overwrite=overwrite)
    return box.part(name).option.write(value)


def exported(found: Part, value: object, file_name: str, language: str) -> bytes:
    kind = file_name.rpartition(".")[2].lower()
    if kind not in found.formats:
        endings = ", ".join(f".{kind}" for kind in found.formats)
        raise Error(say("file.format", name=quoted(file_name), endings=endings))
    return found.export(value, kind, checked_language(language))


def checked_language(language: object) -> str:
    if not isinstance(language, str) or language not in LANGUAGES:
        raise Error(say("component.language", value=quoted(language)))
    return language


def trials(game_id: str, components: Mapping[str, object]) -> tuple[list[Game], list[Text]]:
    """The game for each number of players that components allow, and why the first other number is refused."""
    rules, games, refusals = rules_of(game_id), [], []
    for players in rules.player_counts:
        try:
            games.append(configure(rules, {"players": players, **components}, files=False).start(seed=0).game)
        except Error as error:
            refusals.append(error.text)
    return games, refusals[:1]


def verdicts(box: Box, components: Mapping[str, object]) -> list[Verdict]:
    found = []
    for game_id in box.games:
        (games, refusals), report = trials(game_id, components), part(game_id, "report")
        findings: Findings = report.findings(games[0]) if games and report else Findings()
        found.append(Verdict(game_id, [game.players for game in games], [*refusals, *findings.lines], findings.facts))
    return found
