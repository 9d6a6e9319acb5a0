"""The road and the hand, for a notebook."""

from typing import Any

from ludotheque import View
from ludotheque.kit.registry import colours_of, presenter_of
from ludotheque.kit.sketch import INK, PAPER, Sketch

_COLOURS = colours_of("drakonia")


def sketch(view: View) -> Sketch:
    presenter, drawing = presenter_of(view.game), Sketch(518)
    box, scene = presenter.reference(), presenter.scene(view)
    spare = (name for name in _COLOURS if name not in box["peoples"])
    colours = [people if people in _COLOURS else next(spare) for people in box["peoples"]]

    def hero(hero: dict[str, Any], x: float, y: float) -> None:
        drawing.box(x, y, 44, 54, _COLOURS[colours[hero["seat"]]], rx=8, stroke=PAPER)
        drawing.picture(f"drakonia/{hero['class']}", x + 22, y + 20, 34)
        drawing.label(x + 22, y + 45, hero["id"], 11, INK if colours[hero["seat"]] == "yellow" else PAPER)
        if hero["wounded"]:
            drawing.picture("drakonia/wound", x + 38, y + 8, 20)
        if hero["mage"]:
            drawing.picture("drakonia/hide", x + 6, y + 8, 20)

    def card(name: str, x: float, y: float) -> None:
        face = box["cards"][name]
        drawing.box(x, y, 76, 110, PAPER, rx=6)
        drawing.picture(f"drakonia/{face['class']}", x + 22, y + 18, 28)
        drawing.label(x + 55, y + 18, name, 12, INK)
        for line, target in enumerate(face["targets"]):
            drawing.picture(f"drakonia/{target['effect']}", x + 22, y + 48 + 23 * line, 21)
            drawing.picture(f"drakonia/{target['class']}", x + 54, y + 48 + 23 * line, 21)

    for space, points in reversed(list(enumerate(box["points"]))):
        drawing.title(f"Space {space}, worth {points}")
        drawing.row([each for each in scene["heroes"] if each["space"] == space], (44, 54), hero)
    drawing.title("Scores: " + ", ".join(f"{'abcdef'[seat]} {score:g}" for seat, score in enumerate(scene["scores"])))
    drawing.row([held["card"] for held in scene["hand"]], (76, 110), card)
    return drawing
