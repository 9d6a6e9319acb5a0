"""The piles and the battles, for a notebook."""

from ludotheque import View
from ludotheque.games.animals.sketch import CardSketch
from ludotheque.kit.sketch import Sketch


def sketch(view: View) -> Sketch:
    drawing = CardSketch(view.game, 5)
    for seat, (size, card) in enumerate(zip(view.pile_sizes, view.face_up, strict=True), 1):
        drawing.title(f"Player {seat}: a pile of {size}")
        drawing.cards([None] * bool(size) + [card] * bool(card))
    for fighters, pot, _ in view.battles:
        drawing.title(
            "At stake between players " + ", ".join(str(seat + 1) for seat in fighters) if fighters else "Pot"
        )
        drawing.cards([*pot.face_up, *[None] * pot.face_down])
    return drawing
