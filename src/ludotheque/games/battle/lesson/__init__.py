"""The lesson of the Great Battle: each way in which two animals can meet."""

from ludotheque.kit import Chapter, Step

_PILE = ["[data-pile='0']"]
_POWERS = [f"[data-shown='{seat}'] .animal-rank" for seat in (0, 1)]
_TERRITORIES = [f"[data-shown='{seat}'] .animal-territories" for seat in (0, 1)]


def _flip(sentence: str, pictures: str = "animals/sign-back") -> Step:
    return Step(sentence, pictures, ["flip"], _PILE, ["flip"])


CHAPTERS = (
    Chapter(
        [
            Step("goal", "animals/sign-pile shell/trophy", points=_PILE),
            _flip("first"),
            Step("meet", "animals/lion animals/sign-savanna animals/gazelle", points=_TERRITORIES),
            Step("take", "animals/sign-red-crown animals/sign-wins animals/sign-star", points=_POWERS),
            _flip("second"),
            Step("apart", "animals/okapi animals/sign-apart animals/dromedary", points=_TERRITORIES),
            _flip("third"),
            Step("peace", "animals/zebra animals/sign-peace animals/giraffe", points=[".battle-gone"]),
            _flip("fourth"),
            Step("book", "animals/viper animals/sign-wins animals/jerboa", points=["[data-do=book]"]),
        ],
        position="lion okapi zebra jerboa hare cobra owl / gazelle dromedary giraffe viper hyena parrot eagle",
    ),
    Chapter(
        [
            _flip("end"),
            _flip("battle", "animals/cheetah animals/sign-battle animals/elephant"),
            Step(
                "eater", "animals/meerkat animals/sign-wins animals/scorpion", points=["[data-shown='0'] .animal-role"]
            ),
            Step("won", "animals/sign-pile shell/trophy", points=_PILE),
        ],
        position="cheetah hare meerkat lion zebra okapi owl / elephant parrot scorpion",
    ),
)
