"""What a visitor does with their own components. Each function takes contents, never a path."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from ludotheque.core.errors import Error
from ludotheque.core.game import Game
from ludotheque.core.sentences import quoted, say
from ludotheque.files import photos
from ludotheque.files.disk import File
from ludotheque.kit import components as boxes
from ludotheque.table import game_list
from ludotheque.table.reports import Json

T = TypeVar("T")


def attempt(function: Callable[..., T], *arguments: object) -> T | Error:
    """Hands a refusal back, since a worker that raises is taken to have failed."""
    try:
        return function(*arguments)
    except Error as error:
        return error


def box_for(game_id: str) -> boxes.ComponentSet:
    if (box := boxes.components_of(game_id)) is None:
        raise Error(say("component.none", game=quoted(game_id)))
    return box


def forms(game_id: str, components: Json) -> Json:
    box_for(game_id).settled(components, files=False)
    return game_list.forms_for(game_id, components)


def check(game_id: str, components: Json) -> Json:
    box = box_for(game_id)
    settings = box.settled(components, files=False)
    contents = box.contents(settings)
    return {
        "contents": contents,
        "summaries": {name: part.summary(settings[name]).to_json() for name, part in box.parts.items()},
        "preview": box.preview(settings),
        "verdicts": [
            {
                "game": verdict.game,
                "players": verdict.players,
                "headline": verdict.headline.to_json(),
                "lines": [line.to_json() for line in verdict.lines],
            }
            for verdict in boxes.playabilities(box, contents)
        ],
    }


def read(game_id: str, name: str, file: File) -> Any:
    part = box_for(game_id).part(name)
    return part.option.write(part.read(file))


def illustrate(game_id: str, name: str, components: Json, pictures: Mapping[str, bytes]) -> Any:
    box = box_for(game_id)
    part = box.part(name)
    if part.pictures is None:
        raise Error(say("component.no_pictures"))
    return part.option.write(part.pictures.added(box.settled(components, files=False)[name], pictures))


def export(game_id: str, name: str, components: Json, kind: str, language: str) -> bytes:
    box = box_for(game_id)
    return boxes.exported(box.part(name), box.settled(components, files=False)[name], f"{name}.{kind}", language)


@lru_cache(maxsize=128)
def pictures_of(game: Game) -> Mapping[str, bytes]:
    """The owner's pictures in a game, by digest."""
    box = boxes.components_of(game.id)
    parts = box.parts.items() if box else ()
    held = (part.pictures.of(game.rules.settings[name]) for name, part in parts if part.pictures)
    return {photos.digest(picture): picture for pictures in held for picture in pictures}
