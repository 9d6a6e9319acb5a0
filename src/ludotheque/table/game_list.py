"""The games that the table offers, and the options that it accepts for them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import cast

from ludotheque.core.errors import Error
from ludotheque.core.game import Game
from ludotheque.core.options import Choice, Component, Option
from ludotheque.core.sentences import quoted
from ludotheque.kit.coach import analysis_of
from ludotheque.kit.components import components_of, playable_games
from ludotheque.kit.levels import ladder_of, levels_of
from ludotheque.kit.moments import has_moments
from ludotheque.kit.registry import (
    folder_path,
    game_ids,
    load_untrusted,
    presenter_of,
    presenter_type,
    rules_of,
    spec_of,
)
from ludotheque.table.errors import say
from ludotheque.table.protocol import (
    ComponentEntry,
    ComponentSetEntry,
    Forms,
    GameEntry,
    Json,
    OptionForm,
    OwnForms,
    sentence,
)


@cache
def entries(own_bots: tuple[str, ...]) -> list[GameEntry]:
    """What the home page and the set-up form need to know of each game that has a board."""
    with_boards = [game_id for game_id in game_ids() if (folder_path(game_id) / "board" / "board.js").is_file()]
    return [_entry(game_id, own_bots) for game_id in with_boards]


def game_for_table(game_id: str, options: Mapping[str, object], *, stored: bool = False) -> Game:
    """A game under options that came from outside: no file is read, and the table's narrower bounds hold."""
    game = load_untrusted(game_id, options, stored=stored)
    for option in presenter_type(game_id).table_options:
        option.check(game.rules.settings[option.name], game.rules.settings)
    return game


def forms_for(game_id: str, components: Json) -> OwnForms:
    """The part of a game's entry that an owner's components change, and why some numbers of players are left out."""
    games, refusals = playable_games(game_id, components)
    refusal = sentence(refusals[0]) if refusals else None
    return {**_forms(game_id, [game.players for game in games], components), "refusal": refusal}


def settled_aids(game_id: str, given: Mapping[str, bool]) -> dict[str, bool]:
    aids = presenter_type(game_id).aids
    for name in given:
        if name not in aids:
            raise Error(say("aid", value=quoted(name)))
    return {name: given.get(name, default is True) for name, default in aids.items()}


def _entry(game_id: str, own_bots: Sequence[str]) -> GameEntry:
    rules, presenter = rules_of(game_id), presenter_type(game_id)
    return {
        "id": game_id,
        "age": presenter.age,
        "minutes": presenter.minutes,
        "default_players": rules.default_players,
        **_forms(game_id, rules.player_counts, {}),
        "box": _component_set(game_id),
        "secrets": rules.secrets,
        "choices": presenter.choices,
        "open_hands": presenter.open_hands,
        "aids": presenter.aids,
        "table_presets": presenter.table_presets,
        "person_seat": presenter.person_seat,
        "solved": presenter_of(game_for_table(game_id, {})).winning_seat() is not None,
        "pages": presenter.pages,
        "levels": levels_of(game_id)[1:],
        "ladder": ladder_of(game_id)[1:] if presenter.choices else [],
        "coach": analysis_of(game_id) is not None,
        "moments": has_moments(game_id),
        "puzzles": spec_of(game_id).puzzles is not None,
        "own_bots": own_bots,
    }


def _component_set(game_id: str) -> ComponentSetEntry | None:
    if (found := components_of(game_id)) is None:
        return None
    parts = [
        ComponentEntry(name=name, formats=it.formats, pictures=bool(it.pictures)) for name, it in found.parts.items()
    ]
    return {"folder": found.folder, "parts": parts}


def _forms(game_id: str, counts: Sequence[int], components: Json) -> Forms:
    given = {players: {"players": players, **components} for players in counts}
    return {
        "players": list(counts),
        "options": {players: _form(game_id, options) for players, options in given.items()},
        "presets": {players: _presets(game_id, options) for players, options in given.items()},
    }


def _presets(game_id: str, given: Json) -> dict[str, Json]:
    """Those that the table refuses, or that an owner's components cannot play, are left out."""
    found = {}
    for name, preset in rules_of(game_id).presets.items():
        with suppress(Error):
            options = game_for_table(game_id, {**given, "preset": name}).options
            found[name] = {option: options[option] for option in preset}
    return found


def _form(game_id: str, given: Json) -> list[OptionForm]:
    game = game_for_table(game_id, given)
    narrower, settings = {option.name: option for option in presenter_type(game_id).table_options}, game.rules.settings

    def field(option: Option) -> OptionForm:
        values = {"default": option.to_json(settings[option.name]), "older": option.to_json(option.older_for(settings))}
        return cast(OptionForm, {"name": option.name, **values, **narrower.get(option.name, option).describe(settings)})

    # A choice that the table narrows to one word is for the library alone.
    fixed = {name for name, option in narrower.items() if isinstance(option, Choice) and len(option.words) == 1}
    return [field(it) for it in game.rules.options if not isinstance(it, Component) and it.name not in fixed]
