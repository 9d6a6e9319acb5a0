"""The lesson of the Jungle: walking and swimming, eating, hunger, then traps and the den."""

from ludotheque.kit import Chapter, Step


def _squares(*names: str) -> list[str]:
    return [f"[data-square={name}]" for name in names]


def _go(sentence: str, pictures: str, move: str, *replies: str, forbidden: bool = False) -> Step:
    return Step(sentence, pictures, [move], _squares(move[:2], move[2:]), replies, forbidden)


CHAPTERS = (
    Chapter(
        [
            Step("goal", "jungle/paws jungle/den shell/trophy", points=_squares("d9")),
            _go("step", "jungle/rat jungle/paws", "g3g4", "a7a6"),
            _go("water", "jungle/wolf jungle/water", "c3c4", forbidden=True),
            _go("swim", "jungle/rat jungle/water", "g4f4", "e7d7"),
            Step("ranks", "jungle/rat shell/arrow jungle/elephant", points=_squares("f4", "a3")),
        ]
    ),
    Chapter(
        [
            _go("eat", "jungle/dog jungle/bite jungle/cat", "d4d5", "g7g6"),
            _go("rat", "jungle/rat jungle/bite jungle/elephant", "g5g6", "c7c6"),
            _go("jump", "jungle/lion jungle/tiger jungle/water", "b3b7", "c6b6"),
            Step("blocked", "jungle/rat jungle/water shell/no", points=_squares("b6")),
        ],
        position="6t/7/2r3e/7/3c2R/3D3/1L5/7/7 w",
    ),
    Chapter(
        [
            _go("bait", "jungle/meat jungle/gone", "d4d5", "a8a7"),
            Step("hunger", "jungle/wolf jungle/meat jungle/gone"),
        ],
        position="7/l6/7/3w3/7/3C3/6E/7/7 w",
    ),
    Chapter(
        [
            _go("trap", "jungle/cat jungle/trap jungle/lion", "c2d2", "a7a6"),
            _go("dare", "jungle/tiger jungle/trap", "d7d8", "a6a5"),
            _go("den", "jungle/tiger jungle/den", "d8d9"),
            Step("won", "jungle/den shell/trophy"),
        ],
        position="7/7/w2T3/7/7/7/7/2Cl3/7 w",
    ),
)
