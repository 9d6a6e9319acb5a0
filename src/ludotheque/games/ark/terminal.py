"""The grid as plain text, 80 columns wide."""

from ludotheque.games.animals.cards import SCORPION_EATER, TERRITORIES, Card
from ludotheque.games.ark.grid import COLUMNS, FILES, Grid
from ludotheque.games.ark.links import PairLink, links
from ludotheque.games.ark.rules import Ark, say

_CELL = 13
_POWERS = ("*1", "*2", "*3", "R1", "R2", "R3", "G3")
_ARROWS = {1: ">", -1: "<", COLUMNS: "v", -COLUMNS: "^"}


def draw_grid(rules: Ark, grid: Grid, language: str) -> str:
    """Each card is its name over its power and territories, with a mark on each side that has a link."""
    marks = {
        (min(link.first, link.second), abs(link.first - link.second)): link for link in links(rules.neighbours, grid)
    }
    initials = say("terminal.territories").render(language)
    columns, rows, *_ = rules.layout
    lines = [_line("", list(FILES[:columns]))]
    for row in range(rows):
        cards = {place: rules.deck[grid[place]] for place in range(row * COLUMNS, row * COLUMNS + columns)}
        lines.append(_line(str(row + 1), [_name(card, language) for card in cards.values()]))
        signs = [f"{_signs(card, initials):<10}{_mark(marks.get((place, 1)))}" for place, card in cards.items()]
        lines.append(_line("", signs))
        if rules.mode != "rows" and row + 1 < rows:
            lines.append(_line("", [f"   {_mark(marks.get((place, COLUMNS)))}" for place in cards]))
    return "\n".join([*lines, "", say("terminal.key").render(language)])


def _line(margin: str, cells: list[str]) -> str:
    return f"{margin:>2} {''.join(cell.ljust(_CELL) for cell in cells)}".rstrip()


def _name(card: Card, language: str) -> str:
    name = card.name.fr if language == "fr" else card.name.en
    if len(name) >= _CELL and card.id.replace("-", " ") in name.lower():
        name = card.id.replace("-", " ").capitalize()
    return name if len(name) < _CELL else name[: _CELL - 2] + "…"


def _signs(card: Card, initials: str) -> str:
    homes = (initial if word in card.territories else "." for word, initial in zip(TERRITORIES, initials, strict=True))
    return f"{_POWERS[card.power]} {''.join(homes)}{'!' * (card.role == SCORPION_EATER)}"


def _mark(link: PairLink | None) -> str:
    if link is None:
        return ""
    return {"wins": _ARROWS[link.second - link.first], "battle": "x"}.get(link.kind, "+")
