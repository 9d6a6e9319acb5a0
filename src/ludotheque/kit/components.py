"""An owner's components: what a folder declares for them, exporting them, and telling how they play.

The folder's sentences are `component.title`, and `component.<option>.label` and `.help`. A spec's `report` names a
function from a `Game` to its `Findings`.
"""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ludotheque.core.errors import Error, refuse_any
from ludotheque.core.game import Game
from ludotheque.core.options import Component, Settings, settle
from ludotheque.core.sentences import LANGUAGES, Catalog, Text, Value, quoted, say
from ludotheque.files import disk
from ludotheque.files.disk import File
from ludotheque.kit.registry import folder_spec, folders, game_ids, load_untrusted, rules_of, spec_of
from ludotheque.kit.spec import load_part, resolve


class Pictures(NamedTuple):
    """How a component holds its owner's pictures."""

    of: Callable[[Any], Iterable[bytes]]
    added: Callable[[Any, Mapping[str, bytes]], Any]
    """The component with more of them, given by file name."""


class ComponentFormat(NamedTuple):
    """How one `Component` option is read from its owner's file, written to one, and summed up in a sentence."""

    option: Component
    key: str
    """What a command's JSON calls its contents."""
    read: Callable[[File], Any]
    formats: tuple[str, ...]
    export: Callable[[Any, str, str], bytes]
    """The file for a value, in one of `formats` and a language."""
    summary: Callable[[Any], Text]
    pictures: Pictures | None = None


class ComponentFiles(NamedTuple):
    """The components that an owner can replace. `preview` gives the JSON that the folder's `board/preview.js` draws."""

    formats: Sequence[ComponentFormat]
    preview: Callable[[Settings], Any]


class ComponentSet(NamedTuple):
    """The components of one folder, by their options' names."""

    folder: str
    parts: Mapping[str, ComponentFormat]
    preview: Callable[[Settings], Any]

    @property
    def games(self) -> list[str]:
        options = [found.option for found in self.parts.values()]
        return [game_id for game_id in game_ids() if all(option in rules_of(game_id).options for option in options)]

    def part(self, name: object) -> ComponentFormat:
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


class Playability(NamedTuple):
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

    def __init__(self, component_set: ComponentSet, settings: Settings) -> None:
        self.components = component_set.contents(settings)
        self._component_set, self._settings = component_set, settings
        self._playabilities = playabilities(component_set, self.components)
        self.games = {
            playability.game: {"players": playability.players, **playability.facts}
            for playability in self._playabilities
        }

    def render(self, language: str) -> str:
        words = Catalog(folders()[self._component_set.folder])
        lines = [
            say("entry.top", title=words(f"component.{name}.label"), fault=found.summary(self._settings[name]))
            for name, found in self._component_set.parts.items()
        ]
        told = [line.render(checked_language(language)) for line in lines]
        for playability in self._playabilities:
            told += [
                "",
                playability.headline.render(language),
                *(f"  {line.render(language)}" for line in playability.lines),
            ]
        return "\n".join(told)

    def __str__(self) -> str:
        return self.render("en")


@cache
def component_sets() -> tuple[ComponentSet, ...]:
    found = []
    for folder in folders():
        spec = folder_spec(folder)
        if own := load_part(spec, spec.components, ComponentFiles):
            found.append(ComponentSet(folder, {it.option.name: it for it in own.formats}, own.preview))
    return tuple(found)


@cache
def components_of(game_id: str) -> ComponentSet | None:
    """The components that a game is played with, if it has any."""
    rules_of(game_id)
    return next((component_set for component_set in component_sets() if game_id in component_set.games), None)


def components_with(name: object) -> ComponentSet:
    for component_set in component_sets():
        if isinstance(name, str) and name in component_set.parts:
            return component_set
    names = ", ".join(name for component_set in component_sets() for name in component_set.parts)
    raise Error(say("component.unknown", name=quoted(name), names=names))


def check(**components: object) -> Report:
    """Reads components, each a file or its contents, and tells how they play: `check(deck="my-deck.xlsx")`."""
    component_set = components_with(next(iter(components), ""))
    return Report(component_set, component_set.settled(components, files=True))


def export(
    name: str, file: str | os.PathLike[str], source: object = None, *, language: str = "en", overwrite: bool = False
) -> Any:
    """Writes a component to a file whose ending gives the format, and returns its contents.

    It is the stand-in, unless `source` gives another, as a file or as contents.
    """
    if not isinstance(file, str | os.PathLike):
        raise Error(say("component.path", value=quoted(file)))
    component_set, path = components_with(name), Path(os.fsdecode(file))
    value = component_set.settled({} if source is None else {name: source}, files=True)[name]
    disk.write(path, exported(component_set.part(name), value, path.name, language), overwrite=overwrite)
    return component_set.part(name).option.write(value)


def exported(found: ComponentFormat, value: object, file_name: str, language: str) -> bytes:
    kind = file_name.rpartition(".")[2].lower()
    if kind not in found.formats:
        endings = ", ".join(f".{kind}" for kind in found.formats)
        raise Error(say("file.format", name=quoted(file_name), endings=endings))
    return found.export(value, kind, checked_language(language))


def checked_language(language: object) -> str:
    if not isinstance(language, str) or language not in LANGUAGES:
        raise Error(say("component.language", value=quoted(language)))
    return language


def playable_games(game_id: str, components: Mapping[str, object]) -> tuple[list[Game], list[Text]]:
    """The game for each number of players that components allow, and why the first other number is refused."""
    rules, games, refusals = rules_of(game_id), [], []
    for players in rules.player_counts:
        try:
            games.append(load_untrusted(game_id, {"players": players, **components}).start(seed=0).game)
        except Error as error:
            refusals.append(error.text)
    return games, refusals[:1]


def playabilities(component_set: ComponentSet, components: Mapping[str, object]) -> list[Playability]:
    found = []
    for game_id in component_set.games:
        (games, refusals), spec = playable_games(game_id, components), spec_of(game_id)
        findings: Findings = resolve(spec.package, spec.report)(games[0]) if games and spec.report else Findings()
        found.append(
            Playability(game_id, [game.players for game in games], [*refusals, *findings.lines], findings.facts)
        )
    return found
