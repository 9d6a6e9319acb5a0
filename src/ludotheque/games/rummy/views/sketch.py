"""The melds, the discard and the hand, for a notebook."""

from ludotheque import View
from ludotheque.games.animals.sketch import CardSketch
from ludotheque.kit.registry import presenter_of
from ludotheque.kit.sketch import Sketch


def sketch(view: View) -> Sketch:
    scene, drawing = presenter_of(view.game).scene(view), CardSketch(view.game, 8)
    for seat, (size, total) in enumerate(zip(scene["hand_sizes"], scene["totals"], strict=True), 1):
        drawing.title(f"Player {seat}: {size} in hand, score {total}")
    for number, meld in enumerate(scene["melds"], 1):
        drawing.title(f"Meld {number}: {meld['kind']}")
        drawing.cards(meld["cards"])
    drawing.title(f"A stock of {scene['stock']}, and the top discard")
    drawing.cards([None] * bool(scene["stock"]) + list(scene["discards"][-1:]))
    if scene["hand"]:
        drawing.title("Your hand")
        drawing.cards(scene["hand"])
    return drawing
