"""Written moves, and written positions at the start of a round."""

import re
from collections import Counter

from ludotheque import Error
from ludotheque.core.options import whole_number
from ludotheque.core.sentences import Value, quoted
from ludotheque.games.delta.rules.actions import Actions, Layout, Reserve, reserve_limit
from ludotheque.games.delta.rules.pieces import ACTIONS, DRAGONS, Move, Plank, say
from ludotheque.games.delta.rules.river import River, Span

FIELDS = ("round", "stones", "planks", "pawns", "reserves")


def read_move(river: River, notation: str) -> Move | None:
    """The ends of a span may come in either order. Two ends that are too far apart are well formed, and illegal."""
    match notation.lower().split():
        case ["card", card] | [card] if card in ACTIONS or card in DRAGONS:
            return Move("card", card)
        case ["stone" | "remove" | "go" as verb, place] if found := _place(river, place):
            return Move(verb, found)
        case ["plank", "1" | "2" | "3" | "4" | "5" | "6" as size, place] if "-" in (found := _place(river, place)):
            return Move("plank", found, int(size))
    return None


def _place(river: River, text: str) -> str:
    """The usual name of an end or of a pair of ends, or nothing."""
    ends = text.split("-")
    if len(ends) > 2 or len(set(ends) & river.points.keys()) != len(ends):
        return ""
    return (len(ends) == 2 and river.span(*ends)) or text


def write_position(actions: Actions, layout: Layout, number: int) -> str:
    fields = (
        [str(number)],
        [islet for islet in actions.river.islets if islet in layout.stones],
        [f"{span}:{plank}" for span, plank in sorted(layout.planks)],
        layout.pawns,
        [",".join(map(str, reserve)) or "-" for reserve in layout.reserves],
    )
    return "; ".join(" ".join([name, *words]) for name, words in zip(FIELDS, fields, strict=True) if words)


def read_position(actions: Actions, text: str, rounds: int) -> tuple[Layout, int]:
    """A layout and the number of its round. Whatever the text leaves out is as at the start, less the laid planks."""
    fields = _fields(text)
    written_round = " ".join(fields.get("round", ["1"]))
    number = whole_number(written_round)
    if number is None or not 1 <= number <= rounds:
        raise _fault("round", value=quoted(written_round), most=rounds)
    layout = actions.first_layout()
    for islet in fields.get("stones", ()):
        if islet not in actions.river.islets or islet in layout.stones:
            raise _fault("stone", value=quoted(islet))
        layout = layout._replace(stones=layout.stones | {islet})
    for word in fields.get("planks", ()):
        layout = layout._replace(planks=layout.planks | {_laid(actions, layout, word)})
    laid = [plank for _, plank in sorted(layout.planks)]
    reserves = tuple(tuple(plank for plank in reserve if plank not in laid) for reserve in layout.reserves)
    if "reserves" in fields:
        reserves = tuple(_reserve(actions, word) for word in _by_seat(actions, fields, "reserves"))
    for plank, count in Counter([*laid, *(plank for reserve in reserves for plank in reserve)]).items():
        if count > 1:
            raise _fault("plank_twice", value=str(plank))
    pawns = _pawns(actions, layout, _by_seat(actions, fields, "pawns")) if "pawns" in fields else layout.pawns
    return layout._replace(pawns=pawns, reserves=reserves), number


def _fields(text: str) -> dict[str, list[str]]:
    fields: dict[str, list[str]] = {}
    for name, *words in filter(None, map(str.split, re.split(r"[;\n]", text.lower()))):
        if name not in FIELDS or name in fields:
            raise _fault("field", value=quoted(name), fields=", ".join(FIELDS))
        fields[name] = words
    if not fields:
        raise _fault("field", value="", fields=", ".join(FIELDS))
    return fields


def _by_seat(actions: Actions, fields: dict[str, list[str]], name: str) -> list[str]:
    if len(fields[name]) != len(actions.homes):
        raise _fault("seats", field=name, players=len(actions.homes))
    return fields[name]


def _plank(actions: Actions, word: str) -> Plank:
    if word[:-1] not in actions.homes or word[-1] not in "123456":
        raise _fault("plank", value=quoted(word), example=f"{actions.homes[0]}3")
    return Plank(int(word[-1]), word[:-1])


def _laid(actions: Actions, layout: Layout, word: str) -> tuple[Span, Plank]:
    place, _, name = word.partition(":")
    span, plank = _place(actions.river, place), _plank(actions, name)
    if span not in actions.open_spans(layout):
        raise _fault("span", value=quoted(place))
    if plank.size < actions.river.shortest[span]:
        raise _fault("short", value=quoted(word))
    return span, plank


def _reserve(actions: Actions, word: str) -> Reserve:
    reserve: Reserve = ()
    for name in word.split(",") if word != "-" else ():
        plank = _plank(actions, name)
        if reserve_limit(reserve, plank):
            raise _fault("reserve", value=quoted(word))
        reserve += (plank,)
    return tuple(sorted(reserve))


def _pawns(actions: Actions, layout: Layout, words: list[str]) -> tuple[str, ...]:
    pawns = tuple(_place(actions.river, word) for word in words)
    laid = dict(layout.planks)
    for word, space, goal in zip(words, pawns, actions.goals, strict=True):
        if space == goal or not (space in actions.river.villages or (space in laid and pawns.count(space) == 1)):
            raise _fault("pawn", value=quoted(word))
    return pawns


def _fault(rule: str, **values: Value) -> Error:
    return Error(say(f"position.{rule}", **values))
