"""A game under checked options, from which states start."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType
from typing import Any, TypeAlias

from ludotheque.core.chance import Chance, checked_seed
from ludotheque.core.display import PLAIN, Display
from ludotheque.core.errors import Error
from ludotheque.core.options import Choice, Component, Number, Option, PerSeat, settle
from ludotheque.core.rules import Rules
from ludotheque.core.sentences import quoted, say
from ludotheque.core.state import Origin, State

AnyRules: TypeAlias = Rules[Any, Any, Any]


class Game:
    """One of the games, with every option settled. Get one from `ludotheque.load`."""

    __slots__ = ("_display", "_hash", "_key", "_rules")

    def __init__(self, rules: type[AnyRules], settings: tuple[tuple[str, Any], ...], display: Display = PLAIN) -> None:
        self._display = display
        self._rules = rules(MappingProxyType(dict(settings)))
        self._key = (rules, settings, display)
        self._hash = hash(self._key)

    @property
    def rules(self) -> AnyRules:
        return self._rules

    @property
    def id(self) -> str:
        return self._rules.id

    @property
    def players(self) -> int:
        return self._rules.players

    @property
    def options(self) -> dict[str, Any]:
        """Every option but the components, ready for JSON: `players` too, and defaults unless `omit_default`."""
        return self._written(components=False)

    @property
    def components(self) -> dict[str, Any]:
        """The contents of the deck, board or cards in use, ready for JSON."""
        return self._written(components=True)

    def start(self, seed: int | None = None) -> State:
        """A new game. The same seed always deals the same; without one, the deal is fresh."""
        seed = checked_seed(seed)
        return self._rules.state_type(self, self._rules.setup(Chance(seed)), Origin(seed, None))

    def position(self, text: str, seed: int | None = 0) -> State:
        """A game that starts from a written position."""
        if not isinstance(text, str):
            raise Error(say("position.not_text", value=quoted(text)))
        seed = checked_seed(seed)
        return self._rules.state_type(self, self._rules.read(text, Chance(seed)), Origin(seed, text))

    def _written(self, *, components: bool) -> dict[str, Any]:
        return {
            option.name: option.to_json(self._rules.settings[option.name])
            for option in declared_options(type(self._rules))
            if isinstance(option, Component) == components and option.is_written(self._rules.settings)
        }

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Game) and self._key == other._key)

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        return _shared, self._key

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self.options.items())
        return f"ludotheque.load({self.id!r}{options})"


def declared_options(rules: type[AnyRules]) -> tuple[Option, ...]:
    """A game's own options, after the `players` that every game takes."""
    counts = rules.player_counts
    return (Number("players", rules.default_players, counts[0], counts[-1], required=True), *rules.options)


def configure(
    rules: type[AnyRules], given: Mapping[str, object], *, files: bool, stored: bool = False, display: Display = PLAIN
) -> Game:
    """The game under the given options. A `preset` supplies the others, or if `stored` their older values."""
    values, options = dict(given), declared_options(rules)
    if stored:
        options = tuple(replace(option, default=option.older_for) for option in options)
    if "preset" in values and rules.presets:
        preset = rules.presets[Choice("preset", None, tuple(rules.presets)).check(values.pop("preset"), {})]
        options = tuple(replace(option, default=preset.get(option.name, option.default)) for option in options)
    return _shared(rules, tuple(settle(options, values, files=files).items()), display)


def rotated(game: Game, turns: int) -> Game:
    """The same game, in which each `PerSeat` option's words have moved round by so many seats."""
    rules, settings, display = game._key
    names, turns = {option.name for option in rules.options if isinstance(option, PerSeat)}, turns % game.players
    moved = tuple((name, value[turns:] + value[:turns] if name in names else value) for name, value in settings)
    return _shared(rules, moved, display) if names and turns else game


@lru_cache(maxsize=128)
def _shared(rules: type[AnyRules], settings: tuple[tuple[str, Any], ...], display: Display) -> Game:
    """Equal games are one object, so that the tables which their rules work out are made once in a process."""
    return Game(rules, settings, display)
