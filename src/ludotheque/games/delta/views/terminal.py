"""The river and the players as plain text, to one scale as far as letters allow."""

from ludotheque import View
from ludotheque.games.delta.rules.facts import Seen
from ludotheque.games.delta.rules.game import Delta
from ludotheque.games.delta.rules.pieces import PLANK_CARDS, say
from ludotheque.games.delta.rules.river import River, Span
from ludotheque.kit import Player

COLUMNS = 64
"""The longer side of the river. A letter is about twice as high as it is wide."""
MARGIN = 4
ROUGH_WIDTHS = ("narrow", "middling", "wide")


def rough_width(river: River, span: Span) -> str:
    """A glance at a gap, for those who cannot see it drawn: which third of the planks' range of lengths it is in."""
    shortest, *_, longest = river.board.planks
    third = int(3 * (river.width(span) - shortest) / (longest - shortest))
    return ROUGH_WIDTHS[max(0, min(2, third))]


def draw_view(rules: Delta, view: View, language: str) -> str:
    seen: Seen = view.seen
    river, card = rules.river, seen.card_in_play()
    lines = [say("terminal.round", round=min(seen.round, rules.rounds), rounds=rules.rounds, oya=Player(seen.oya))]
    if seen.planks:
        lines.append(say("terminal.planks", planks=" ".join(f"{span}:{plank}" for span, plank in sorted(seen.planks))))
    for seat, (home, goal) in enumerate(zip(rules.actions.homes, rules.actions.goals, strict=True)):
        # Once play has begun nobody leaves the screen, so even the viewer's later cards stay face down.
        programme = seen.programmes[seat]
        cards = [*seen.known(seat)[: seen.slot or rules.slots], *"?" * rules.slots][: len(programme)]
        cards += "_" * (rules.slots - len(programme))
        if seat == seen.actor:
            cards[seen.slot - 1] = f"[{card}]"
        reserve = " ".join(map(str, seen.reserves[seat])) or "-"
        lines.append(say("terminal.seat", player=Player(seat), home=home, goal=goal, pawn=seen.pawns[seat]))
        lines.append(say("terminal.holds", reserve=reserve, cards=" ".join(cards)))
    if card in PLANK_CARDS:
        spans = rules.actions.open_spans(seen.layout)
        for width in ROUGH_WIDTHS:
            if alike := [span for span in spans if rough_width(river, span) == width]:
                lines.append(say("terminal.gaps", width=say(f"width.{width}"), spans=" ".join(alike)))
    key = say("terminal.key").render(language)
    return "\n".join([*_draw_river(river, seen), key, *(line.render(language) for line in lines)])


def _draw_river(river: River, seen: Seen) -> list[str]:
    xs, ys = zip(*river.points.values(), strict=True)
    scale = COLUMNS / max(max(xs) - min(xs), max(ys) - min(ys))
    grid = [[" "] * (COLUMNS + 2 * MARGIN + 2) for _ in range(round((max(ys) - min(ys)) * scale / 2) + 1)]

    def write(text: str, one: str, other: str, along: float = 0.5) -> None:
        (x, y), (u, v) = river.points[one], river.points[other]
        row = round((y + (v - y) * along - min(ys)) * scale / 2)
        column = MARGIN + round((x + (u - x) * along - min(xs)) * scale) - len(text) // 2
        grid[row][column : column + len(text)] = text

    for span, _ in seen.planks:
        for step in range(COLUMNS):
            write("#", *river.ends[span], step / COLUMNS)
    for end in river.points:
        write(f"({end})" if end in seen.stones else end.upper(), end, end)
    for seat, space in enumerate(seen.pawns):
        if space in river.ends:
            write(f"@{seat + 1}", *river.ends[space])
    planks = [
        f"{size} {'=' * min(COLUMNS, round(length * scale))}" for size, length in enumerate(river.board.planks, 1)
    ]
    return [*("".join(row).rstrip() for row in grid), "", "  ".join(planks[:3]), "  ".join(planks[3:])]
