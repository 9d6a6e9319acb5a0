"""The answers and the animals that they leave, for a notebook."""

from typing import cast

from ludotheque import View
from ludotheque.games.animals.sketch import CardSketch
from ludotheque.games.savanna.rules import Savanna
from ludotheque.games.savanna.wording import answered, question_text
from ludotheque.kit.registry import presenter_of
from ludotheque.kit.sketch import Sketch


def sketch(view: View) -> Sketch:
    scene, drawing = presenter_of(view.game).scene(view), CardSketch(view.game, 10)
    scores, unit = ", ".join(map(str, scene["scores"])), "Points" if view.points else "Cards kept"
    drawing.title(f"The Master is Player {view.master + 1}. {unit}, by player: {scores}")
    drawing.cards([view.card])
    deck = cast(Savanna, view.game.rules).deck
    for answer in view.answers:
        drawing.title(f"{answered(answer, deck)} {'Yes' if answer.yes else 'No'}")
    if view.question:
        drawing.title(str(question_text(view.question)))
    drawing.title(f"Still possible: {len(scene['possible'])}")
    drawing.cards(scene["possible"])
    return drawing
