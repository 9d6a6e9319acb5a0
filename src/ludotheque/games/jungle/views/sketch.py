"""The board, for a notebook."""

from ludotheque import View
from ludotheque.kit.registry import colours_of, presenter_of
from ludotheque.kit.sketch import INK, MARGIN, Sketch

_SIDE, _LEFT = 44, 26
_COLOURS = colours_of("jungle")


def sketch(view: View) -> Sketch:
    presenter, drawing = presenter_of(view.game), Sketch(_LEFT + 7 * _SIDE + MARGIN)
    for square, ground in presenter.reference()["ground"].items():
        x, y = _centre(square)
        fill = {"land": "light-grass", "den": "white" if square[1] == "1" else "black"}.get(ground, ground)
        drawing.box(x - _SIDE / 2, y - _SIDE / 2, _SIDE, _SIDE, _COLOURS[fill], stroke=INK, stroke_opacity=0.25)
        if ground in ("trap", "den"):
            drawing.picture(f"jungle/{ground}", x, y, 34)
        if square[0] == "a":
            drawing.label(x - 34, y, square[1])
        if square[1] == "1":
            drawing.label(x, y + 33, square[0])
    for animal in presenter.scene(view)["animals"]:
        x, y = _centre(animal["square"])
        rim = {"stroke": _COLOURS["hungry"], "stroke_width": 3} if animal["hungry"] else {"stroke": INK}
        drawing.shape("circle", cx=x, cy=y, r=19.5, fill=_COLOURS[("white", "black-centre")[animal["side"]]], **rim)
        drawing.picture(f"jungle/{animal['species']}", x, y, 30)
    drawing.bottom += 9 * _SIDE + 18
    return drawing


def _centre(square: str) -> tuple[float, float]:
    return _LEFT + ("abcdefg".index(square[0]) + 0.5) * _SIDE, MARGIN + (9.5 - int(square[1])) * _SIDE
