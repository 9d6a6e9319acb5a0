"""The board, for a notebook."""

from ludotheque import View
from ludotheque.kit.registry import presenter_of
from ludotheque.kit.sketch import INK, MARGIN, PAPER, RED, Sketch

_SIDE, _LEFT = 44, 26
_GROUND = {"land": "#cfe3a0", "water": "#6dbbe8", "trap": "#e6c98a", "den": "#c99a5b"}


def sketch(view: View) -> Sketch:
    presenter, drawing = presenter_of(view.game), Sketch(_LEFT + 7 * _SIDE + MARGIN)
    for square, ground in presenter.reference()["ground"].items():
        x, y = _centre(square)
        drawing.box(x - _SIDE / 2, y - _SIDE / 2, _SIDE, _SIDE, _GROUND[ground], stroke=INK, stroke_opacity=0.25)
        if ground in ("trap", "den"):
            drawing.picture(f"jungle/{ground}", x, y, 34)
        if square[0] == "a":
            drawing.label(x - 34, y, square[1])
        if square[1] == "1":
            drawing.label(x, y + 33, square[0])
    for animal in presenter.scene(view)["animals"]:
        x, y = _centre(animal["square"])
        rim = {"stroke": RED, "stroke_width": 3} if animal["hungry"] else {"stroke": INK}
        drawing.shape("circle", cx=x, cy=y, r=19.5, fill="#5b4f70" if animal["side"] else PAPER, **rim)
        drawing.picture(f"jungle/{animal['species']}", x, y, 30)
    drawing.bottom += 9 * _SIDE + 18
    return drawing


def _centre(square: str) -> tuple[float, float]:
    return _LEFT + ("abcdefg".index(square[0]) + 0.5) * _SIDE, MARGIN + (9.5 - int(square[1])) * _SIDE
