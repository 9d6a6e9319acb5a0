"""The river, the reserves and the programmes, for a notebook."""

from typing import Any

from ludotheque import View
from ludotheque.games.delta.rules.pieces import card_picture
from ludotheque.kit.registry import colours_of, presenter_of
from ludotheque.kit.sketch import INK, MARGIN, PAPER, Sketch

_WIDTH, _BANK = 520, 30
_COLOURS = colours_of("delta")


def sketch(view: View) -> Sketch:
    presenter, drawing = presenter_of(view.game), Sketch(_WIDTH)
    box, scene = presenter.reference(), presenter.scene(view)
    _river(drawing, box, scene)

    def card(name: str, x: float, y: float) -> None:
        drawing.box(x, y, 44, 44, _COLOURS[name.partition("dragon-")[2] or "card"], rx=5)
        drawing.picture(card_picture(name), x + 22, y + 22, 38)

    for seat, (reserve, programme) in enumerate(zip(view.reserves, view.programmes, strict=True)):
        oya = ", the oya" * (seat == view.oya)
        drawing.title(f"Player {seat + 1}{oya}. Reserve: {' '.join(map(str, reserve)) or 'empty'}")
        drawing.row(filter(None, programme), (44, 44), card)
    return drawing


def _river(drawing: Sketch, box: dict[str, Any], scene: dict[str, Any]) -> None:
    xs, ys = zip(*box["points"].values(), strict=True)
    scale, edge = (_WIDTH - 2 * (MARGIN + _BANK)) / max(max(xs) - min(xs), max(ys) - min(ys)), MARGIN + _BANK
    spots = {
        name: (round(edge + (x - min(xs)) * scale), round(edge + (y - min(ys)) * scale))
        for name, (x, y) in box["points"].items()
    }
    height = (max(ys) - min(ys)) * scale + 2 * _BANK
    drawing.box(MARGIN, MARGIN, _WIDTH - 2 * MARGIN, height, _COLOURS["water"], rx=8)
    for span, plank in scene["planks"].items():
        (x1, y1), (x2, y2) = (spots[end] for end in span.split("-"))
        for paint, width in ((INK, 11), (_COLOURS[plank["colour"]], 8)):
            drawing.shape("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=paint, stroke_width=width)
    for name, (x, y) in spots.items():
        if name in box["villages"]:
            drawing.box(x - 18, y - 18, 36, 36, _COLOURS[name], rx=6, stroke=INK)
        else:
            look = {"fill": _COLOURS["stone"], "stroke": INK} if name in scene["stones"] else {"fill": _COLOURS["sand"]}
            drawing.shape("circle", cx=x, cy=y, r=12, **look)
            drawing.label(x, y, name, 11, INK)
    for seat, place in enumerate(scene["pawns"]):
        ends = [spots[end] for end in place.split("-")]
        x, y = (sum(axis) // len(ends) for axis in zip(*ends, strict=True))
        x += 14 * scene["pawns"][:seat].count(place)
        drawing.shape("circle", cx=x, cy=y, r=11, fill=PAPER, stroke=_COLOURS[box["homes"][seat]], stroke_width=4)
        drawing.label(x, y, seat + 1, 13, INK, font_weight="bold")
    drawing.bottom += height + 6
