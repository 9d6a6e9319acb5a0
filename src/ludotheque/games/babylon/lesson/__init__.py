"""The lesson of Babylon: a whole game, then an ending that takes a little thought."""

from ludotheque.kit import Chapter, Step


def _stacks(*places: int | str) -> list[str]:
    return [f"[data-place='{place}']" for place in places]


def _put(sentence: str, pictures: str, move: str, *replies: str, forbidden: bool = False) -> Step:
    return Step(sentence, pictures, [move], _stacks(*move.split("-")), replies, forbidden)


CHAPTERS = (
    Chapter(
        [
            Step("goal", "babylon/tile-a babylon/tile-b shell/trophy"),
            _put("height", "babylon/same-height", "1-4", "7-10"),
            _put("colour", "babylon/same-colour", "2-4", "5-11"),
            _put("unlike", "babylon/tile-a shell/arrow babylon/tile-c", "4-10", forbidden=True),
            _put("whole", "babylon/same-height", "10-11", "8-9"),
            Step("top", "shell/eyes babylon/tile-c", points=_stacks(11)),
            _put("anyone", "babylon/same-colour", "11-9", "6-12"),
            _put("last", "babylon/tile-a shell/arrow babylon/tile-a", "3-4"),
            Step("won", "shell/trophy"),
        ]
    ),
    Chapter(
        [
            Step("think", "shell/eyes shell/easy", points=_stacks(1, 3)),
            _put("cover", "babylon/tile-b shell/arrow babylon/tile-a", "2-1"),
            Step("stuck", "shell/easy shell/no shell/trophy"),
        ],
        position="a b bba - - - - - - - acccddd",
    ),
)
