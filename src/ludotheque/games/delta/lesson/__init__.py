"""The lesson of Dragon Delta: a first round of building, and a last one of racing."""

from ludotheque.kit import Chapter, Step

_NEARLY_ACROSS = """
round 3
stones 12 13 14 15
planks white-15:white5 13-15:white2 12-13:white3 12-14:black2 14-black:black5
pawns 12-13 12-14
"""


def _cards(cards: str) -> list[str]:
    return [f"card {card}" for card in cards.split()]


def _plan(sentence: str, pictures: str, cards: str, rival: str) -> Step:
    points = [*(f"[data-card={card}]" for card in cards.split()), "[data-do=confirm]"]
    return Step(sentence, pictures, _cards(cards), points, _cards(rival))


def _aim(sentence: str, pictures: str, move: str, *replies: str) -> Step:
    _, *size, place = move.split()
    points = [*(f"[data-size='{number}']" for number in size), f"[data-place='{place}']"]
    return Step(sentence, pictures, [move], points, replies)


CHAPTERS = (
    Chapter(
        [
            Step("goal", "delta/pawn shell/flag shell/trophy", points=["[data-pawn='0']"]),
            _plan(
                "plan",
                "delta/stone2 delta/plank2 delta/dragon",
                "stone2 plank2 dragon-black plank1 move2",
                "stone1 plank1 move1 stone2 remove",
            ),
            _aim("stone", "delta/stone2", "stone 15"),
            _aim("second_stone", "delta/stone2", "stone 13", "stone 14"),
            _aim("plank", "delta/plank2", "plank 5 white-15"),
            _aim("short", "delta/plank2", "plank 1 13-15", "plank 5 14-black"),
            Step("sunk", "delta/plank1 delta/splash"),
            Step(
                "dragon",
                "delta/dragon shell/no delta/move1",
                points=[f"[data-player='{seat}'] .card-slot:nth-child(3)" for seat in (0, 1)],
            ),
            _aim("longer", "delta/plank1", "plank 2 13-15", "stone 12", "stone 19", "remove 19"),
            Step("round", "delta/move2 delta/cards delta/oya", points=["[data-pawn='0']"]),
        ]
    ),
    Chapter(
        [
            _plan(
                "race",
                "delta/jump delta/remove delta/move1",
                "jump remove move1 stone1 plank1",
                "move1 move2 stone1 stone2 plank1",
            ),
            _aim("remove", "delta/jump delta/remove", "remove 13-15"),
            Step("fall", "delta/move2 shell/no delta/splash", points=["[data-pawn='1']"]),
            _aim("arrive", "delta/move1 shell/flag", "go black"),
            Step("won", "shell/flag shell/trophy"),
        ],
        position=_NEARLY_ACROSS,
    ),
)
