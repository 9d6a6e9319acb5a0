"""The lesson of Safari Rummy: one deal, won in three turns."""

from ludotheque.games.rummy.rules.notation import laying_written
from ludotheque.kit import Chapter, Step

_DEAL = """
jerboa hare frog giraffe chimpanzee elephant jackal parrot wildebeest impala
  / cobra crocodile lion ostrich snail owl python scorpion vervet okapi
""".replace("\n", " ")
_PILES = "stock zebra otter tortoise oryx hyena fennec gazelle caracal buffalo; discards pangolin"


def _picks(*cards: str) -> list[str]:
    return [f"[data-pick={card}]" for card in cards]


def _lay(sentence: str, pictures: str, kind: str, *cards: str) -> Step:
    return Step(sentence, pictures, laying_written(kind, cards), [*_picks(*cards), "[data-do=lay]"])


def _discard(sentence: str, card: str, *replies: str) -> Step:
    points = [*_picks(card), "[data-do=discard]"]
    return Step(sentence, f"animals/{card} rummy/discard", [f"discard {card}"], points, replies)


CHAPTERS = (
    Chapter(
        [
            Step("goal", "shell/hand rummy/meld shell/trophy", points=[".hand"]),
            Step("draw", "animals/sign-back shell/hand", ["draw"], [".stock"]),
            _lay(
                "power",
                "animals/sign-power-0 animals/sign-power-1 animals/sign-power-2",
                "power",
                "jerboa",
                "hare",
                "zebra",
            ),
            _discard(
                "discard", "frog", "draw", *laying_written("power", ("cobra", "crocodile", "lion")), "discard ostrich"
            ),
            Step(
                "order",
                "animals/sign-star animals/sign-red-crown animals/sign-green-crown",
                points=["[data-drop='meld 2']"],
            ),
            Step("take", "animals/ostrich shell/hand", ["take"], [".discards"]),
            _lay(
                "diet",
                "animals/sign-plants animals/sign-insects animals/sign-meat",
                "diet",
                "giraffe",
                "ostrich",
                "chimpanzee",
            ),
            Step(
                "add",
                "animals/elephant rummy/meld",
                ["add elephant 2 high"],
                [*_picks("elephant"), "[data-drop='meld 2 high']"],
            ),
            Step("joker", "animals/crocodile animals/scorpion", points=["[data-drop='meld 2 joker']"]),
            Step(
                "swap",
                "animals/jackal rummy/swap animals/crocodile",
                ["swap jackal crocodile"],
                [*_picks("jackal"), "[data-drop='meld 2 joker']"],
            ),
            _discard("one", "parrot", "draw", "discard snail"),
            Step("again", "animals/sign-back shell/hand", ["draw"], [".stock"]),
            _lay(
                "square",
                "animals/sign-power-2 animals/sign-savanna animals/sign-plants",
                "square",
                "impala",
                "oryx",
                "wildebeest",
                "crocodile",
            ),
            Step("won", "shell/hand shell/trophy", points=["[data-hand='1']"]),
            Step("more", "animals/sign-scorpion-eater rummy/meld"),
        ],
        position=f"{_DEAL}; {_PILES}",
        options={"deals": 1},
    ),
)
