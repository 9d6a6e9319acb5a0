"""What a visitor does with their own components. Each function takes contents, never a path."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from ludotheque.core.errors import Error
from ludotheque.core.game import Game
from ludotheque.core.sentences import quoted, say
from ludotheque.files import photos
from ludotheque.files.disk import File
from ludotheque.kit.components import ComponentSet, components_of, exported, playabilities, playable_games
from ludotheque.kit.registry import presenter_of
from ludotheque.table import game_list
from ludotheque.table.limits import Limits
from ludotheque.table.protocol import CheckedComponents, Json, OwnForms, OwnReference, sentence

T = TypeVar("T")


def attempt(function: Callable[..., T], *arguments: object) -> T | Error:
    """Hands a refusal back, since a worker that raises is taken to have failed."""
    try:
        return function(*arguments)
    except Error as error:
        return error


def component_set(game_id: str) -> ComponentSet:
    if (replaceable := components_of(game_id)) is None:
        raise Error(say("component.none", game=quoted(game_id)))
    return replaceable


def forms(game_id: str, components: Json) -> OwnForms:
    component_set(game_id).settled(components, files=False)
    return game_list.forms_for(game_id, components)


def reference(game_id: str, components: Json) -> OwnReference:
    component_set(game_id).settled(components, files=False)
    games, refusals = playable_games(game_id, components)
    if not games:
        raise Error(*refusals)
    pictures = {digest: photos.address_of(picture) for digest, picture in pictures_of(games[0]).items()}
    return {"reference": presenter_of(games[0]).reference(), "pictures": pictures}


def check(game_id: str, components: Json, limits: Limits) -> CheckedComponents:
    replaceable = component_set(game_id)
    settings = replaceable.settled(components, files=False)
    contents = replaceable.contents(settings)
    return {
        "contents": contents,
        "summaries": {name: sentence(part.summary(settings[name])) for name, part in replaceable.parts.items()},
        "preview": replaceable.preview(settings),
        "verdicts": [
            {
                "game": playability.game,
                "players": playability.players,
                "headline": sentence(playability.headline),
                "lines": [sentence(line) for line in playability.lines],
            }
            for playability in playabilities(replaceable, contents)
        ],
        "most_bytes": limits.body_bytes,
        "most_file_bytes": limits.file_bytes,
    }


def read(game_id: str, name: str, file: File) -> Any:
    part = component_set(game_id).part(name)
    return part.option.write(part.read(file))


def illustrate(game_id: str, name: str, components: Json, pictures: Mapping[str, bytes]) -> Any:
    replaceable = component_set(game_id)
    part = replaceable.part(name)
    if part.pictures is None:
        raise Error(say("component.no_pictures"))
    return part.option.write(part.pictures.added(replaceable.settled(components, files=False)[name], pictures))


def export(game_id: str, name: str, components: Json, kind: str, language: str) -> bytes:
    replaceable = component_set(game_id)
    return exported(
        replaceable.part(name), replaceable.settled(components, files=False)[name], f"{name}.{kind}", language
    )


@lru_cache(maxsize=128)
def pictures_of(game: Game) -> Mapping[str, bytes]:
    """The owner's pictures in a game, by digest."""
    replaceable = components_of(game.id)
    parts = replaceable.parts.items() if replaceable else ()
    held = (part.pictures.of(game.rules.settings[name]) for name, part in parts if part.pictures)
    return {photos.digest(picture): picture for pictures in held for picture in pictures}
